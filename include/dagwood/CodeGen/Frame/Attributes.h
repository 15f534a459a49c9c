/// \file
/// The attributes and module flags that are honoured in machine code.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// How far apart \p function may touch the stack as it grows it; 0 if it need not probe.
std::uint32_t probeDistanceOf(const MachineFunction &function);

/// Tells a function that has no code yet what it may assume of its stack, and what it may use.
void applyAssumptions(MachineFunction &function);

} // namespace dagwood
