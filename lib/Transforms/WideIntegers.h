/// \file
/// The conversions and the products of integers wider than 64 bits, for WideIntegers.cpp.
#pragma once

#include "dagwood/IR/Builder.h"

namespace dagwood::ir {

/// The unsigned integer \p magnitude, correctly rounded to the floating-point \p type.
Value *convertWideToFloat(Builder &builder, Value *magnitude, const Type *type);

/// \p number rounded towards zero, as the integer \p type. This serves both signed and unsigned
/// conversions, since they agree wherever both are defined.
Value *convertFloatToWide(Builder &builder, Value *number, const Type *type);

/// \p value, or its negation if \p condition holds.
Value *negateIf(Builder &builder, Value *condition, Value *value);

/// \p left times \p right. It ends the current block with a loop, and leaves the builder after
/// that.
Value *multiplyInLoop(Builder &builder, Value *left, Value *right);

/// The same for a \p call of `llvm.umul.with.overflow` or `llvm.smul.with.overflow`.
Value *expandCheckedProduct(Builder &builder, const Instruction &call);

} // namespace dagwood::ir
