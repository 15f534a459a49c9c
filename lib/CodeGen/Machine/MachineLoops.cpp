/// \file
/// Finds loops as Tarjan does: from the inside out, collapsing each into its header, so that every
/// edge is looked at once however deep the nest is.
#include "dagwood/CodeGen/Machine/MachineLoops.h"

#include <algorithm>

namespace dagwood {
namespace {

/// What the search knows about one block.
struct Vertex {
  unsigned entered = 0;           ///< When the search reached it, counting from 1.
  unsigned lastBelow = 0;         ///< When the search reached the last of its descendants.
  unsigned collapsedInto = 0;     ///< A union-find link, by block id.
  unsigned size = 1;              ///< How many blocks have been collapsed into it.
  MachineBlock *header = nullptr; ///< Of the innermost loop around it, other than its own.
  bool isHeader = false;
};

class LoopFinder {
public:
  explicit LoopFinder(const MachineFunction &function) : vertices(function.blockIdLimit()) {
    postorder.reserve(function.blocks.size());
    for (MachineBlock *block : function.blocks)
      if (vertices[block->id].entered == 0) {
        auto start = static_cast<std::ptrdiff_t>(postorder.size());
        search(*block);
        std::reverse(postorder.begin() + start, postorder.end());
      }
    reversePostorder = std::move(postorder);
    for (std::size_t index = reversePostorder.size(); index-- > 0;)
      collapseLoopAt(*reversePostorder[index]);
  }

  std::vector<Vertex> vertices; ///< By block id.
  std::vector<MachineBlock *> reversePostorder;

private:
  /// Takes successors last to first, so that the final order has them first to last.
  void search(MachineBlock &root) {
    std::vector<std::pair<MachineBlock *, std::size_t>> path;
    auto enter = [&](MachineBlock &block) {
      vertices[block.id].entered = ++clock;
      vertices[block.id].collapsedInto = block.id;
      path.emplace_back(&block, block.successors.size());
    };
    enter(root);
    while (!path.empty()) {
      auto &[block, remaining] = path.back();
      if (remaining == 0) {
        vertices[block->id].lastBelow = clock;
        postorder.push_back(block);
        path.pop_back();
      } else if (MachineBlock *next = block->successors[--remaining]; !vertices[next->id].entered) {
        enter(*next);
      }
    }
  }

  unsigned representative(unsigned id) {
    while (vertices[id].collapsedInto != id)
      id = vertices[id].collapsedInto = vertices[vertices[id].collapsedInto].collapsedInto;
    return id;
  }

  /// Walks backwards from \p header for as long as it meets the header's own descendants.
  void collapseLoopAt(MachineBlock &header) {
    Vertex &top = vertices[header.id];
    if (blockById.empty())
      blockById.resize(vertices.size());
    blockById[header.id] = &header;
    pending.assign(1, &header);
    while (!pending.empty()) {
      const MachineBlock *block = pending.back();
      pending.pop_back();
      for (const MachineBlock *predecessor : block->predecessors) {
        unsigned id = representative(predecessor->id);
        Vertex &member = vertices[id];
        if (member.entered < top.entered || member.entered > top.lastBelow)
          continue;
        top.isHeader = true;
        if (id == header.id)
          continue;
        member.collapsedInto = header.id;
        member.header = &header;
        top.size += member.size;
        pending.push_back(blockById[id]);
      }
    }
  }

  std::vector<MachineBlock *> postorder, pending, blockById;
  unsigned clock = 0;
};

} // namespace

MachineLoops::MachineLoops(const MachineFunction &function) {
  LoopFinder finder(function);
  ordered.resize(function.blocks.size());
  ranks.resize(function.blockIdLimit());
  innermost.resize(function.blockIdLimit());
  loops.assign(1, {});

  // A header reserves room for its whole loop. The loop's end advances as that room fills.
  for (MachineBlock *block : finder.reversePostorder) {
    const Vertex &vertex = finder.vertices[block->id];
    unsigned loop = vertex.header ? innermost[vertex.header->id] : 0;
    unsigned position = loops[loop].end;
    loops[loop].end += vertex.size;
    if (vertex.isHeader) {
      loops.push_back({loop, loops[loop].depth + 1, position, position + 1});
      loop = static_cast<unsigned>(loops.size() - 1);
    }
    innermost[block->id] = loop;
    ranks[block->id] = position;
    ordered[position] = block;
  }
}

const MachineLoops &loopsOf(const MachineFunction &function) {
  if (!function.knownLoops)
    function.knownLoops = std::make_shared<MachineLoops>(function);
  return *function.knownLoops;
}

} // namespace dagwood
