/// \file
/// Converts by shifting significands, so that only 64-bit conversions are left for the legalizer.
#include "WideIntegers.h"

#include <array>

namespace dagwood::ir {
namespace {

constexpr unsigned DoubleFraction = 52, DoubleBias = 1023, ExtendedBias = 16383;

Value *isNonZero(Builder &builder, Value *value) {
  return builder.compare(Predicate::Ne, value, builder.zero(value->type));
}

Value *isNegative(Builder &builder, Value *value) {
  return builder.compare(Predicate::Slt, value, builder.zero(value->type));
}

Value *signedMinimum(Builder &builder, Value *value, unsigned limit) {
  Value *bound = builder.integer(value->type, limit);
  return builder.select(builder.compare(Predicate::Slt, value, bound), value, bound);
}

/// \p number times two to the power \p exponent, an i32 from -1022 to \p largest.
Value *scale(Builder &builder, Value *number, Value *exponent, unsigned largest) {
  // Each factor is a double, so a long double may need several.
  for (unsigned covered = 0; covered < largest; covered += DoubleBias) {
    Value *step = signedMinimum(builder, exponent, DoubleBias);
    Value *field = builder.resize(builder.binary(Opcode::Add, step, DoubleBias), builder.types.i64);
    Value *factor =
        builder.cast(Opcode::BitCast, builder.binary(Opcode::Shl, field, DoubleFraction),
                     builder.types.doubleType);
    number =
        builder.binary(Opcode::FMul, number, builder.cast(Opcode::FPExt, factor, number->type));
    exponent = builder.binary(Opcode::Sub, exponent, step);
  }
  return number;
}

/// The top 64 bits of \p value. With \p isSticky, the lowest is also set if any bit below them is,
/// which is all that rounding needs to know about those.
Value *topWord(Builder &builder, Value *value, bool isSticky) {
  const Type *word = builder.types.i64;
  Value *top = builder.resize(builder.binary(Opcode::LShr, value, value->type->bits - 64), word);
  if (!isSticky)
    return top;
  Value *isInexact = isNonZero(builder, builder.binary(Opcode::Shl, value, 64));
  return builder.binary(Opcode::Or, top, builder.resize(isInexact, word));
}

/// A floating-point number split at its binary point.
struct Truncated {
  Value *integer;     ///< Rounded towards zero.
  Value *isNegative;  ///< The number's sign bit.
  Value *hasFraction; ///< Whether that lost anything.
};

/// Truncates the i64 \p significand times two to the power of the i32 \p exponent.
Truncated truncate(Builder &builder, Value *sign, Value *significand, Value *exponent,
                   const Type *type) {
  Value *zero = builder.zero(exponent->type), *isSmall = isNegative(builder, exponent);
  Value *right = builder.select(isSmall, builder.binary(Opcode::Sub, zero, exponent), zero);
  Value *left = signedMinimum(builder, builder.select(isSmall, zero, exponent), type->bits - 1);

  Value *count = builder.resize(signedMinimum(builder, right, 63), significand->type);
  Value *isBelowOne = builder.compare(Predicate::Sgt, right, builder.integer(right->type, 63));
  Value *kept = builder.select(isBelowOne, builder.zero(significand->type),
                               builder.binary(Opcode::LShr, significand, count));
  Value *magnitude =
      builder.binary(Opcode::Shl, builder.resize(kept, type), builder.resize(left, type));
  return {negateIf(builder, sign, magnitude), sign,
          builder.compare(Predicate::Ne, builder.binary(Opcode::Shl, kept, count), significand)};
}

Truncated truncateDouble(Builder &builder, Value *number, const Type *type) {
  Value *bits = builder.cast(Opcode::BitCast, number, builder.types.i64);
  Value *field =
      builder.resize(builder.binary(Opcode::LShr, bits, DoubleFraction), builder.types.i32);
  field = builder.binary(Opcode::And, field, lowBits(11));
  Value *leadingOne = builder.binary(
      Opcode::Shl, builder.resize(isNonZero(builder, field), bits->type), DoubleFraction);
  Value *significand = builder.binary(
      Opcode::Or, builder.binary(Opcode::And, bits, lowBits(DoubleFraction)), leadingOne);
  return truncate(builder, isNegative(builder, bits), significand,
                  builder.binary(Opcode::Sub, field, DoubleBias + DoubleFraction), type);
}

Value *truncateExtended(Builder &builder, Value *number, const Type *type) {
  Value *bits = builder.cast(Opcode::BitCast, number, builder.types.integer(number->type->bits));
  Value *field = builder.resize(builder.binary(Opcode::LShr, bits, 64), builder.types.i32);
  Value *exponent = builder.binary(Opcode::Sub, builder.binary(Opcode::And, field, lowBits(15)),
                                   ExtendedBias + 63);
  return truncate(builder, isNegative(builder, bits), builder.resize(bits, builder.types.i64),
                  exponent, type)
      .integer;
}

/// A ppc_fp128 is the sum of a double and a far smaller one.
Value *truncatePair(Builder &builder, Value *number, const Type *type) {
  const Type *half = builder.types.doubleType;
  Value *larger = builder.cast(Opcode::FPTrunc, number, half);
  Value *rest =
      builder.binary(Opcode::FSub, number, builder.cast(Opcode::FPExt, larger, number->type));
  Truncated high = truncateDouble(builder, larger, type);
  Truncated low = truncateDouble(builder, builder.cast(Opcode::FPTrunc, rest, half), type);

  // A whole number less a fraction truncates to one less than that whole number.
  Value *pullsBack = builder.binary(Opcode::Xor, high.isNegative, low.isNegative);
  Value *onlyLowHasFraction = builder.compare(Predicate::Ugt, low.hasFraction, high.hasFraction);
  Value *borrow = builder.resize(builder.binary(Opcode::And, pullsBack, onlyLowHasFraction), type);
  return builder.binary(Opcode::Sub, builder.binary(Opcode::Add, high.integer, low.integer),
                        negateIf(builder, high.isNegative, borrow));
}

} // namespace

Value *negateIf(Builder &builder, Value *condition, Value *value) {
  Value *negated = value->type->isInteger()
                       ? builder.binary(Opcode::Sub, builder.zero(value->type), value)
                       : builder.create(Opcode::FNeg, value->type, {value});
  return builder.select(condition, negated, value);
}

Value *convertWideToFloat(Builder &builder, Value *magnitude, const Type *type) {
  const Type *wide = magnitude->type, *word = builder.types.i32;
  std::array<Value *, 2> arguments{builder.binary(Opcode::Or, magnitude, 1),
                                   builder.zero(builder.types.i1)};
  Value *zeros = builder.callIntrinsic("ctlz", wide, arguments, {&wide, 1});
  Value *normalized = builder.binary(Opcode::Shl, magnitude, zeros);
  Value *exponent = builder.binary(Opcode::Sub, builder.integer(word, wide->bits - 64),
                                   builder.resize(zeros, word));

  bool isLong = type->bits > 64;
  Value *rounded = builder.cast(Opcode::UIToFP, topWord(builder, normalized, !isLong), type);
  if (isLong) { // The top word is exact, and adding the next one rounds once.
    Value *next = builder.cast(
        Opcode::UIToFP, topWord(builder, builder.binary(Opcode::Shl, normalized, 64), true), type);
    rounded =
        builder.binary(Opcode::FAdd, rounded, scale(builder, next, builder.integer(word, -64), 1));
  }

  // Scaling is exact, or overflows. Only x86_fp80 has room for more than one factor.
  unsigned largest = type->kind == TypeKind::X86Fp80 ? wide->bits - 64 : 1;
  Value *scaled =
      scale(builder, builder.cast(Opcode::FPExt, rounded, isLong ? type : builder.types.doubleType),
            exponent, largest);
  return builder.cast(Opcode::FPTrunc, scaled, type);
}

Value *convertFloatToWide(Builder &builder, Value *number, const Type *type) {
  if (number->type->kind == TypeKind::X86Fp80)
    return truncateExtended(builder, number, type);
  if (number->type->kind == TypeKind::PpcFp128)
    return truncatePair(builder, number, type);
  return truncateDouble(builder, builder.cast(Opcode::FPExt, number, builder.types.doubleType),
                        type)
      .integer;
}

} // namespace dagwood::ir
