/// \file
/// Sinks a computation past a branch, when only one way on needs it.
///
/// It goes only into a successor that has no other predecessor. So it runs no more often than
/// before, and its operands live only a little longer.

#include "Computations.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/CodeGen/Machine/MachineLoops.h"

namespace dagwood {
namespace {

constexpr Rule SinkComputation = {"sink-computation",
                                  "an instruction that one successor needs moves into it"};

/// For each virtual register, the one block that holds all its uses, if there is one.
class UsingBlocks {
public:
  explicit UsingBlocks(const MachineFunction &function) : entries(function.registerCount()) {}

  /// Notes the uses of \p instruction. Those of a phi count in its predecessors.
  void add(const MachineInstruction &instruction, MachineBlock &block) {
    for (unsigned index = 0; index < instruction.operands.size(); ++index) {
      const MachineOperand &operand = instruction.operands[index];
      if (!operand.isUse() || !operand.isVirtual())
        continue;
      MachineBlock *user =
          instruction.is(generic::PHI) ? instruction.operands[index + 1].block : &block;
      Entry &entry = entries[operand.reg.index()];
      if (!std::exchange(entry.isUsed, true))
        entry.block = user;
      else if (entry.block != user)
        entry.block = nullptr;
    }
  }

  /// The block of all the uses of \p reg so far, or null if they differ.
  MachineBlock *of(Register reg) const { return entries[reg.index()].block; }

private:
  struct Entry {
    MachineBlock *block = nullptr;
    bool isUsed = false;
  };
  std::vector<Entry> entries;
};

/// Whether \p successor can be reached only from \p block, and code can go at its very start.
bool isPrivateSuccessor(const MachineBlock *successor, const MachineBlock &block) {
  return successor && successor != &block && successor->predecessors.size() == 1 &&
         successor->predecessors[0] == &block &&
         !(successor->first() && successor->first()->is(generic::PHI));
}

void sinkComputations(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() == 1 || !gate.allows(SinkComputation))
    return;
  UsingBlocks users(function);
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction *phi = block->first(); phi && phi->is(generic::PHI); phi = phi->next)
      users.add(*phi, *block);
  // Going backwards, an instruction is met after all its other users have found their places.
  std::span<MachineBlock *const> order = loopsOf(function).order();
  for (std::size_t rank = order.size(); rank-- > 0;) {
    MachineBlock &block = *order[rank];
    bool maySink = block.successors.size() > 1;
    for (MachineInstruction *at = block.last(); at && !at->is(generic::PHI);) {
      MachineInstruction &instruction = *std::exchange(at, at->previous);
      MachineBlock *home = &block;
      maySink = maySink && !instruction.has(Trait::Call);
      if (maySink && isComputation(instruction)) {
        MachineBlock *user = users.of(instruction.operands[0].reg);
        if (isPrivateSuccessor(user, block) && gate.fire(SinkComputation)) {
          block.remove(instruction);
          home = user;
          home->insert(home->first(), instruction);
        }
      }
      users.add(instruction, *home);
    }
  }
}

} // namespace

extern const Pass SinkPass{"sink", MachineSSA, runs<sinkComputations>, {&SinkComputation}};

} // namespace dagwood
