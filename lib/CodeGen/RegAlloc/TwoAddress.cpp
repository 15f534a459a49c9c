/// \file
/// Rewrites `a = op b, c` as `a = COPY b; a = op a, c` where the machine overwrites its input.
///
/// The copy is always made. Most are removed again once liveness is known.
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

void tieOperands(MachineFunction &function, Allocation &, RuleGate &) {
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block) {
      const InstructionInfo &row = *instruction.info;
      for (unsigned index = row.defCount; index < row.operandCount; ++index) {
        if (row.operands[index].tiedTo == OperandInfo::NotTied)
          continue;
        Register result = instruction.operands[row.operands[index].tiedTo].reg;
        Register input = std::exchange(instruction.operands[index].reg, result);
        if (input != result)
          block->insert(&instruction, function.createCopy(result, input, instruction.origin));
      }
    }
}

extern const Pass TwoAddressPass{"two-address", TwoAddress, runs<tieOperands>};

} // namespace dagwood
