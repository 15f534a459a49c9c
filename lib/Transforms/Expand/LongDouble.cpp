/// \file
/// Operations on `long double` that are library calls, or that follow from simpler ones.
///
/// What is left for a target is to negate, compare, widen and narrow, and any arithmetic that it
/// has instructions for.
#include "Expander.h"

namespace dagwood::ir {
namespace {

bool isDoubleDouble(const Instruction &instruction) {
  return involves(instruction, TypeKind::PpcFp128);
}

/// The letters by which libgcc knows the kind of `long double` in \p instruction.
std::string_view modeOf(const Instruction &instruction) {
  return involves(instruction, TypeKind::X86Fp80) ? "xf" : "tf";
}

Value *expandArithmetic(Expander &expander, Instruction &operation) {
  std::string name = operation.is(Opcode::FRem)
                         ? mathName("fmod", operation.type)
                         : fmt::format("__gcc_q{}", spelling(operation.opcode).substr(1));
  return expander.callLibrary(name, operation.type, operation.operands);
}

/// libgcc converts to and from integers of two words. Wider ones are gone by now.
const Type *twoWords(Expander &expander) {
  return expander.types.integer(2 * expander.types.word->bits);
}

std::string_view modeOf(const Type *integer) { return integer->bits == 64 ? "di" : "ti"; }

Value *expandFromInteger(Expander &expander, Instruction &conversion) {
  Value *value = conversion.operand(0);
  if (value->type->bits <= 32) {
    Value *exact = expander.cast(conversion.opcode, value, expander.types.doubleType);
    return expander.cast(Opcode::FPExt, exact, conversion.type);
  }
  bool isSigned = conversion.is(Opcode::SIToFP);
  value = expander.resize(value, twoWords(expander), isSigned ? Opcode::SExt : Opcode::ZExt);
  return expander.callLibrary(
      fmt::format("__float{}{}{}", isSigned ? "" : "un", modeOf(value->type), modeOf(conversion)),
      conversion.type, {value});
}

Value *expandToInteger(Expander &expander, Instruction &conversion) {
  const Type *integer = twoWords(expander);
  std::string name = fmt::format("__fix{}{}{}", conversion.is(Opcode::FPToSI) ? "" : "uns",
                                 modeOf(conversion), modeOf(integer));
  return expander.resize(expander.callLibrary(name, integer, conversion.operands), conversion.type);
}

Value *expandBitcast(Expander &expander, Instruction &bitcast) {
  Value *slot = expander.spill(bitcast.operand(0));
  return expander.load(bitcast.type, slot, bitcast.operand(0)->type->alignment);
}

Value *negateIf(Expander &expander, Value *condition, Value *number) {
  return expander.select(condition, expander.create(Opcode::FNeg, number->type, {number}), number);
}

Value *expandAbsolute(Expander &expander, Instruction &call) {
  Value *number = call.arguments()[0];
  return negateIf(expander, expander.isNegative(number), number);
}

Value *expandCopySign(Expander &expander, Instruction &call) {
  Value *number = call.arguments()[0], *sign = expander.isNegative(number);
  Value *differ = expander.binary(Opcode::Xor, sign, expander.isNegative(call.arguments()[1]));
  return negateIf(expander, differ, number);
}

template <Predicate Better>
Value *expandExtreme(Expander &expander, Instruction &call) {
  Value *x = call.arguments()[0], *y = call.arguments()[1];
  Value *best = expander.select(expander.compare(Better, y, x), y, x);
  return expander.select(expander.compare(Predicate::FUno, x, x), y, best);
}

Value *expandMultiplyAdd(Expander &expander, Instruction &call) {
  std::span<Value *> terms = call.arguments();
  return expander.binary(Opcode::FAdd, expander.binary(Opcode::FMul, terms[0], terms[1]), terms[2]);
}

/// A double that is of the same class as the x86_fp80 \p number. Rounding would not do: it makes
/// large numbers infinite, small ones zero and signalling NaNs quiet.
Value *representative(Expander &expander, Value *number) {
  const Type *i64 = expander.types.i64;
  Value *bits = expander.cast(Opcode::BitCast, number, expander.types.integer(80));
  Value *top = expander.resize(expander.binary(Opcode::LShr, bits, 64), i64);
  Value *exponent = expander.binary(Opcode::And, top, 0x7FFF);
  Value *fraction = expander.binary(Opcode::And, expander.resize(bits, i64), lowBits(63));
  auto test = [&](Predicate predicate, Value *value, std::uint64_t constant) {
    return expander.resize(expander.compare(predicate, value, expander.integer(i64, constant)),
                           i64);
  };

  Value *result =
      expander.binary(Opcode::Mul, test(Predicate::Eq, exponent, 0x7FFF), 0x7FFULL << 52);
  for (auto [bit, position] : {std::pair{test(Predicate::Ugt, top, 0x7FFF), 63},
                               {test(Predicate::Ne, exponent, 0), 52},
                               {test(Predicate::Uge, fraction, signBit(63)), 51},
                               {test(Predicate::Ne, fraction, 0), 0}})
    result = expander.binary(Opcode::Or, result, expander.binary(Opcode::Shl, bit, position));
  return expander.cast(Opcode::BitCast, result, expander.types.doubleType);
}

/// A pair of doubles is of the class of its larger one.
Value *expandIsInClass(Expander &expander, Instruction &call) {
  Value *number = call.arguments()[0];
  number = isDoubleDouble(call) ? expander.cast(Opcode::FPTrunc, number, expander.types.doubleType)
                                : representative(expander, number);
  return expander.call("is.fpclass", call.type, {number, call.arguments()[1]});
}

Value *expandMathCall(Expander &expander, Instruction &call) {
  std::string name(call.intrinsicName());
  if ((name == "lrint" || name == "lround") && call.type->bits == 64)
    name = "l" + name;

  std::vector<Value *> arguments;
  for (Value *argument : call.arguments())
    arguments.push_back(argument->type->isInteger()
                            ? expander.resize(argument, expander.types.i32, Opcode::SExt)
                            : argument);
  return expander.callLibrary(name == "powi" ? fmt::format("__powi{}2", modeOf(call))
                                             : mathName(name, arguments[0]->type),
                              call.type, arguments);
}

constexpr Rule LongDouble =
    required("spell-out-long-double", "a long double operation is simpler ones or a call");

constexpr Expansion math(std::string_view name) {
  return {LongDouble, name, expandMathCall, involvesLongDouble};
}

constexpr Expansion Table[] = {
    {LongDouble, Opcode::FAdd, expandArithmetic, isDoubleDouble},
    {LongDouble, Opcode::FSub, expandArithmetic, isDoubleDouble},
    {LongDouble, Opcode::FMul, expandArithmetic, isDoubleDouble},
    {LongDouble, Opcode::FDiv, expandArithmetic, isDoubleDouble},
    {LongDouble, Opcode::FRem, expandArithmetic, involvesLongDouble},
    {LongDouble, Opcode::SIToFP, expandFromInteger, involvesLongDouble},
    {LongDouble, Opcode::UIToFP, expandFromInteger, involvesLongDouble},
    {LongDouble, Opcode::FPToSI, expandToInteger, involvesLongDouble},
    {LongDouble, Opcode::FPToUI, expandToInteger, involvesLongDouble},
    {LongDouble, Opcode::BitCast, expandBitcast, involvesLongDouble},
    {LongDouble, "fabs", expandAbsolute, involvesLongDouble},
    {LongDouble, "copysign", expandCopySign, involvesLongDouble},
    {LongDouble, "minnum", expandExtreme<Predicate::FOlt>, involvesLongDouble},
    {LongDouble, "maxnum", expandExtreme<Predicate::FOgt>, involvesLongDouble},
    {LongDouble, "fmuladd", expandMultiplyAdd, involvesLongDouble},
    {LongDouble, "is.fpclass", expandIsInClass, involvesLongDouble},
    // clang-format off
    math("sqrt"), math("floor"), math("ceil"), math("trunc"), math("round"), math("roundeven"),
    math("rint"), math("nearbyint"), math("lrint"), math("llrint"), math("lround"), math("llround"),
    math("fma"), math("pow"), math("powi"), math("ldexp"),
    math("exp"), math("exp2"), math("exp10"), math("log"), math("log2"), math("log10"),
    math("sin"), math("cos"), math("tan"), math("asin"), math("acos"), math("atan"), math("atan2"),
    math("sinh"), math("cosh"), math("tanh"),
    // clang-format on
};

} // namespace

Expansions longDoubleExpansions() { return Table; }

} // namespace dagwood::ir
