/// \file
/// What a pass notes when it makes one instruction do the work of two. No code depends on it: it
/// lets the explorer lead from the IR of both to the one that is left.
#pragma once

#include "dagwood/CodeGen/Machine/MachineBlock.h"

namespace dagwood {

struct Absorption {
  const MachineInstruction *heir; ///< It stays.
  const MachineInstruction *gone; ///< It has been removed.
};

} // namespace dagwood
