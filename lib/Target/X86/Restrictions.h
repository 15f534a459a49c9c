/// \file
/// Functions that must leave SSE or the x87 alone, as a kernel's do.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood::x86 {

bool forbidsSse(const MachineFunction &function);

/// Keeps a function that has no code yet from using SSE where it has a choice.
void applyRestrictions(MachineFunction &function);

/// Fails if the finished \p function has had to use what it may not.
void checkRestrictions(const MachineFunction &function);

} // namespace dagwood::x86
