/// \file
/// Branch clean-up: jumps to jumps, and jumps to the next block.

#include "dagwood/CodeGen/Optimize/Branches.h"

#include "dagwood/CodeGen/Machine/Forms.h"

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
    for (; !destinations[block->id]; block = block->first()->destination()) {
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
  if (!gate.allows(ThreadJump) && !gate.allows(SameDestination))
    return;
  std::uint64_t firingsBefore = gate.optionalFiringCount();
  std::vector<MachineBlock *> destinations = findDestinations(function, gate);
  for (MachineBlock *block : function.blocks) {
    for (MachineInstruction *branch = block->firstTerminator(); branch; branch = branch->next)
      if (branch->info->isDirectBranch())
        branch->destination() = destinations[branch->destination()->id];
    if (block->jumpTable)
      for (MachineBlock *&entry : block->jumpTable->entries)
        entry = destinations[entry->id];

    MachineInstruction *branch = branchBeforeJump(function, *block);
    if (branch && branch->destination() == branch->next->destination() &&
        gate.fire(SameDestination))
      block->remove(*branch);
  }
  if (gate.optionalFiringCount() != firingsBefore)
    function.rebuildEdges();
}

extern const Pass ThreadJumpsPass{
    "thread-jumps", Finished, runs<threadJumps>, {&ThreadJump, &SameDestination}};

void invertBranch(MachineInstruction &branch) {
  branch.condition().invert();
  std::swap(branch.destination(), branch.next->destination());
}

/// Removes each jump to the next block, inverting a condition if that allows it. From here on,
/// blocks fall through, and their order is fixed.
static void fallThrough(MachineFunction &function) {
  for (std::size_t index = 0; index + 1 < function.blocks.size(); ++index) {
    MachineBlock &block = *function.blocks[index];
    const MachineBlock *next = function.blocks[index + 1];
    MachineInstruction *jump = block.last();
    if (!jump || !jump->is(*function.target.branches.jump))
      continue;
    MachineInstruction *branch = branchBeforeJump(function, block);
    if (branch && branch->destination() == next)
      invertBranch(*branch);
    if (jump->destination() == next)
      block.remove(*jump);
  }
}

extern const Pass FallThroughPass{"fall-through", Finished, runs<fallThrough>};

} // namespace dagwood
