/// \file
/// Block layout, after Pettis and Hansen, "Profile Guided Code Positioning" (1990).
///
/// Each block starts as a chain of its own. Taking the edges from the hottest down, an edge from
/// the end of one chain to the start of another joins them, and so falls through.

#include "dagwood/CodeGen/Machine/BlockFrequency.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/CodeGen/Optimize/Branches.h"
#include "dagwood/IR/Function.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule ChainBlocks = {"chain-blocks",
                              "a block is followed by its likeliest successor, and cold blocks "
                              "come last"};
constexpr Rule RotateLoop = {"rotate-loop",
                             "a loop that ends by jumping back ends with its test instead"};
constexpr Rule CopyReturn = {"copy-return", "a jump to a lone return is a return"};
constexpr Rule AlignLoop = {"align-loop", "an innermost loop starts at an aligned address"};

/// An edge that gets less than this part of an even share leads to cold code.
constexpr float Unlikely = 0.02F;
/// Falling through saves a jump the whole instruction, and a conditional branch only being taken.
constexpr float JumpBonus = 2;
/// Between equal edges, the order of the source decides.
constexpr float NeighbourBonus = 1.01F;

struct Edge {
  MachineBlock *from, *to;
  float weight;
};

/// A block's place in its chain.
struct Link {
  MachineBlock *previous = nullptr, *next = nullptr;
  MachineBlock *otherEnd = nullptr; ///< Kept up only for the first and the last block.
  bool isCold = true;
  bool isPlaced = false;
};

class Layout {
public:
  Layout(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), loops(loopsOf(function)), frequency(frequencyOf(function)),
        links(function.blockIdLimit()) {}

  void chainBlocks() {
    findColdBlocks();
    bottoms.resize(loops.all().size());
    for (MachineBlock *block : function.blocks) {
      MachineBlock *bottom = loops.isHeader(*block) ? findBottom(*block) : nullptr;
      if (bottom && gate.fire(RotateLoop))
        bottoms[loops.indexOf(*block)] = bottom;
      orientBranch(*block);
    }
    std::vector<Edge> edges = findEdges();
    std::ranges::stable_sort(edges, std::greater(), &Edge::weight);
    for (const Edge &edge : edges)
      join(*edge.from, *edge.to);
    function.blocks.clear();
    for (bool wantsCold : {false, true})
      for (MachineBlock *block : loops.order())
        if (!links[block->id].isPlaced && links[block->id].isCold == wantsCold)
          placeChainOf(*block);
  }

  /// Aligns the first block of each innermost loop that runs often.
  void alignLoops() {
    std::vector<bool> isDone(loops.all().size());
    isDone[0] = true;
    for (const MachineLoop &loop : loops.all())
      isDone[loop.parent] = true;
    for (MachineBlock *block : function.blocks)
      if (!isDone[loops.indexOf(*block)]) {
        isDone[loops.indexOf(*block)] = true;
        if (frequency.of(*block) >= 1 && gate.fire(AlignLoop))
          block->alignment = function.target.branches.loopAlignment;
      }
  }

private:
  void findColdBlocks() {
    links[function.blocks.front()->id].isCold = false;
    for (MachineBlock *block : loops.order()) {
      links[block->id].otherEnd = block;
      std::size_t count = block->successors.size();
      for (std::size_t index = 0; index < count && !links[block->id].isCold; ++index)
        if (frequency.probability(*block, index) * static_cast<float>(count) >= Unlikely)
          links[block->successors[index]->id].isCold = false;
    }
  }

  bool contains(const MachineLoop &loop, const MachineBlock *block) const {
    return loop.contains(loops.rank(*block));
  }

  /// If control mostly comes back to \p header by a plain jump, a block that tests whether to leave
  /// the loop. That block is better off last, where its own branch closes the loop.
  MachineBlock *findBottom(MachineBlock &header) const {
    const MachineLoop &loop = loops.loopOf(header);
    auto testsExit = [&](const MachineBlock &block) {
      return block.successors.size() == 2 && !block.landingPad && &loops.loopOf(block) == &loop &&
             contains(loop, block.successors[0]) != contains(loop, block.successors[1]);
    };
    for (const MachineBlock *latch : header.predecessors) {
      if (!contains(loop, latch) || latch->successors.size() != 1 ||
          frequency.of(*latch) * 4 < frequency.of(header))
        continue;
      if (latch->predecessors.size() == 1 && testsExit(*latch->predecessors[0]))
        return latch->predecessors[0];
      if (testsExit(header))
        return &header;
    }
    return nullptr;
  }

  /// A loop is cut open at its back edges, or if it is rotated, after its bottom block.
  bool mayFallThrough(const MachineBlock &from, const MachineBlock &to) const {
    if (&to == from.landingPad)
      return false;
    if (loops.rank(to) <= loops.rank(from))
      return loops.isHeader(to) && bottoms[loops.indexOf(to)] && from.successors.size() == 1;
    return bottoms[loops.indexOf(from)] != &from || !contains(loops.loopOf(from), &to);
  }

  std::vector<Edge> findEdges() const {
    std::vector<Edge> edges;
    for (std::size_t position = 0; position < function.blocks.size(); ++position) {
      MachineBlock &from = *function.blocks[position];
      if (from.successors.empty() || !from.last()->is(*function.target.branches.jump))
        continue;
      float worth = frequency.of(from) * (from.successors.size() == 1 ? JumpBonus : 1);
      for (std::size_t index = 0; index < from.successors.size(); ++index) {
        MachineBlock &to = *from.successors[index];
        bool isNeighbour =
            position + 1 < function.blocks.size() && function.blocks[position + 1] == &to;
        if (mayFallThrough(from, to))
          edges.push_back(
              {&from, &to,
               worth * frequency.probability(from, index) * (isNeighbour ? NeighbourBonus : 1)});
      }
    }
    return edges;
  }

  /// Gives the conditional branch the likelier way, in case neither falls through.
  void orientBranch(MachineBlock &block) const {
    MachineInstruction *branch = block.firstTerminator();
    if (block.successors.size() != 2 || !branch->has(Trait::Conditional) ||
        branch->next != block.last())
      return;
    std::size_t taken = branch->destination() == block.successors[0] ? 0 : 1;
    if (frequency.probability(block, taken) < frequency.probability(block, 1 - taken))
      invertBranch(*branch);
  }

  void join(MachineBlock &from, MachineBlock &to) {
    Link &tail = links[from.id], &head = links[to.id];
    if (tail.next || head.previous || tail.otherEnd == &to || tail.isCold != head.isCold)
      return;
    MachineBlock *first = tail.otherEnd, *last = head.otherEnd;
    tail.next = &to;
    head.previous = &from;
    links[first->id].otherEnd = last;
    links[last->id].otherEnd = first;
  }

  void placeChainOf(MachineBlock &member) {
    MachineBlock *block = &member;
    while (links[block->id].previous)
      block = links[block->id].previous;
    for (; block; block = links[block->id].next) {
      links[block->id].isPlaced = true;
      function.blocks.push_back(block);
    }
  }

  MachineFunction &function;
  RuleGate &gate;
  const MachineLoops &loops;
  const BlockFrequency &frequency;
  std::vector<Link> links;                   ///< By block id.
  std::vector<const MachineBlock *> bottoms; ///< By loop; null if it is not rotated.
};

/// Replaces each jump to a block that only returns with a copy of that return, unless it is
/// about to fall through.
void copyReturns(MachineFunction &function, RuleGate &gate) {
  bool hasChanged = false;
  for (std::size_t index = 0; index < function.blocks.size(); ++index) {
    MachineBlock *block = function.blocks[index];
    MachineInstruction *jump = block->firstTerminator();
    if (!jump || !jump->is(*function.target.branches.jump))
      continue;
    const MachineInstruction *exit = jump->destination()->first();
    bool fallsThrough =
        index + 1 < function.blocks.size() && function.blocks[index + 1] == jump->destination();
    if (fallsThrough || !exit || !exit->has(Trait::Return) || !gate.fire(CopyReturn))
      continue;
    block->remove(*jump);
    block->append(function.create(*exit->info, exit->operands, exit->origin));
    hasChanged = true;
  }
  if (hasChanged)
    function.rebuildEdges();
}

void layOutBlocks(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() <= 2 || !(gate.allows(ChainBlocks) || gate.allows(AlignLoop)))
    return;
  Layout layout(function, gate);
  if (gate.fire(ChainBlocks))
    layout.chainBlocks();
  if (function.target.branches.loopAlignment > 1 && !function.source.optimizesForSize())
    layout.alignLoops();
  copyReturns(function, gate);
}

} // namespace

extern const Pass BlockLayoutPass{"block-layout",
                                  Finished,
                                  runs<layOutBlocks>,
                                  {&ChainBlocks, &RotateLoop, &CopyReturn, &AlignLoop}};

} // namespace dagwood
