/// \file
/// Puts empty blocks on edges, so that code can run on one edge alone.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

struct MachineEdge {
  MachineBlock *from;
  MachineBlock *to;
};

/// Whether code at the end of \p block would run on just one edge, after all of the block's work.
bool endsInPlainJump(const MachineBlock &block);

/// Whether the edges out of \p block can be split. Those of a computed `goto` cannot: the program
/// itself holds the addresses of their destinations. Nor can those of an invoke.
bool canSplitEdgesFrom(const MachineBlock &block);

/// Puts a new block, holding just a jump, on each of \p edges. Edges from one block must be
/// neighbours in the list. Phis are left naming the old predecessors. Takes time in proportion to
/// the function, so split all the edges in one call.
void splitEdges(MachineFunction &function, std::span<const MachineEdge> edges);

} // namespace dagwood
