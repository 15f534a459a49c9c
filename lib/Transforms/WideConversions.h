/// \file
/// Conversions between floating-point numbers and integers wider than 64 bits, without branches.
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

} // namespace dagwood::ir
