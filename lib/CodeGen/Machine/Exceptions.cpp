/// \file
/// Puts invokes at the ends of their blocks.
///
/// A DAG takes a call and the copies of its results as one unit, so the two are parted only once
/// they are instructions. The builder has seen to it that nothing else comes after the call.
#include "dagwood/CodeGen/Machine/MachineFunction.h"

#include <algorithm>

namespace dagwood {
namespace {

void formInvoke(MachineBlock &block) {
  MachineInstruction &jump = *block.last();
  MachineBlock &next = *jump.destination();
  while (!jump.previous->has(Trait::Call)) {
    MachineInstruction &moved = *jump.previous;
    block.remove(moved);
    next.insert(next.first(), moved);
    next.liveIn = next.liveIn | moved.info->implicitUses;
  }
  MachineInstruction &call = *jump.previous;
  call.isInvoke = true;
  for (const MachineOperand &operand : call.operands)
    if (operand.isDef())
      next.liveIn.insert(operand.reg);
}

bool setsArgument(const MachineInstruction &instruction, const MachineInstruction &call) {
  if (instruction.info->defCount != 1 || instruction.has(Trait::Call))
    return false;
  Register result = instruction.operands[0].reg;
  return result.isPhysical() && std::ranges::count(call.operands, MachineOperand::use(result)) > 0;
}

} // namespace

void formInvokes(MachineFunction &function) {
  for (MachineBlock *block : function.blocks)
    if (block->landingPad)
      formInvoke(*block);
}

MachineInstruction *lastPlaceIn(const MachineBlock &block) {
  MachineInstruction *exit = block.firstTerminator(), *place = exit;
  while (block.landingPad && place->previous && setsArgument(*place->previous, *exit))
    place = place->previous;
  return place;
}

} // namespace dagwood
