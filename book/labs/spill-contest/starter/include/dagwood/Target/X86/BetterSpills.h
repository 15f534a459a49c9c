/// \file
/// A last chance to improve X86's spill code, between the spiller and frame layout.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood::x86 {

/// Changes \p function, which has physical registers but still names its frame objects. It leaves
/// the code of another target alone.
void improveSpills(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// The rules of improveSpills().
RuleList betterSpillRules();

} // namespace dagwood::x86
