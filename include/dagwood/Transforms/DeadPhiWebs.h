/// \file
/// Removes phis that are used only by each other, and every other value that nothing needs.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Keeps the instructions with side effects and whatever they use, and removes the rest. Linear.
void removeDeadPhiWebs(Function &function, RuleGate &gate);

/// The rules of removeDeadPhiWebs().
RuleList deadPhiWebRules();

} // namespace dagwood::ir
