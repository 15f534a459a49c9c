/// \file
/// Checks that machine code is well formed.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// How far machine code has come. Each stage promises different things.
enum class MachineStage : std::uint8_t {
  SSA,      ///< One definition per virtual register, with phis.
  Copies,   ///< No phis.
  Tied,     ///< Tied operands name the same register.
  Spilled,  ///< The same, but a stand-in may be read with no write: the spiller will load it.
  Physical, ///< No virtual registers and no generic instructions.
  Final,    ///< Blocks may fall through, and the frame's own code uses special registers.
};

/// Fails, naming the block and the instruction, unless operands match their rows and classes, edges
/// match branches, and every register, the flags included, is written before it is read.
void verifyMachineCode(const MachineFunction &function, MachineStage stage);

/// Stops compilation because of \p problem with \p instruction, which is in \p block. The error
/// points at the IR that the instruction came from.
[[noreturn]] void failAt(const MachineFunction &function, const MachineBlock &block,
                         const MachineInstruction *instruction, std::string_view problem);

/// The same, as a Form takes it.
template <MachineStage Stage>
void verifyStage(const MachineFunction &function) {
  verifyMachineCode(function, Stage);
}

} // namespace dagwood
