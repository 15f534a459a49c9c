/// \file
/// The simple spiller: a slot for every spilled register, a load before each of its uses and a
/// store after each of its definitions. It remembers nothing from one instruction to the next.
#include "SpillCode.h"

namespace dagwood {
namespace {

class SimpleSpiller {
public:
  SimpleSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate)
      : function(function), allocation(allocation), code(function, gate) {}

  void rewrite(MachineBlock &block) {
    code.block = &block;
    for (MachineInstruction &instruction : block) {
      code.origin = instruction.origin;
      for (MachineOperand &operand : instruction.operands)
        if (operand.isVirtual()) {
          if (allocation[operand.reg].standsFor)
            transfer(instruction, operand);
          operand.reg = allocation[operand.reg].physical;
        }
      code.lower(instruction);
    }
  }

private:
  /// Moves a value between its slot and the stand-in that \p operand names.
  void transfer(MachineInstruction &instruction, const MachineOperand &operand) {
    Register spilled = allocation[operand.reg].standsFor;
    Register physical = allocation[operand.reg].physical;
    const RegisterClass &registerClass = function.classOf(spilled);
    std::optional<FrameIndex> &slot = allocation[spilled].slot;
    if (!slot)
      slot = code.createSlot(registerClass);
    const MachineInstruction &access =
        operand.isUse() ? code.load(&instruction, registerClass, physical, *slot)
                        : code.store(instruction.next, registerClass, physical, *slot);
    using Kind = AllocationEvent::Kind;
    allocation.report({operand.isUse() ? Kind::Reload : Kind::Store, spilled, physical,
                       instruction.number, &access});
  }

  MachineFunction &function;
  Allocation &allocation;
  SpillCode code;
};

} // namespace

void runSimpleSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  SimpleSpiller spiller(function, allocation, gate);
  for (MachineBlock *block : function.blocks)
    spiller.rewrite(*block);
}

} // namespace dagwood
