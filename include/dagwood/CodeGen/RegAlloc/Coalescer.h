/// \file
/// Removes copies by giving both of their ends one register.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

/// Where an instruction overwrites one of two inputs that commute, chooses the one whose copy can
/// be removed. Keeps the intervals up to date.
void commuteTiedInputs(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Merges the two registers of a copy, hottest copy first, if they never hold different values at
/// the same time. Keeps the intervals up to date, and in order.
void coalesceCopies(MachineFunction &function, Allocation &allocation, RuleGate &gate);

} // namespace dagwood
