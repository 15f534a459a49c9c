/// \file
/// The loops of a machine function, and an order of its blocks that keeps each loop together.
///
/// A cycle with several ways in counts as a loop headed by the block that a depth-first search
/// meets first.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// A loop: the blocks whose ranks lie in [first, end).
struct MachineLoop {
  unsigned parent = 0; ///< The index of the loop around it.
  unsigned depth = 0;  ///< 1 for an outermost loop.
  unsigned first = 0;  ///< The rank of its header.
  unsigned end = 0;    ///< One more than the rank of its last block.

  /// Whether the block of rank \p rank is in this loop or in one inside it.
  bool contains(unsigned rank) const { return rank - first < end - first; }
};

/// The tree of loops. Its root, of depth 0, stands for the whole function.
class MachineLoops {
public:
  /// Takes nearly linear time. Passes call loopsOf().
  explicit MachineLoops(const MachineFunction &function);

  /// Every block, after those that dominate it and, but for back edges, after its predecessors.
  std::span<MachineBlock *const> order() const { return ordered; }
  unsigned rank(const MachineBlock &block) const { return ranks[block.id]; }

  /// Every loop, each after its parent.
  std::span<const MachineLoop> all() const { return loops; }
  /// The index in all() of the innermost loop around \p block.
  unsigned indexOf(const MachineBlock &block) const { return innermost[block.id]; }
  /// The innermost loop around \p block.
  const MachineLoop &loopOf(const MachineBlock &block) const { return loops[indexOf(block)]; }
  bool isHeader(const MachineBlock &block) const {
    return indexOf(block) != 0 && loopOf(block).first == rank(block);
  }

private:
  std::vector<MachineBlock *> ordered;
  std::vector<unsigned> ranks;     // By block id.
  std::vector<unsigned> innermost; // By block id.
  std::vector<MachineLoop> loops;
};

/// The loops of \p function. They are found once, and are good until an edge changes.
const MachineLoops &loopsOf(const MachineFunction &function);

} // namespace dagwood
