/// \file
/// The last changes to a function's branches, after allocation.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// Sends each branch to a block that only jumps straight to that jump's destination, and drops the
/// blocks that nothing reaches any more. There must be no phis, and no block may fall through.
void threadJumps(MachineFunction &function, RuleGate &gate);

/// Inverts the conditional \p branch, and exchanges its destination with that of the jump after it.
void invertBranch(MachineInstruction &branch);

} // namespace dagwood
