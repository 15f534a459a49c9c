/// \file
/// `_Float16` and `__float128`, for which no instruction computes.
///
/// A half is widened, computed as a float and narrowed again. A float has more than twice its
/// digits, so the second rounding changes nothing. An fp128 is libgcc's business, and shares with
/// `long double` whatever is a call there too.
#include "Expander.h"

#include "dagwood/IR/Queries.h"

namespace dagwood::ir {
namespace {

bool isHalf(const Instruction &instruction) { return involves(instruction, TypeKind::Half); }
bool isQuad(const Instruction &instruction) { return involves(instruction, TypeKind::Fp128); }
bool isSoft(const Instruction &instruction) { return isHalf(instruction) || isQuad(instruction); }

/// The letters by which libgcc knows \p type.
std::string_view modeOf(const Type *type) {
  return type->bits == 16   ? "hf"
         : type->bits == 32 ? "sf"
         : type->bits == 64 ? "df"
         : type->bits == 80 ? "xf"
                            : "tf";
}

Value *expandConversion(Expander &expander, Instruction &conversion) {
  Value *number = conversion.operand(0);
  std::string name = fmt::format("__{}{}{}2", conversion.is(Opcode::FPExt) ? "extend" : "trunc",
                                 modeOf(number->type), modeOf(conversion.type));
  return expander.callLibrary(name, conversion.type, {number});
}

/// An integer that a float cannot hold exactly is too large for a half in any case. The product in
/// an `fma` leaves a float no digits to spare, so that takes a double.
Value *computeAsFloat(Expander &expander, Instruction &operation) {
  TypeTable &types = expander.types;
  bool isCall = operation.is(Opcode::Call);
  const Type *wide = operation.intrinsicName() == "fma" ? types.doubleType : types.floatType;
  std::vector<Value *> inputs;
  for (Value *input : isCall ? operation.arguments() : operation.operands)
    inputs.push_back(input->type == types.half ? expander.cast(Opcode::FPExt, input, wide) : input);
  const Type *type = operation.type == types.half ? wide : operation.type;
  Value *result = isCall ? expander.call(operation.intrinsicName(), type, inputs)
                         : expander.clone(operation, type, inputs);
  return expander.cast(Opcode::FPTrunc, result, operation.type);
}

Value *expandArithmetic(Expander &expander, Instruction &operation) {
  return expander.callLibrary(fmt::format("__{}tf3", spelling(operation.opcode).substr(1)),
                              operation.type, operation.operands);
}

/// Each function gives a number that stands to zero as its first argument does to its second. For a
/// NaN, it gives one that fails the test in its name.
Value *compareOrdered(Expander &expander, Predicate predicate, std::span<Value *> operands) {
  using enum Predicate;
  auto ask = [&](std::string_view name, Predicate test) {
    Value *answer = expander.callLibrary(name, expander.types.i32, operands);
    return expander.compare(test, answer, expander.zero(answer->type));
  };
  // clang-format off
  switch (predicate) {
  case FOeq: return ask("__eqtf2", Eq);
  case FOgt: return ask("__gttf2", Sgt);
  case FOge: return ask("__getf2", Sge);
  case FOlt: return ask("__lttf2", Slt);
  case FOle: return ask("__letf2", Sle);
  case FOrd: return ask("__unordtf2", Eq);
  case FOne: {
    Value *differ = ask("__netf2", Ne);
    return expander.binary(Opcode::And, differ, ask("__unordtf2", Eq));
  }
  default:   return expander.zero(expander.types.i1);
  }
  // clang-format on
}

/// A predicate that holds for a NaN is the opposite of one that does not.
Value *expandComparison(Expander &expander, Instruction &comparison) {
  if (comparison.predicate < Predicate::FUno)
    return compareOrdered(expander, comparison.predicate, comparison.operands);
  auto opposite = static_cast<Predicate>(static_cast<unsigned>(Predicate::FTrue) -
                                         static_cast<unsigned>(comparison.predicate));
  return expander.binary(Opcode::Xor, compareOrdered(expander, opposite, comparison.operands), 1);
}

Value *bitsOf(Expander &expander, Value *number) {
  return expander.cast(Opcode::BitCast, number, expander.types.integer(number->type->bits));
}

/// For `fneg`, `fabs` and `copysign`, which must leave even a NaN as it is, but for its sign.
Value *changeSign(Expander &expander, Instruction &operation) {
  std::span<Value *> inputs =
      operation.is(Opcode::Call) ? operation.arguments() : operation.operands;
  Value *bits = bitsOf(expander, inputs[0]);
  Value *flip = expander.integer(WideInt(bits->type->bits, 1) << (bits->type->bits - 1));
  if (operation.is(Opcode::Call)) {
    Value *wrong =
        inputs.size() == 1 ? bits : expander.binary(Opcode::Xor, bits, bitsOf(expander, inputs[1]));
    flip = expander.binary(Opcode::And, wrong, flip);
  }
  return expander.cast(Opcode::BitCast, expander.binary(Opcode::Xor, bits, flip), operation.type);
}

/// Asks about a double of the same class. Converting would not do: it changes which numbers are
/// subnormal, and makes a NaN quiet.
Value *expandIsInClass(Expander &expander, Instruction &call) {
  Value *number = call.arguments()[0], *bits = bitsOf(expander, number);
  unsigned width = bits->type->bits, fieldBits = width - number->type->softFractionBits() - 1;
  Value *field =
      expander.binary(Opcode::LShr, expander.binary(Opcode::Shl, bits, 1), width - fieldBits);
  Value *fraction = expander.binary(Opcode::Shl, bits, fieldBits + 1),
        *zero = expander.zero(bits->type);
  Value *allOnes = expander.integer(bits->type, lowBits(fieldBits));

  Value *result = expander.zero(expander.types.i64);
  auto setIf = [&](Predicate predicate, Value *left, Value *right, std::uint64_t mask) {
    Value *holds = expander.resize(expander.compare(predicate, left, right), result->type);
    result = expander.binary(Opcode::Or, result, expander.binary(Opcode::Mul, holds, mask));
  };
  setIf(Predicate::Slt, bits, zero, signBit(64));
  setIf(Predicate::Eq, field, allOnes, lowBits(11) << 52);
  setIf(Predicate::Ne, field, zero, std::uint64_t{1} << 52);
  setIf(Predicate::Slt, fraction, zero, std::uint64_t{1} << 51);
  setIf(Predicate::Ne, fraction, zero, 1);
  Value *standIn = expander.cast(Opcode::BitCast, result, expander.types.doubleType);
  return expander.call("is.fpclass", call.type, {standIn, call.arguments()[1]});
}

constexpr Rule Soft =
    required("spell-out-soft-float", "an operation on a half or an fp128 is done by libgcc");

template <class Key>
constexpr Expansion widened(Key key) {
  return {Soft, key, computeAsFloat, isHalf};
}

constexpr Expansion Table[] = {
    {Soft, Opcode::FPExt, expandConversion, isSoft},
    {Soft, Opcode::FPTrunc, expandConversion, isSoft},
    {Soft, Opcode::FNeg, changeSign, isSoft},
    {Soft, "fabs", changeSign, isSoft},
    {Soft, "copysign", changeSign, isSoft},
    {Soft, "is.fpclass", expandIsInClass, isSoft},
    {Soft, Opcode::FAdd, expandArithmetic, isQuad},
    {Soft, Opcode::FSub, expandArithmetic, isQuad},
    {Soft, Opcode::FMul, expandArithmetic, isQuad},
    {Soft, Opcode::FDiv, expandArithmetic, isQuad},
    {Soft, Opcode::FCmp, expandComparison, isQuad},
    // clang-format off
    widened(Opcode::FAdd), widened(Opcode::FSub), widened(Opcode::FMul), widened(Opcode::FDiv),
    widened(Opcode::FRem), widened(Opcode::FCmp), widened(Opcode::FPToSI), widened(Opcode::FPToUI),
    widened(Opcode::SIToFP), widened(Opcode::UIToFP),
    widened("fmuladd"), widened("fma"), widened("sqrt"), widened("minnum"), widened("maxnum"),
    widened("floor"), widened("ceil"), widened("trunc"), widened("round"), widened("roundeven"),
    widened("rint"), widened("nearbyint"), widened("lrint"), widened("llrint"), widened("lround"),
    widened("llround"), widened("fptosi.sat"), widened("fptoui.sat"),
    widened("pow"), widened("powi"), widened("ldexp"), widened("exp"), widened("exp2"),
    widened("exp10"), widened("log"), widened("log2"), widened("log10"), widened("sin"),
    widened("cos"), widened("tan"), widened("asin"), widened("acos"), widened("atan"),
    widened("atan2"), widened("sinh"), widened("cosh"), widened("tanh"),
    // clang-format on
};

} // namespace

Expansions softFloatExpansions() { return Table; }

} // namespace dagwood::ir
