/// \file
/// The last changes to a function's branches, after allocation.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/Support/Rule.h"

namespace dagwood {

/// Sends each branch to a block that only jumps straight to that jump's destination, and drops the
/// blocks that nothing reaches any more. There must be no phis, and no block may fall through.
void threadJumps(MachineFunction &function, RuleGate &gate);

/// The rules of threadJumps().
RuleList jumpThreadingRules();

/// Inverts the conditional \p branch, and exchanges its destination with that of the jump after it.
void invertBranch(MachineInstruction &branch);

/// Removes each jump to the next block, inverting a condition if that allows it. From here on,
/// blocks fall through, and their order is fixed.
void fallThrough(MachineFunction &function);

/// Gives each conditional branch that may not reach its destination the long form.
void relaxBranches(MachineFunction &function);

} // namespace dagwood
