/// \file
/// Gives spilled values a register for those parts of their lives where one is free.
///
/// Linear scan spills an interval whole, for want of a register at perhaps one call or one crowded
/// loop. This pass cuts pieces out of it: a loop, all but the cold calls, or a run of instructions.
/// A piece is a new register, copied from and to the spilled one, so all pieces share its slot.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

/// Splits the intervals that linear scan has spilled, costliest first. The copies that it inserts
/// are for the local spiller to turn into loads and stores.
void splitIntervals(MachineFunction &function, Allocation &allocation, RuleGate &gate);

} // namespace dagwood
