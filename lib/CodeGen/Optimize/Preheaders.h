/// \file
/// Giving each loop a place for the code that is to run once before it.
#pragma once

#include "dagwood/CodeGen/Machine/MachineLoops.h"

namespace dagwood {

/// Sends the edges that enter the header of a loop through one block that only jumps there, unless
/// some of them are indirect. \p function is in SSA form.
void insertPreheaders(MachineFunction &function);

/// By loop: the block that only jumps to its header, and through which all control enters it. A
/// loop that has other ways in gets null.
std::vector<MachineBlock *> findPreheaders(const MachineFunction &function,
                                           const MachineLoops &loops);

} // namespace dagwood
