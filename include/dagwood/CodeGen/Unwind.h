/// \file
/// Unwind directives: how a debugger finds the caller from any instruction of a function.
///
/// They describe the canonical frame address, which is the stack pointer as the caller had it, and
/// where registers are saved relative to that. The assembler reads them from top to bottom, with no
/// regard for branches, so the block after an epilogue must state the frame again.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/Support/Rule.h"

namespace dagwood {

/// Says that, after \p instruction, the canonical frame address is \p base plus \p offset.
void noteFrameAddress(MachineFunction &function, MachineBlock &block,
                      MachineInstruction &instruction, Register base, std::int64_t offset);

/// Says that, after \p instruction, the caller's \p reg lies \p offset bytes past that address.
void noteSavedRegister(MachineFunction &function, MachineBlock &block,
                       MachineInstruction &instruction, Register reg, std::int64_t offset);

/// Whether \p function gets unwind directives: it asks for them, an exception may pass through
/// it, or it has debug information.
bool needsUnwinding(const MachineFunction &function);

/// Inserts the directives, if the function needs them. Nothing may move instructions afterwards.
void describeUnwinding(MachineFunction &function, RuleGate &gate);

} // namespace dagwood
