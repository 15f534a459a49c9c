/// \file
/// Sinks a computation past a branch, when only one way on needs it.
///
/// It goes only into a successor that has no other predecessor. So it runs no more often than
/// before, and its operands live only a little longer.

#include "Computations.h"
#include "dagwood/CodeGen/Machine/Forms.h"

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
      if (entry.usesSeen++ == 0)
        entry.block = user;
      else if (entry.block != user)
        entry.block = nullptr;
    }
  }

  /// The block of all \p useCount uses of \p reg, or null if they differ or some are yet to come.
  MachineBlock *of(Register reg, unsigned useCount) const {
    return entries[reg.index()].usesSeen == useCount ? entries[reg.index()].block : nullptr;
  }

private:
  struct Entry {
    MachineBlock *block = nullptr;
    unsigned usesSeen = 0;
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
  if (!gate.allows(SinkComputation))
    return;
  std::vector<RegisterFacts> facts = findRegisterFacts(function);
  UsingBlocks users(function);
  // Going backwards, an instruction is met after its users have found their places.
  for (std::size_t index = function.blocks.size(); index-- > 0;) {
    MachineBlock &block = *function.blocks[index];
    bool maySink = block.successors.size() > 1;
    for (MachineInstruction *at = block.last(); at;) {
      MachineInstruction &instruction = *std::exchange(at, at->previous);
      MachineBlock *home = &block;
      maySink = maySink && !instruction.has(Trait::Call);
      if (maySink && isComputation(instruction)) {
        Register result = instruction.operands[0].reg;
        MachineBlock *user = users.of(result, facts[result.index()].useCount);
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
