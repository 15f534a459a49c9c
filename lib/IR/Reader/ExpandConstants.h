/// \file
/// Turns the constant expressions that no assembler could write into instructions.
///
/// Afterwards, every expression in a function's body is a symbol plus an offset.
#pragma once

#include "dagwood/IR/Function.h"

namespace dagwood::ir {

/// Whether \p value is a constant that is, or contains, such an expression.
bool needsExpansion(const Value &value);

/// Replaces each such operand of \p user by instructions. Those for a phi go in the predecessor.
void expandConstants(Function &function, Instruction &user);

} // namespace dagwood::ir
