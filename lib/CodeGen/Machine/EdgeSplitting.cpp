/// \file
/// Splits edges a source block at a time, so that a jump table is rewritten once however many of
/// its edges are split.
#include "dagwood/CodeGen/Machine/EdgeSplitting.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Sends each edge from \p block to a successor S to `detours[S.id]`, where that is set.
void redirect(MachineBlock &block, std::span<MachineBlock *const> detours) {
  auto divert = [&](MachineBlock *&target) {
    if (detours[target->id])
      target = detours[target->id];
  };
  for (MachineInstruction *branch = block.firstTerminator(); branch; branch = branch->next)
    if (branch->info->isDirectBranch())
      divert(branch->destination());
  if (block.jumpTable)
    std::ranges::for_each(block.jumpTable->entries, divert);
  std::ranges::for_each(block.successors, divert);
}

/// Lays each new block out after its source, and lists every block's predecessors again.
void adoptBlocks(MachineFunction &function, unsigned firstNewId) {
  std::vector<MachineBlock *> layout;
  layout.reserve(function.blockIdLimit());
  for (MachineBlock *block : function.blocks) {
    layout.push_back(block);
    for (MachineBlock *next : block->successors)
      if (next->id >= firstNewId)
        layout.push_back(next);
  }
  function.blocks = std::move(layout);
  function.findPredecessors();
}

} // namespace

bool endsInPlainJump(const MachineBlock &block) {
  const MachineInstruction *branch = block.firstTerminator();
  return branch && branch->info->isDirectBranch() && !branch->has(Trait::Conditional);
}

bool canSplitEdgesFrom(const MachineBlock &block) {
  if (block.landingPad)
    return false;
  return block.jumpTable || (block.last() && block.last()->info->isDirectBranch());
}

void splitEdges(MachineFunction &function, std::span<const MachineEdge> edges) {
  if (edges.empty())
    return;
  unsigned firstNewId = function.blockIdLimit();
  std::vector<MachineBlock *> detours(firstNewId);
  while (!edges.empty()) {
    MachineBlock &from = *edges.front().from;
    std::size_t count = 0;
    for (; count < edges.size() && edges[count].from == &from; ++count) {
      MachineBlock &to = *edges[count].to, &detour = function.createBlock();
      detour.append(function.create(*function.target.branches.jump, {MachineOperand::label(to)},
                                    from.last()->origin));
      detour.successors = {&function.arena.make<MachineBlock *>(&to), 1};
      detours[to.id] = &detour;
    }
    redirect(from, detours);
    for (MachineEdge edge : edges.first(count))
      detours[edge.to->id] = nullptr;
    edges = edges.subspan(count);
  }
  adoptBlocks(function, firstNewId);
}

} // namespace dagwood
