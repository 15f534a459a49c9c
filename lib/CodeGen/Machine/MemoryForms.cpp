/// \file
/// Putting an address in the place of a register operand.

#include "dagwood/CodeGen/Machine/MemoryForms.h"

namespace dagwood {

void foldAddress(MachineFunction &function, MachineInstruction &instruction, unsigned index,
                 std::span<const MachineOperand> address) {
  const InstructionInfo &row = *instruction.info;
  const InstructionInfo &form = *memoryFormOf(row, index);
  std::size_t count = instruction.operands.size() - row.operandCount + form.operandCount;
  auto *operands = function.arena.allocate<MachineOperand>(count);
  std::uninitialized_copy(address.begin(), address.end(), operands + form.addressAt);
  std::size_t to = 0;
  for (std::size_t from = 0; from < instruction.operands.size(); ++from) {
    bool isTied = from < row.operandCount && row.operands[from].tiedTo == static_cast<int>(index);
    if (from == index || isTied)
      continue;
    if (static_cast<int>(to) == form.addressAt)
      to += address.size();
    std::construct_at(operands + to++, instruction.operands[from]);
  }
  instruction.info = &form;
  instruction.operands = {operands, count};
}

} // namespace dagwood
