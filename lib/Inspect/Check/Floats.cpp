/// \file
/// What each operation on floats means.
///
/// A float is its bits, so moving, negating and comparing one is work on integers. Only what rounds
/// goes to the solver's theory of floats, in which every NaN is alike.
#include "Claim.h"

#include <fmt/core.h>

namespace dagwood::check {
namespace {

/// The widths of the exponent and the significand.
std::string_view formatOf(unsigned bits) { return bits == 32 ? "8 24" : "11 53"; }

/// A pattern's operand \p which, read as a float of \p bits bits.
std::string asFloat(unsigned which, unsigned bits) {
  return fmt::format("((_ to_fp {}) {{{}}})", formatOf(bits), which);
}

Term apply(std::string pattern, unsigned bits, Term x, Term y) {
  return x.formula->make(
      {Expression::Kind::Float, bits, {x.index, y.index}, 0, std::move(pattern)});
}

Term arithmetic(std::string_view operation, Term x, Term y) {
  return apply(fmt::format("(fp.to_ieee_bv (fp.{} RNE {} {}))", operation, asFloat(0, x.bits()),
                           asFloat(1, x.bits())),
               x.bits(), x, y);
}

Term convert(std::string_view function, std::string_view source, Term x, unsigned bits) {
  return apply(fmt::format("(fp.to_ieee_bv ((_ {} {}) RNE {}))", function, formatOf(bits), source),
               bits, x, x);
}

Term signBitFor(Term x) { return x.constant(std::uint64_t{1} << (x.bits() - 1)); }

Term withoutSign(Term x) { return x & ~signBitFor(x); }

/// The float 2 to the \p exponent, as wide as \p x.
Term powerFor(Term x, std::uint64_t exponent) {
  return x.constant(x.bits() == 32 ? (127 + exponent) << 23 : (1023 + exponent) << 52);
}

Term isNaN(Term x) { return less(powerFor(x, x.bits() == 32 ? 128 : 1024), withoutSign(x)); }

/// A signed integer that orders as the float \p x does, and is the same for both zeros.
Term placeOf(Term x) { return choose(isNegative(x), -withoutSign(x), x); }

} // namespace

bool isFloatArithmetic(Op op) {
  // clang-format off
  switch (op) {
  case Op::FAdd: case Op::FSub: case Op::FMul: case Op::FDiv: case Op::FpExtend: case Op::FpRound:
  case Op::FpToSInt: case Op::FpToUInt: case Op::SIntToFp: case Op::UIntToFp: return true;
  default: return false;
  }
  // clang-format on
}

Term Claim::floatResult(Node &node) {
  unsigned bits = node.type().laneBits();
  if (node.is(Op::FConstant))
    return formula.constant(bits, node.constant());
  Term x = operand(node, 0), y = operand(node, node.operandCount() - 1);
  // clang-format off
  switch (node.op()) {
  case Op::Bitcast: return x;
  case Op::FNeg: return x ^ signBitFor(x);
  case Op::FAbs: return withoutSign(x);
  case Op::FAdd: return arithmetic("add", x, y);
  case Op::FSub: return arithmetic("add", x, y ^ signBitFor(y));
  case Op::FMul: return arithmetic("mul", x, y);
  case Op::FDiv: return arithmetic("div", x, y);
  case Op::FpExtend: case Op::FpRound: return convert("to_fp", asFloat(0, x.bits()), x, bits);
  case Op::SIntToFp: return convert("to_fp", "{0}", signResize(x, x.bits() + 1), bits);
  case Op::UIntToFp: return convert("to_fp", "{0}", zeroResize(x, x.bits() + 1), bits);
  case Op::FpToSInt: case Op::FpToUInt: return floatToInteger(node, bits, node.is(Op::FpToSInt));
  default: return {};
  }
  // clang-format on
}

/// The significand, shifted as the exponent says. A number that does not fit gives any bits.
Term Claim::floatToInteger(Node &node, unsigned bits, bool isSigned) {
  using Kind = Expression::Kind;
  Term x = operand(node, 0);
  unsigned fractionBits = x.bits() == 32 ? 23 : 52, bias = x.bits() == 32 ? 127 : 1023;
  unsigned wide = fractionBits + bits + 2;
  Term exponent = zeroResize(extract(x, fractionBits, x.bits() - 1 - fractionBits), wide);
  Term significand = concatenate(formula.constant(1, 1), extract(x, 0, fractionBits));
  Term distance = exponent - exponent.constant(bias);
  Term scaled = shift(Kind::ShiftLeft, zeroResize(significand, wide), distance);
  Term size = extract(scaled, fractionBits, bits + 2);
  size = choose(isNegative(distance), size.constant(0), size);

  Term exact = choose(isNegative(x), -size, size), result = extract(exact, 0, bits);
  Term fits = signedLess(distance, distance.constant(std::min(bits, bias + 1))) &
              equal(exact, (isSigned ? signResize : zeroResize)(result, bits + 2));
  return choose(fits, result, extract(anyBits(node), 0, bits));
}

Term Claim::compareFloats(Node &node) {
  Term x = operand(node, 0), y = operand(node, 1), isUnordered = isNaN(x) | isNaN(y);
  Term left = placeOf(x), right = placeOf(y);
  Term same = equal(left, right), below = signedLess(left, right), above = signedLess(right, left);
  // clang-format off
  switch (node.condition()) {
  case Condition::FOEQ: return ~isUnordered & same;
  case Condition::FONE: return ~isUnordered & ~same;
  case Condition::FOLT: return ~isUnordered & below;
  case Condition::FOGE: return ~isUnordered & ~below;
  case Condition::FOGT: return ~isUnordered & above;
  case Condition::FOLE: return ~isUnordered & ~above;
  case Condition::FORD: return ~isUnordered;
  case Condition::FUEQ: return isUnordered | same;
  case Condition::FUNE: return isUnordered | ~same;
  case Condition::FULT: return isUnordered | below;
  case Condition::FUGE: return isUnordered | ~below;
  case Condition::FUGT: return isUnordered | above;
  case Condition::FULE: return isUnordered | ~above;
  default: return isUnordered;
  }
  // clang-format on
}

} // namespace dagwood::check
