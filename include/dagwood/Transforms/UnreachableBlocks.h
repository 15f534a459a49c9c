/// \file
/// Removes the blocks that control cannot reach.
///
/// In such blocks an instruction may use itself, so every later pass needs them gone.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Removes unreachable blocks and their entries in phis. One whose address is taken keeps its
/// label: it stays in Function::blocks, holding only `unreachable`.
void removeUnreachableBlocks(Function &function, RuleGate &gate);

/// The rules of removeUnreachableBlocks().
RuleList unreachableBlockRules();

} // namespace dagwood::ir
