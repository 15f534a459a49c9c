/// \file
/// Blocks that end with the same instructions and go on to the same places share one copy of them.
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

/// The blocks that all went to one place when it was noted. Merges elsewhere may change that.
struct Junction {
  MachineBlock *destination; ///< Null for the blocks that return or never end.
  std::span<MachineBlock *> sources;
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
    std::vector<MachineBlock *> exits;
    for (MachineBlock *block : function.blocks) {
      if (block->successors.empty())
        exits.push_back(block);
      if (block->predecessors.size() > 1)
        pending.push_back({block, block->predecessors});
    }
    pending.push_back({nullptr, exits});
    while (!pending.empty()) {
      Junction junction = pending.back();
      pending.pop_back();
      mergeAt(junction);
    }
    if (function.blocks.size() != blockCount) {
      function.rebuildEdges();
      threadJumps(function, gate);
    }
  }

private:
  /// Makes the jump that ends \p block the way to \p destination, if either of its branches is. The
  /// entry block is left alone, so that the prologue stays in it.
  bool aimAt(MachineBlock &block, const MachineBlock &destination) const {
    if (&block == function.blocks.front() || block.landingPad || !block.last()->is(jump))
      return false;
    MachineInstruction &branch = *block.firstTerminator();
    if (branch.next == block.last() && branch.destination() == &destination)
      invertBranch(branch);
    return block.last()->destination() == &destination;
  }

  void mergeAt(const Junction &junction) {
    arrivals.clear();
    for (MachineBlock *block : junction.sources)
      if (!junction.destination)
        arrivals.push_back({block, block->last()});
      else if (aimAt(*block, *junction.destination))
        arrivals.push_back({block, block->last()->previous});
    if (arrivals.size() < 2)
      return;
    bool isWhole = junction.destination && arrivals.size() == junction.sources.size();
    if (isWhole && allEndAlike(arrivals, 1) && !arrivals[0].last->has(Trait::Branch))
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
    // Each new jump takes the place of what ended its block.
    std::vector<MachineInstruction *> jumps;
    for (const Arrival &arrival : group)
      jumps.push_back(
          &function.create(jump, {MachineOperand::label(tail)}, arrival.block->last()->origin));
    if (destination)
      tail.append(function.create(jump, {MachineOperand::label(*destination)}, jumps[0]->origin));
    while (allEndAlike(group, 1)) {
      MachineInstruction &shared = *group[0].last;
      for (const Arrival &arrival : group.subspan(1))
        function.absorptions.push_back({&shared, arrival.last});
      for (Arrival &arrival : group)
        arrival.block->remove(*std::exchange(arrival.last, arrival.last->previous));
      tail.insert(tail.first(), shared);
    }
    for (std::size_t index = 0; index < group.size(); ++index) {
      MachineBlock &block = *group[index].block;
      if (destination)
        block.remove(*block.last());
      block.append(*jumps[index]);
    }
    std::vector<MachineBlock *> sources;
    for (const Arrival &arrival : group)
      bypassIfEmpty(*arrival.block, tail, sources);
    std::ranges::sort(sources, {}, &MachineBlock::id);
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    pending.push_back({&tail, function.arena.copy<MachineBlock *>(sources)});
  }

  /// Adds to \p sources the way in which \p block comes to \p tail. If all it has left is its jump,
  /// its predecessors go there themselves, since they may well end alike too.
  void bypassIfEmpty(MachineBlock &block, MachineBlock &tail,
                     std::vector<MachineBlock *> &sources) {
    if (block.first() != block.last() || block.predecessors.empty())
      return sources.push_back(&block);
    for (MachineBlock *source : block.predecessors) {
      for (MachineInstruction *branch = source->firstTerminator(); branch; branch = branch->next)
        if (branch->info->isDirectBranch() && branch->destination() == &block)
          branch->destination() = &tail;
      sources.push_back(source);
    }
  }

  MachineFunction &function;
  RuleGate &gate;
  const InstructionInfo &jump;
  std::vector<Junction> pending;
  std::vector<Arrival> arrivals; // At the junction at hand.
};

void mergeTails(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() > 2 && gate.allows(MergeTail))
    TailMerger(function, gate).run();
}

} // namespace

extern const Pass MergeTailsPass{"merge-tails", Finished, runs<mergeTails>, {&MergeTail}};

} // namespace dagwood
