/// \file
/// Mark and sweep over virtual registers.
///
/// A block computes every part of a wide value for the blocks after it, though they may read only
/// one. Marking from the side effects also finds parts that only feed themselves round a loop.

#include "Computations.h"
#include "dagwood/CodeGen/Machine/Forms.h"

namespace dagwood {
namespace {

constexpr Rule DeadInstruction = {"dead-instruction",
                                  "an instruction that no side effect depends on is deleted"};

void removeDeadInstructions(MachineFunction &function, RuleGate &gate) {
  if (!gate.allows(DeadInstruction))
    return;
  // MachineInstruction::number is the mark.
  std::vector<MachineInstruction *> unmarkedDefinitions(function.registerCount()), pending;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block) {
      instruction.number = onlyDefines(instruction) ? 0 : 1;
      if (instruction.number != 0)
        pending.push_back(&instruction);
      else
        for (const MachineOperand &result : instruction.operands.first(instruction.info->defCount))
          unmarkedDefinitions[result.reg.index()] = &instruction;
    }

  while (!pending.empty()) {
    const MachineInstruction &user = *pending.back();
    pending.pop_back();
    for (const MachineOperand &operand : user.operands) {
      if (!operand.isUse() || !operand.isVirtual())
        continue;
      MachineInstruction *definition = unmarkedDefinitions[operand.reg.index()];
      if (definition && std::exchange(definition->number, 1) == 0)
        pending.push_back(definition);
    }
  }

  // Dead instructions may read each other, so they go together, as one firing.
  bool hasFired = false;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block)
      if (instruction.number == 0) {
        hasFired = hasFired || gate.fire(DeadInstruction);
        block->remove(instruction);
      }
}

} // namespace

extern const Pass DeadCodePass{
    "dead-code", MachineSSA, runs<removeDeadInstructions>, {&DeadInstruction}};

} // namespace dagwood
