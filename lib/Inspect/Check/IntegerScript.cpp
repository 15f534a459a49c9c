/// \file
/// Spells terms as whole numbers. A term of n bits is any number that equals it modulo 2^n, and is
/// brought into range only where that matters, since each `mod` is work for the solver.
///
/// No solver that works bit by bit can show that a multiplication by a reciprocal is a 64-bit
/// division. As arithmetic on whole numbers it takes milliseconds. Bitwise logic has no such
/// spelling, so it becomes an unknown of the right size.
#include "Script.h"
#include "dagwood/Support/WideInt.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

Number lowBitsOf(const Number &x, unsigned count) {
  if (x.bits <= count && !x.mayBeNegative)
    return x;
  return {fmt::format("(mod {} {})", x.text, powerOfTwo(count)), count};
}

Number shiftedRight(const Number &x, unsigned count) {
  if (count == 0)
    return x;
  return {fmt::format("(div {} {})", x.text, powerOfTwo(count)), std::max(x.bits, count) - count,
          x.mayBeNegative};
}

Number shiftedLeft(const Number &x, unsigned count) {
  return {fmt::format("(* {} {})", x.text, powerOfTwo(count)), x.bits + count, x.mayBeNegative};
}

std::string apply(std::string_view function, const Number &x, const Number &y) {
  return fmt::format("({} {} {})", function, x.text, y.text);
}

} // namespace

std::string powerOfTwo(unsigned exponent) {
  return (WideInt(exponent + 2, 1) << exponent).toString();
}

Number Script::asUnsigned(unsigned index) const {
  return lowBitsOf(spellings[index], formula.expressions[index].bits);
}

Number Script::asSigned(unsigned index) const {
  unsigned bits = formula.expressions[index].bits;
  const Number &x = spellings[index];
  if (x.bits < bits)
    return x;
  std::string half = powerOfTwo(bits - 1), whole = powerOfTwo(bits);
  return {x.bits == bits && !x.mayBeNegative
              ? fmt::format("(ite (< {0} {1}) {0} (- {0} {2}))", x.text, half, whole)
              : fmt::format("(- (mod (+ {0} {1}) {2}) {1})", x.text, half, whole),
          bits - 1, true};
}

Number Script::asInteger(const Expression &expression) {
  if (expression.kind == Kind::Constant)
    return {std::to_string(expression.number),
            static_cast<unsigned>(std::bit_width(expression.number))};
  if (expression.bits == 0)
    return {truthAboutIntegers(expression)};
  Number number = arithmeticAsInteger(expression);
  return number.bits > 2 * expression.bits ? lowBitsOf(number, expression.bits) : number;
}

std::string Script::truthAboutIntegers(const Expression &expression) {
  unsigned x = expression.operands.front(), y = expression.operands.back();
  if (expression.kind == Kind::Less)
    return apply("<", asUnsigned(x), asUnsigned(y));
  if (expression.kind == Kind::SignedLess)
    return apply("<", asSigned(x), asSigned(y));
  if (expression.kind != Kind::Equal)
    return asBits(expression);
  if (asUnsigned(x).text == spell(x) && asUnsigned(y).text == spell(y))
    return call("=", expression);
  return fmt::format("(= (mod {} {}) 0)", call("-", expression),
                     powerOfTwo(formula.expressions[x].bits));
}

Number Script::arithmeticAsInteger(const Expression &expression) {
  // The last two operands are the alternatives of a choice.
  unsigned first = expression.operands[expression.kind == Kind::Choose ? 1 : 0];
  unsigned last = expression.operands.back();
  const Number &x = spellings[first], &y = spellings[last];
  unsigned wider = std::max(x.bits, y.bits), lowBits = formula.expressions[last].bits;
  bool mayBeNegative = x.mayBeNegative || y.mayBeNegative;
  // clang-format off
  switch (expression.kind) {
  case Kind::Add: return {apply("+", x, y), wider + 1, mayBeNegative};
  case Kind::Subtract: return {apply("-", x, y), wider + (mayBeNegative ? 1 : 0), true};
  case Kind::Multiply: return {apply("*", x, y), x.bits + y.bits + (x.mayBeNegative && y.mayBeNegative ? 1 : 0), mayBeNegative};
  case Kind::Divide: return {apply("div", asUnsigned(first), asUnsigned(last)), asUnsigned(first).bits};
  case Kind::Not: return {fmt::format("(- 0 1 {})", x.text), x.bits, true};
  case Kind::Extract: return shiftedRight(x, expression.number);
  case Kind::Concatenate: return {apply("+", shiftedLeft(x, lowBits), asUnsigned(last)), x.bits + lowBits, x.mayBeNegative};
  case Kind::ZeroExtend: return asUnsigned(first);
  case Kind::SignExtend: return asSigned(first);
  case Kind::Choose: return {call("ite", expression), wider, mayBeNegative};
  case Kind::And: case Kind::Or: case Kind::Xor: return logicAsInteger(expression);
  case Kind::ShiftLeft: case Kind::ShiftRight: case Kind::ShiftRightSigned: return shiftAsInteger(expression);
  default: return declareUnknown(expression.bits);
  }
  // clang-format on
}

Number Script::logicAsInteger(const Expression &expression) {
  unsigned x = expression.operands.front(), y = expression.operands.back();
  bool masks = expression.kind == Kind::And;
  const Expression &mask = formula.expressions[y];
  if (masks && mask.kind == Kind::Constant && (mask.number & (mask.number + 1)) == 0)
    return lowBitsOf(spellings[x], spellings[y].bits);
  auto [narrower, wider] = std::minmax({asUnsigned(x).bits, asUnsigned(y).bits});
  return declareUnknown(std::max(1U, masks ? narrower : wider));
}

Number Script::shiftAsInteger(const Expression &expression) {
  const Expression &amount = formula.expressions[expression.operands[1]];
  if (amount.kind != Kind::Constant || amount.number >= expression.bits)
    return declareUnknown(expression.bits);
  unsigned x = expression.operands[0], count = amount.number;
  if (expression.kind == Kind::ShiftLeft)
    return shiftedLeft(spellings[x], count);
  return shiftedRight(expression.kind == Kind::ShiftRight ? asUnsigned(x) : asSigned(x), count);
}

} // namespace dagwood::check
