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

} // namespace dagwood::ir
