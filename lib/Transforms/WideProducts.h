/// \file
/// Products that are too wide to write out.
#pragma once

#include "dagwood/IR/Builder.h"

namespace dagwood::ir {

/// \p left times \p right. It ends the current block with a loop, and leaves the builder after
/// that.
Value *multiplyInLoop(Builder &builder, Value *left, Value *right);

/// The same for a \p call of `llvm.umul.with.overflow` or `llvm.smul.with.overflow`.
Value *expandCheckedProduct(Builder &builder, const Instruction &call);

} // namespace dagwood::ir
