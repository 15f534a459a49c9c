/// \file
/// The small pieces that several allocation passes share.
#include "dagwood/CodeGen/Allocation.h"

#include <algorithm>

namespace dagwood {

void computeIntervals(MachineFunction &function, Allocation &allocation, RuleGate &) {
  allocation.loops.compute(function);
  allocation.frequency.compute(function, allocation.loops);
  allocation.intervals.compute(function, allocation.loops, allocation.frequency);
  allocation.placements.assign(function.registerCount(), {});
  allocation.worksInMemory = nullptr;
}

bool isConstant(const MachineInstruction &instruction) {
  const InstructionInfo &row = *instruction.info;
  if (!row.has(Trait::Rematerializable) && !(instruction.isInvariant && !instruction.isVolatile))
    return false;
  return row.defCount == 1 && row.clobbers.empty() && row.implicitUses.empty() &&
         std::ranges::none_of(instruction.operands.subspan(1), &MachineOperand::isRegister);
}

void renameRegister(MachineInstruction &instruction, Register from, Register to) {
  for (MachineOperand &operand : instruction.operands)
    if (operand.isRegister() && operand.reg == from)
      operand.reg = to;
}

MachineInstruction &recompute(MachineFunction &function, const MachineInstruction &constant,
                              Register reg) {
  MachineInstruction &again = function.create(*constant.info, constant.operands, constant.origin);
  again.operands[0].reg = reg;
  again.isInvariant = constant.isInvariant;
  return again;
}

} // namespace dagwood
