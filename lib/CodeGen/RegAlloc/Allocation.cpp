/// \file
/// The small pieces that several allocation passes share.
#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"

#include <algorithm>

namespace dagwood {

void computeIntervals(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  allocation.intervals.compute(function);
  gate.count("live intervals", allocation.intervals.registers().size());
  allocation.placements.assign(function.registerCount(), {});
  allocation.worksInMemory = nullptr;
}

unsigned spillRegister(MachineFunction &function, Allocation &allocation, Register reg,
                       RuleGate &gate) {
  allocation[reg].isSpilled = true;
  allocation.report({AllocationEvent::Kind::Spill, reg});
  gate.count("intervals spilled");
  unsigned first = function.registerCount();
  for (Mention mention : std::span(allocation.intervals[reg].mentions)) {
    MachineInstruction &instruction = *allocation.intervals.instructionAt(mention.number);
    if (allocation.worksInMemory &&
        allocation.worksInMemory(function, allocation, instruction, reg, gate))
      continue;
    Register standIn = function.createRegister(function.classOf(reg));
    renameRegister(instruction, reg, standIn);
    Segment segment{mention.start(), mention.end()};
    allocation.intervals.add(standIn, {&segment, 1}, {&mention, 1});
    allocation.placements.push_back({.standsFor = reg});
  }
  return first;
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

const Form WithIntervals{Form::Scope::Function, prints<dumpAllocation>,
                         runs<verifyStage<MachineStage::Spilled>>};

extern const Pass LiveIntervalsPass{"live-intervals", WithIntervals, runs<computeIntervals>};

} // namespace dagwood
