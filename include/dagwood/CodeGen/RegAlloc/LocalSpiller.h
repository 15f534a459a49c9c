/// \file
/// The local spiller, which remembers what the registers hold, and the plans that it makes before
/// the scan so that the allocator can count on it.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

/// Chooses the local spiller. Finds the values that are cheaper to compute again than to store, and
/// promises that instructions with a memory form will need no stand-in.
void planSpills(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Rewrites to physical registers as the simple spiller does, but reads a spilled value from any
/// register that still holds it, works on it in memory, drops the stores that nothing reads, and
/// lets values that are never live together share a slot.
void runLocalSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate);

RuleList localSpillerRules();

} // namespace dagwood
