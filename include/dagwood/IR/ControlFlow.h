/// \file
/// Predecessors, block orders and dominators.
///
/// A function keeps them until its blocks change. Nothing here recurses.
#pragma once

#include "dagwood/IR/Function.h"

namespace dagwood::ir {

/// The edges of a function, and its blocks in depth-first orders.
class ControlFlow {
public:
  explicit ControlFlow(const Function &function);
  bool operator==(const ControlFlow &) const = default;

  /// The blocks that branch to \p block, each once, in the order of their ids.
  std::span<Block *const> predecessors(const Block &block) const {
    return std::span(edges).subspan(firstEdge[block.id],
                                    firstEdge[block.id + 1] - firstEdge[block.id]);
  }

  /// The reachable blocks, each before its successors except along the back edges of loops.
  std::span<Block *const> reversePostOrder() const { return reversePost; }

  /// Whether some path leads from the entry to \p block.
  bool isReachable(const Block &block) const { return preorderNumber[block.id] != Unreached; }

private:
  friend class Dominators;
  static constexpr std::uint32_t Unreached = UINT32_MAX;

  void findPredecessors(const Function &function);
  void search(const Function &function);

  std::vector<Block *> edges;
  std::vector<std::uint32_t> firstEdge;
  std::vector<Block *> reversePost;
  std::vector<Block *> preorder;
  std::vector<std::uint32_t> preorderNumber; // By block id.
  std::vector<std::uint32_t> searchParent;   // By preorder number.
  std::vector<std::uint32_t> scratch;
};

/// The dominator tree, by the algorithm of Lengauer and Tarjan.
class Dominators {
public:
  explicit Dominators(const ControlFlow &graph);

  /// The nearest other block on every path to \p block; null for the entry or an unreachable block.
  Block *immediateDominator(const Block &block) const { return nodes[block.id].parent; }

  /// Whether every path from the entry to \p below passes through \p above. O(1). A block dominates
  /// itself, and every block dominates an unreachable one.
  bool dominates(const Block &above, const Block &below) const {
    const Node &outer = nodes[above.id], &inner = nodes[below.id];
    return inner.size == 0 || inner.position - outer.position < outer.size;
  }

private:
  /// A subtree is a range of positions in a preorder walk of the tree.
  struct Node {
    Block *parent = nullptr;
    std::uint32_t position = 0, size = 0;
  };

  /// The algorithm's state for one block. Blocks are known by their preorder numbers here.
  struct Vertex {
    std::uint32_t semidominator, best, ancestor, dominator, bucket, nextInBucket;
  };

  std::uint32_t lowestOnPath(std::uint32_t vertex);
  void findDominators(const ControlFlow &graph);
  void numberTree(const ControlFlow &graph);

  std::vector<Node> nodes;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> path;
};

/// These two are good until Function::forgetAnalyses(), which adding or placing blocks calls.
const ControlFlow &controlFlowOf(const Function &function);
const Dominators &dominatorsOf(const Function &function);

} // namespace dagwood::ir
