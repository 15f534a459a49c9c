/// \file
/// Removes the blocks that control cannot reach. In those an instruction may use itself, so every
/// later pass needs them gone. One whose address is taken stays, holding only `unreachable`.
#include "UnreachableBlocks.h"

#include "dagwood/IR/Builder.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule RemoveUnreachable{"remove-unreachable", "a block that nothing reaches is removed", 0,
                                 true};

/// The blocks that the entry reaches, as a flag for each id.
std::vector<char> markReachable(const Function &function) {
  std::vector<char> isReachable(function.blocks.size());
  std::vector<const Block *> pending{&function.entry()};
  isReachable[0] = true;
  while (!pending.empty()) {
    const Block *block = pending.back();
    pending.pop_back();
    for (const Block *successor : block->successors())
      if (!std::exchange(isReachable[successor->id], true))
        pending.push_back(successor);
  }
  return isReachable;
}

void dropUnreachableEntries(Instruction &phi, const std::vector<char> &isReachable) {
  std::size_t kept = 0;
  for (std::size_t index = 0; index < phi.blocks.size(); ++index)
    if (isReachable[phi.blocks[index]->id]) {
      phi.operands[kept] = phi.operands[index];
      phi.blocks[kept++] = phi.blocks[index];
    }
  phi.operands = phi.operands.first(kept);
  phi.blocks = phi.blocks.first(kept);
}

void keepOnlyLabel(Function &function, Block &block) {
  block.first = block.last = nullptr;
  Builder builder(function);
  builder.moveToEnd(block);
  builder.create(Opcode::Unreachable, builder.types.voidType, {});
}

} // namespace

void removeUnreachableBlocks(Function &function, RuleGate &gate) {
  std::vector<char> isReachable = markReachable(function);
  if (std::ranges::count(isReachable, false) == 0)
    return;

  std::vector<Block *> kept;
  for (Block *block : function.blocks) {
    if (isReachable[block->id]) {
      for (Instruction &phi : block->phis())
        dropUnreachableEntries(phi, isReachable);
    } else {
      gate.fire(RemoveUnreachable);
      if (!block->address)
        continue;
      keepOnlyLabel(function, *block);
    }
    kept.push_back(block);
  }
  function.setBlocks(std::move(kept));
}

extern const Pass RemoveUnreachablePass{
    "remove-unreachable", IRForm, runs<removeUnreachableBlocks>, {&RemoveUnreachable}};

} // namespace dagwood::ir
