/// \file
/// What the local spiller's plans and its rewriting must agree on.
#pragma once

#include "SpillCode.h"

namespace dagwood {

/// The operand of \p instruction in whose place an address can stand for every mention of \p reg.
std::optional<unsigned> foldableOperand(const MachineFunction &function,
                                        const MachineInstruction &instruction, Register reg);

/// Gives a slot to each spilled register that has no recipe.
void assignSlots(MachineFunction &function, Allocation &allocation, SpillCode &code,
                 RuleGate &gate);

/// Lets values that are never live together share a slot.
inline constexpr Rule ShareSlot{"share-spill-slot", "values that never overlap share a spill slot"};

} // namespace dagwood
