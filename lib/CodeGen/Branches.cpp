/// \file
/// Branch clean-up: jumps to jumps, and jumps to the next block.

#include "dagwood/CodeGen/Branches.h"

#include "dagwood/Target/Target.h"

namespace dagwood {
namespace {

constexpr Rule ThreadJump = {"thread-jump", "a branch to a jump goes where that jump goes"};
constexpr Rule SameDestination = {"same-destination",
                                  "a conditional branch to where the block goes anyway is dropped"};

/// By block id: the first block on from it that does more than jump. Each block is visited once,
/// and an empty endless loop ends at whichever of its blocks is met twice.
std::vector<MachineBlock *> findDestinations(const MachineFunction &function, RuleGate &gate) {
  std::vector<MachineBlock *> destinations(function.blockIdLimit());
  std::vector<MachineBlock *> path;
  for (MachineBlock *block : function.blocks) {
    for (; !destinations[block->id]; block = block->first()->operands[0].block) {
      destinations[block->id] = block;
      bool onlyJumps = block->first() && block->first()->is(*function.target.branches.jump);
      if (!onlyJumps || block == function.blocks.front() || block->addressSymbol ||
          !gate.fire(ThreadJump))
        break;
      path.push_back(block);
    }
    for (MachineBlock *skipped : path)
      destinations[skipped->id] = destinations[block->id];
    path.clear();
  }
  return destinations;
}

/// The conditional branch just before the jump that ends \p block, if it ends that way.
MachineInstruction *branchBeforeJump(const MachineFunction &function, const MachineBlock &block) {
  const MachineInstruction *jump = block.last();
  if (!jump || !jump->is(*function.target.branches.jump) || !jump->previous)
    return nullptr;
  return jump->previous->has(Trait::Conditional) ? jump->previous : nullptr;
}

} // namespace

void threadJumps(MachineFunction &function, RuleGate &gate) {
  std::vector<MachineBlock *> destinations = findDestinations(function, gate);
  for (MachineBlock *block : function.blocks) {
    for (MachineInstruction *branch = block->firstTerminator(); branch; branch = branch->next)
      for (MachineOperand &operand : branch->operands)
        if (operand.isBlock())
          operand.block = destinations[operand.block->id];
    if (block->jumpTable)
      for (MachineBlock *&entry : block->jumpTable->entries)
        entry = destinations[entry->id];

    MachineInstruction *branch = branchBeforeJump(function, *block);
    if (branch && branch->operands[1] == branch->next->operands[0] && gate.fire(SameDestination))
      block->remove(*branch);
  }
  function.rebuildEdges();
}

RuleList jumpThreadingRules() { return {&ThreadJump, &SameDestination}; }

void invertBranch(MachineInstruction &branch) {
  branch.operands[0].value ^= 1;
  std::swap(branch.operands[1], branch.next->operands[0]);
}

void fallThrough(MachineFunction &function) {
  for (std::size_t index = 0; index + 1 < function.blocks.size(); ++index) {
    MachineBlock &block = *function.blocks[index];
    const MachineBlock *next = function.blocks[index + 1];
    MachineInstruction *jump = block.last();
    if (!jump || !jump->is(*function.target.branches.jump))
      continue;
    MachineInstruction *branch = branchBeforeJump(function, block);
    if (branch && branch->operands[1].block == next)
      invertBranch(*branch);
    if (jump->operands[0].block == next)
      block.remove(*jump);
  }
}

} // namespace dagwood
