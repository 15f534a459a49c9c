/// \file
/// Makes room in loops, before intervals are split.
#pragma once

#include "../Occupancy.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

/// Takes a register from a value that a loop does not use, for one that it does.
inline constexpr Rule SpillIdle{
    "spill-idle", "a value that only passes through a loop gives way to one that the loop uses"};

/// For each of \p spilled that a loop uses, spills a value that holds a register throughout that
/// loop and is not mentioned in it, and adds it to \p spilled. Splitting then gives the register to
/// the one inside the loop, and back to the other outside.
void spillIdleValues(MachineFunction &function, Allocation &allocation, Occupancy &occupancy,
                     std::vector<Register> &spilled, RuleGate &gate);

} // namespace dagwood
