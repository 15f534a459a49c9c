/// \file
/// Folding loads and stores into the instructions that compute with them.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/Support/Rule.h"

namespace dagwood {

/// Gives an instruction its memory form where one of its operands is loaded just for it, or where
/// its result is stored back to the place that it came from. The code must be in SSA form.
void foldLoads(MachineFunction &function, RuleGate &gate);

/// The rules of foldLoads().
RuleList loadFoldingRules();

} // namespace dagwood
