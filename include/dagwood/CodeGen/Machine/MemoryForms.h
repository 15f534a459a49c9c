/// \file
/// Turning an instruction into the form that finds one of its operands in memory.
///
/// The row says which form that is (InstructionInfo::folding). Whether memory holds the right value
/// at that moment is for the caller to know.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// The row that \p row becomes with an address in place of operand \p index, or null.
inline const InstructionInfo *memoryFormOf(const InstructionInfo &row, unsigned index) {
  return index < row.memoryForms.size() ? row.memoryForms[index] : nullptr;
}

/// Changes \p instruction to memoryFormOf() its row, with the three operands of \p address in place
/// of operand \p index and of any use that is tied to it.
void foldAddress(MachineFunction &function, MachineInstruction &instruction, unsigned index,
                 std::span<const MachineOperand> address);

} // namespace dagwood
