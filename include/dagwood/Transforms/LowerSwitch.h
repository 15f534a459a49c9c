/// \file
/// Turns every `switch` into branches.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Replaces each `switch` by a balanced binary search over its ranges of cases.
void lowerSwitches(Function &function, RuleGate &gate);

/// The rules of lowerSwitches().
RuleList switchRules();

} // namespace dagwood::ir
