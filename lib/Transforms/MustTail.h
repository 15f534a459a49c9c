/// \file
/// Where a function gives up its frame.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// The `musttail` call of \p block if it has one, and otherwise its terminator. What has to happen
/// before the function returns goes before this.
Instruction &exitOf(const Block &block);

} // namespace dagwood::ir
