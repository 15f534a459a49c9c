/// \file
/// Turns the many spellings of a floating-point constant into its bits.
#pragma once

#include "Lexer.h"
#include "dagwood/IR/Type.h"

namespace dagwood::ir {

/// The two words of a ConstantFloat.
struct FloatBits {
  std::uint64_t bits = 0;
  std::uint64_t extraBits = 0;
};

FloatBits readFloatLiteral(Lexer &lexer, const Type *type);

/// The x86_fp80 or ppc_fp128 nearest to \p text, such as "-1.25e+300"; nothing if that is malformed
/// or out of range.
std::optional<FloatBits> parseLongDecimal(std::string_view text, const Type *type);

} // namespace dagwood::ir
