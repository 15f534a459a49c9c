/// \file
/// Block layout, after Pettis and Hansen, "Profile Guided Code Positioning" (1990).
///
/// Each block starts as a chain of its own. Taking the edges from the hottest down, an edge from
/// the end of one chain to the start of another joins them, and so falls through.

#include "dagwood/CodeGen/BlockFrequency.h"
#include "dagwood/CodeGen/MachineOptimizations.h"
#include "dagwood/IR/Function.h"
#include "dagwood/Target/Target.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule ChainBlocks = {"chain-blocks",
                              "a block is followed by its likeliest successor, and cold blocks "
                              "come last"};
constexpr Rule RotateLoop = {"rotate-loop",
                             "a loop that tests at its top and jumps back tests at its bottom"};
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
      : function(function), gate(gate), links(function.blockIdLimit()) {
    loops.compute(function);
    frequency.compute(function, loops);
  }

  void chainBlocks() {
    findColdBlocks();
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
  bool isBackEdge(const MachineBlock &from, const MachineBlock &to) const {
    return loops.rank(to) <= loops.rank(from);
  }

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

  /// Whether \p header leaves its loop, and control mostly comes back to it by plain jumps. Then
  /// the header is better off after the body, where its own branch closes the loop.
  bool wantsRotation(const MachineBlock &header) const {
    const MachineLoop &loop = loops.loopOf(header);
    auto isInside = [&](const MachineBlock *block) { return loop.contains(loops.rank(*block)); };
    if (header.successors.size() != 2 || std::ranges::all_of(header.successors, isInside))
      return false;
    return std::ranges::any_of(header.predecessors, [&](const MachineBlock *latch) {
      return isInside(latch) && latch->successors.size() == 1 &&
             frequency.of(*latch) * 4 >= frequency.of(header);
    });
  }

  /// The edges that could fall through. A loop is cut open at its back edges, or if it is rotated,
  /// between its header and its body.
  std::vector<Edge> findEdges() {
    std::vector<bool> isRotated(function.blockIdLimit());
    for (MachineBlock *block : function.blocks)
      isRotated[block->id] =
          loops.isHeader(*block) && wantsRotation(*block) && gate.fire(RotateLoop);

    std::vector<Edge> edges;
    for (std::size_t position = 0; position < function.blocks.size(); ++position) {
      MachineBlock &from = *function.blocks[position];
      if (from.successors.empty() || !from.last()->is(*function.target.branches.jump))
        continue;
      bool onlyJumps = from.successors.size() == 1;
      for (std::size_t index = 0; index < from.successors.size(); ++index) {
        MachineBlock &to = *from.successors[index];
        if (isBackEdge(from, to)
                ? !isRotated[to.id] || !onlyJumps
                : isRotated[from.id] && loops.loopOf(from).contains(loops.rank(to)))
          continue;
        bool isNeighbour =
            position + 1 < function.blocks.size() && function.blocks[position + 1] == &to;
        edges.push_back({&from, &to,
                         frequency.of(from) * frequency.probability(from, index) *
                             (onlyJumps ? JumpBonus : 1) * (isNeighbour ? NeighbourBonus : 1)});
      }
    }
    return edges;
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
  MachineLoops loops;
  BlockFrequency frequency;
  std::vector<Link> links; ///< By block id.
};

} // namespace

void layOutBlocks(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() <= 2 || !(gate.allows(ChainBlocks) || gate.allows(AlignLoop)))
    return;
  Layout layout(function, gate);
  if (gate.fire(ChainBlocks))
    layout.chainBlocks();
  if (function.target.branches.loopAlignment > 1 && !function.source.optimizesForSize)
    layout.alignLoops();
}

RuleList blockLayoutRules() { return {&ChainBlocks, &RotateLoop, &AlignLoop}; }

} // namespace dagwood
