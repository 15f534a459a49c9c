/// \file
/// Unwind directives: how a debugger finds the caller from any instruction of a function.
///
/// They describe the canonical frame address, which is the stack pointer as the caller had it, and
/// where registers are saved relative to that. The assembler reads them from top to bottom, with no
/// regard for branches, so the block after an epilogue must state the frame again.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// Whether \p function gets unwind directives: it asks for them, an exception may pass through
/// it, or it has debug information.
bool needsUnwinding(const MachineFunction &function);

} // namespace dagwood
