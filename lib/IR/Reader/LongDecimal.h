/// \file
/// Rounds decimal literals to the two `long double` formats, which the host may not have.
#pragma once

#include "FloatLiteral.h"

namespace dagwood::ir {

/// The x86_fp80 or ppc_fp128 nearest to \p text, such as "-1.25e+300"; nothing if that is malformed
/// or out of range.
std::optional<FloatBits> parseLongDecimal(std::string_view text, const Type *type);

} // namespace dagwood::ir
