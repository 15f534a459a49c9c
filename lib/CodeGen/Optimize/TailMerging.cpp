/// \file
/// Blocks that end with the same instructions and go on to the same place share one copy of them.
///
/// Each merge deletes at least as many instructions as it compares, so the pass is linear but for
/// sorting.

#include "Computations.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/CodeGen/Optimize/Branches.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule MergeTail = {"merge-tails", "blocks that end alike jump to one copy of that ending"};

/// Sharing costs the merged paths a jump, unless no other path goes to the same place or whole
/// blocks are alike.
constexpr unsigned MinimumLength = 3;

/// A block that goes on to the place at hand.
struct Arrival {
  MachineBlock *block;
  MachineInstruction *last; ///< Its last instruction, not counting a jump. May be null.
  std::uint64_t hash = 0;   ///< Of the instructions that end with that one.
};

/// The blocks that all go to one place.
struct Junction {
  MachineBlock *destination; ///< Null for the blocks that return or never end.
  std::vector<Arrival> arrivals;
  bool isWhole; ///< No other block goes there.
};

/// Whether \p a and \p b end the same \p length instructions, or the same shorter block.
bool endAlike(const MachineInstruction *a, const MachineInstruction *b, unsigned length) {
  if (!a)
    return false;
  for (; length > 0 && a && b && isSameFrom(*a, *b, 0); a = a->previous, b = b->previous)
    --length;
  return length == 0 || (!a && !b);
}

bool allEndAlike(std::span<const Arrival> group, unsigned length) {
  return std::ranges::all_of(
      group, [&](const Arrival &arrival) { return endAlike(group[0].last, arrival.last, length); });
}

class TailMerger {
public:
  TailMerger(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), jump(*function.target.branches.jump) {}

  void run() {
    std::size_t blockCount = function.blocks.size();
    Junction exits = {nullptr, {}, false};
    for (MachineBlock *block : function.blocks) {
      if (block->successors.empty())
        exits.arrivals.push_back({block, block->last()});
      if (block->predecessors.size() > 1)
        addJunction(*block);
    }
    pending.push_back(std::move(exits));
    while (!pending.empty()) {
      Junction junction = std::move(pending.back());
      pending.pop_back();
      mergeAt(junction);
    }
    if (function.blocks.size() != blockCount) {
      function.rebuildEdges();
      threadJumps(function, gate);
    }
  }

private:
  /// The entry block is left alone, so that the prologue stays in it.
  void addJunction(MachineBlock &destination) {
    std::vector<Arrival> arrivals;
    for (MachineBlock *block : destination.predecessors)
      if (block != function.blocks.front() && block->firstTerminator()->is(jump))
        arrivals.push_back({block, block->last()->previous});
    bool isWhole = arrivals.size() == destination.predecessors.size();
    if (arrivals.size() > 1)
      pending.push_back({&destination, std::move(arrivals), isWhole});
  }

  void mergeAt(Junction &junction) {
    std::vector<Arrival> &arrivals = junction.arrivals;
    if (junction.isWhole && allEndAlike(arrivals, 1))
      return merge(arrivals, junction.destination);

    for (Arrival &arrival : arrivals) {
      const MachineInstruction *at = arrival.last;
      for (unsigned count = 0; at && count < MinimumLength; ++count, at = at->previous)
        arrival.hash = arrival.hash * 31 + hashFrom(*at, 0);
    }
    std::ranges::stable_sort(arrivals, {}, &Arrival::hash);
    for (auto first = arrivals.begin(); first != arrivals.end();) {
      auto end = std::ranges::upper_bound(first, arrivals.end(), first->hash, {}, &Arrival::hash);
      if (end - first > 1 && allEndAlike({first, end}, MinimumLength))
        merge({first, end}, junction.destination);
      first = end;
    }
  }

  /// Moves all that the blocks of \p group have in common to a new block.
  void merge(std::span<Arrival> group, MachineBlock *destination) {
    if (!gate.fire(MergeTail))
      return;
    MachineBlock &tail = *function.blocks.emplace_back(&function.createBlock());
    const ir::Instruction *origin = group[0].last->origin;
    if (destination)
      tail.append(function.create(jump, {MachineOperand::label(*destination)}, origin));
    while (allEndAlike(group, 1)) {
      MachineInstruction &shared = *group[0].last;
      for (Arrival &arrival : group)
        arrival.block->remove(*std::exchange(arrival.last, arrival.last->previous));
      tail.insert(tail.first(), shared);
    }
    for (Arrival &arrival : group) {
      if (destination)
        arrival.block->remove(*arrival.block->last());
      arrival.block->append(function.create(jump, {MachineOperand::label(tail)}, origin));
      arrival.hash = 0;
    }
    pending.push_back({&tail, {group.begin(), group.end()}, true});
  }

  MachineFunction &function;
  RuleGate &gate;
  const InstructionInfo &jump;
  std::vector<Junction> pending;
};

void mergeTails(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() > 2 && gate.allows(MergeTail))
    TailMerger(function, gate).run();
}

} // namespace

extern const Pass MergeTailsPass{"merge-tails", Finished, runs<mergeTails>, {&MergeTail}};

} // namespace dagwood
