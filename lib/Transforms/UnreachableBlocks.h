/// \file
/// For passes that may leave blocks that control cannot reach.
#pragma once

#include "dagwood/IR/Pass.h"

namespace dagwood::ir {

/// Removes those blocks, and their entries in phis.
void removeUnreachableBlocks(Function &function, RuleGate &gate);

} // namespace dagwood::ir
