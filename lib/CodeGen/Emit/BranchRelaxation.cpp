/// \file
/// Branch relaxation, for a target whose conditional branches reach only so far.
///
/// Lengthening one branch can put another out of reach, so the usual algorithm repeats until
/// nothing changes. This one measures the function as if every branch were long. Whatever is in
/// reach then stays in reach, and one pass is enough.

#include "dagwood/CodeGen/Machine/Forms.h"

#include <algorithm>
#include <cstdlib>

namespace dagwood {
namespace {

/// The most bytes that \p instruction can take.
std::int64_t worstSize(const BranchInfo &branches, const MachineInstruction &instruction) {
  const InstructionInfo &row =
      instruction.has(Trait::Conditional) ? *branches.longConditional : *instruction.info;
  auto endsInstruction = [](char byte) { return byte == '\n' || byte == ';'; };
  return branches.instructionBytes * (1 + std::ranges::count_if(row.syntax, endsInstruction));
}

void relaxBranches(MachineFunction &function) {
  const BranchInfo &branches = function.target.branches;
  if (branches.conditionalReach == 0)
    return;

  std::vector<std::int64_t> starts(function.blockIdLimit());
  std::int64_t size = 0;
  for (const MachineBlock *block : function.blocks) {
    size += block->alignment - 1;
    starts[block->id] = size;
    for (const MachineInstruction &instruction : *block)
      size += worstSize(branches, instruction);
  }
  if (size < branches.conditionalReach)
    return;
  if (size >= branches.jumpReach)
    fail(function.location,
         "the code of '{}' takes about {} bytes, and a jump reaches only {}; split the function",
         function.symbol.name, size, branches.jumpReach);

  for (MachineBlock *block : function.blocks) {
    std::int64_t position = starts[block->id];
    for (MachineInstruction &instruction : *block) {
      if (instruction.has(Trait::Conditional) &&
          std::abs(starts[instruction.destination()->id] - position) >= branches.conditionalReach)
        instruction.info = branches.longConditional;
      position += worstSize(branches, instruction);
    }
  }
}

} // namespace

extern const Pass RelaxBranchesPass{"relax-branches", Finished, runs<relaxBranches>};

} // namespace dagwood
