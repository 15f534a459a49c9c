/// \file
/// Orders added blocks and mends phis, once for a whole pass.
#include "ExpandBlocks.h"

#include "dagwood/IR/ControlFlow.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

void mendPhis(Function &function, std::span<Block *const> origins) {
  function.forgetAnalyses();
  const ControlFlow &graph = controlFlowOf(function);
  std::vector<Value *> valueFrom(function.blocks.size());
  for (Block *block : function.blocks) {
    if (origins[block->id] != block)
      continue;
    std::span<Block *const> predecessors = graph.predecessors(*block);
    bool hasNewEdge = std::ranges::any_of(
        predecessors, [&](const Block *source) { return origins[source->id] != source; });
    for (Instruction &phi : block->phis()) {
      if (!hasNewEdge && phi.blocks.size() == predecessors.size())
        break;
      for (std::size_t index = 0; index < phi.blocks.size(); ++index)
        valueFrom[phi.blocks[index]->id] = phi.operands[index];
      phi.blocks = function.arena.copy(predecessors);
      phi.operands = function.arena.makeArray<Value *>(predecessors.size());
      for (std::size_t index = 0; index < predecessors.size(); ++index)
        phi.operands[index] = valueFrom[origins[predecessors[index]->id]->id];
    }
  }
}

} // namespace

void placeAddedBlocks(Function &function, std::span<Block *const> origins) {
  mendPhis(function, origins);
  std::vector<Block *> order = function.blocks;
  std::ranges::stable_sort(order, {}, [&](const Block *block) { return origins[block->id]->id; });
  function.setBlocks(std::move(order));
}

} // namespace dagwood::ir
