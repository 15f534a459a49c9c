/// \file
/// Optional passes over machine code that any target can use.
///
/// Selection sees one block at a time, so it makes a constant or an address afresh in each block
/// that needs it, and computes whatever another block might read. The passes on SSA form mend that.
/// The others arrange blocks after allocation.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/Support/Rule.h"

namespace dagwood {

/// \name On SSA form
/// @{

/// Deletes the computations and phis that no side effect depends on.
void removeDeadInstructions(MachineFunction &function, RuleGate &gate);
RuleList deadInstructionRules(); ///< Its rules.

/// Moves what a loop computes anew on each trip to before the loop, while registers last.
void hoistInvariants(MachineFunction &function, RuleGate &gate);
RuleList hoistingRules(); ///< Its rules.

/// Replaces a computation with an equal one that ran shortly before.
void reuseComputations(MachineFunction &function, RuleGate &gate);
RuleList reuseRules(); ///< Its rules.

/// Moves a computation into the one successor that needs it.
void sinkComputations(MachineFunction &function, RuleGate &gate);
RuleList sinkingRules(); ///< Its rules.

/// @}
/// \name After allocation, and before blocks fall through
/// @{

/// Keeps one copy of the instructions with which several blocks end.
void mergeTails(MachineFunction &function, RuleGate &gate);
RuleList tailMergingRules(); ///< Its rules.

/// Orders the blocks so that the likely paths take few branches, and aligns loops.
void layOutBlocks(MachineFunction &function, RuleGate &gate);
RuleList blockLayoutRules(); ///< Its rules.

/// @}

} // namespace dagwood
