/// \file
/// Common subexpressions, within trees of blocks that have one predecessor each.
///
/// The IR has no redundancy left, so what repeats here is what selection made: constants, the high
/// halves of addresses, scaled indexes. Each is a single instruction, and not worth a register for
/// long or across a call.

#include "Computations.h"
#include "dagwood/CodeGen/Machine/Forms.h"

#include <tsl/robin_map.h>

namespace dagwood {
namespace {

constexpr Rule ReuseComputation = {"reuse-computation",
                                   "an instruction that has just run with the same operands is not "
                                   "run again"};

/// How many instructions a result may be kept waiting.
constexpr unsigned MaxDistance = 48;
/// Nearly all older entries are out of reach, and a small table stays in the cache.
constexpr std::size_t MaxEntries = 1024;

struct HashInputs {
  std::size_t operator()(const MachineInstruction *key) const { return hashFrom(*key, 1); }
};
struct SameInputs {
  bool operator()(const MachineInstruction *a, const MachineInstruction *b) const {
    return isSameFrom(*a, *b, 1);
  }
};

/// The latest instance of a computation.
struct Available {
  const MachineInstruction *instruction;
  Register result;
  const MachineBlock *block;
  unsigned depth;    ///< Of its block in the tree.
  unsigned position; ///< Of its last reuse, along the path from the root.
};

class Reuser {
public:
  Reuser(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), facts(findRegisterFacts(function)), renaming(function) {}

  void run() {
    for (MachineBlock *block : function.blocks)
      if (block->predecessors.size() != 1)
        visitTree(*block);
    renaming.apply(function);
  }

private:
  struct Visit {
    MachineBlock *block;
    unsigned depth, position;
  };

  void visitTree(MachineBlock &root) {
    pending.push_back({&root, 0, 0});
    while (!pending.empty()) {
      auto [block, depth, position] = pending.back();
      pending.pop_back();
      path.resize(depth);
      path.push_back(block);
      for (MachineInstruction &instruction : *block) {
        position += instruction.has(Trait::Call) ? MaxDistance : 1;
        if (isComputation(instruction) && !instruction.is(generic::COPY))
          visit(instruction, {&instruction, instruction.operands[0].reg, block, depth, position});
      }
      for (MachineBlock *successor : block->successors)
        if (successor->predecessors.size() == 1)
          pending.push_back({successor, depth + 1, position});
    }
  }

  void visit(MachineInstruction &instruction, const Available &here) {
    if (isAsCheapAsItsCopies(instruction, facts[here.result.index()]))
      return;
    renaming.apply(instruction);
    if (table.size() == MaxEntries)
      table.clear();
    auto [entry, isNew] = table.try_emplace(&instruction, here);
    Available &earlier = entry.value();
    if (isNew || !reaches(earlier, here) || !gate.fire(ReuseComputation)) {
      earlier = here;
      return;
    }
    renaming.add(here.result, earlier.result);
    function.absorptions.push_back({earlier.instruction, &instruction});
    path.back()->remove(instruction);
    if (earlier.block == here.block)
      earlier.position = here.position;
  }

  bool reaches(const Available &earlier, const Available &here) const {
    return earlier.depth <= here.depth && path[earlier.depth] == earlier.block &&
           here.position - earlier.position < MaxDistance &&
           &function.classOf(earlier.result) == &function.classOf(here.result);
  }

  MachineFunction &function;
  RuleGate &gate;
  std::vector<RegisterFacts> facts;
  Renaming renaming;
  tsl::robin_map<const MachineInstruction *, Available, HashInputs, SameInputs,
                 std::allocator<std::pair<const MachineInstruction *, Available>>, true>
      table;
  std::vector<Visit> pending;
  std::vector<MachineBlock *> path; ///< From the root of the tree to the block at hand.
};

void reuseComputations(MachineFunction &function, RuleGate &gate) {
  if (gate.allows(ReuseComputation))
    Reuser(function, gate).run();
}

} // namespace

extern const Pass ReusePass{"reuse", MachineSSA, runs<reuseComputations>, {&ReuseComputation}};

} // namespace dagwood
