/// \file
/// Machine code as text for people: every operand is shown, and definitions come first.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// "%v7" for a virtual register, or the name of a physical one.
std::string registerName(const Target &target, Register reg);

/// The name of \p row in dumps, with the condition that it finds among \p inputs, the operands
/// after the definitions, if there is a \p target to spell it. The template's other fields are left
/// out.
std::string plainMnemonic(const Target *target, const InstructionInfo &row,
                          std::span<const MachineOperand> inputs);

void dumpOperand(std::string &out, const Target &target, const MachineOperand &operand);

/// Appends \p instruction, as in "%v3:gpr = add %v1, %v2", with no newline.
void dumpInstruction(std::string &out, const MachineFunction &function,
                     const MachineInstruction &instruction);

/// Appends the label, the successors and the instructions of \p block.
void dumpBlock(std::string &out, const MachineFunction &function, const MachineBlock &block);

/// Appends the frame objects and the blocks of \p function.
void dumpFunction(std::string &out, const MachineFunction &function);

} // namespace dagwood
