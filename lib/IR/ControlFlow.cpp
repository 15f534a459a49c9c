/// \file
/// Depth-first search with an explicit stack, and the dominators that follow from it.
///
/// The dominator algorithm is the simple version in Lengauer and Tarjan, "A Fast Algorithm for
/// Finding Dominators in a Flowgraph" (1979). It takes O(E log N) time on every graph.
#include "dagwood/IR/ControlFlow.h"

#include <algorithm>
#include <numeric>

namespace dagwood::ir {
namespace {
constexpr std::uint32_t None = UINT32_MAX;
} // namespace

ControlFlow::ControlFlow(const Function &function) {
  findPredecessors(function);
  search(function);
}

void ControlFlow::findPredecessors(const Function &function) {
  auto forEachDistinctEdge = [&](auto visit) {
    std::vector<std::uint32_t> &lastSource = scratch;
    lastSource.assign(function.blocks.size(), None);
    for (Block *source : function.blocks)
      for (const Block *target : source->successors())
        if (std::exchange(lastSource[target->id], source->id) != source->id)
          visit(source, target->id);
  };

  // A counting sort. Counts go two places up, so that filling leaves each start in its own place.
  firstEdge.assign(function.blocks.size() + 2, 0);
  forEachDistinctEdge([&](Block *, std::uint32_t target) { ++firstEdge[target + 2]; });
  std::partial_sum(firstEdge.begin(), firstEdge.end(), firstEdge.begin());
  edges.resize(firstEdge.back());
  forEachDistinctEdge(
      [&](Block *source, std::uint32_t target) { edges[firstEdge[target + 1]++] = source; });
}

void ControlFlow::search(const Function &function) {
  std::vector<std::uint32_t> &successorsTried = scratch;
  successorsTried.assign(function.blocks.size(), 0);
  preorderNumber.assign(function.blocks.size(), Unreached);
  preorder.clear();
  searchParent.clear();
  reversePost.clear();
  preorder.reserve(function.blocks.size());
  searchParent.reserve(function.blocks.size());
  reversePost.reserve(function.blocks.size());

  auto discover = [&](Block *block, std::uint32_t parent) {
    preorderNumber[block->id] = static_cast<std::uint32_t>(preorder.size());
    preorder.push_back(block);
    searchParent.push_back(parent);
    return preorderNumber[block->id];
  };

  // The chain of parents is the stack.
  for (std::uint32_t current = discover(&function.entry(), None); current != None;) {
    std::span<Block *> successors = preorder[current]->successors();
    if (successorsTried[current] == successors.size()) {
      reversePost.push_back(preorder[current]);
      current = searchParent[current];
      continue;
    }
    // Trying the last successor first puts the first one first in the reversed order.
    Block *successor = successors[successors.size() - ++successorsTried[current]];
    if (!isReachable(*successor))
      current = discover(successor, current);
  }
  std::ranges::reverse(reversePost);
}

Dominators::Dominators(const ControlFlow &graph) {
  findDominators(graph);
  numberTree(graph);
}

/// The vertex with the lowest semidominator between \p vertex and the root of its tree in the
/// forest built so far. The path is compressed on the way.
std::uint32_t Dominators::lowestOnPath(std::uint32_t vertex) {
  if (vertices[vertex].ancestor == None)
    return vertex;
  for (std::uint32_t step = vertex; vertices[vertices[step].ancestor].ancestor != None;
       step = vertices[step].ancestor)
    path.push_back(step);
  for (; !path.empty(); path.pop_back()) {
    Vertex &below = vertices[path.back()];
    const Vertex &above = vertices[below.ancestor];
    if (vertices[above.best].semidominator < vertices[below.best].semidominator)
      below.best = above.best;
    below.ancestor = above.ancestor;
  }
  return vertices[vertex].best;
}

void Dominators::findDominators(const ControlFlow &graph) {
  auto count = static_cast<std::uint32_t>(graph.preorder.size());
  vertices.clear();
  for (std::uint32_t number = 0; number < count; ++number)
    vertices.push_back({number, number, None, 0, None, None});

  for (std::uint32_t number = count - 1; number > 0; --number) {
    Vertex &vertex = vertices[number];
    for (const Block *predecessor : graph.predecessors(*graph.preorder[number]))
      if (graph.isReachable(*predecessor)) {
        const Vertex &lowest = vertices[lowestOnPath(graph.preorderNumber[predecessor->id])];
        vertex.semidominator = std::min(vertex.semidominator, lowest.semidominator);
      }
    vertex.nextInBucket = std::exchange(vertices[vertex.semidominator].bucket, number);

    std::uint32_t parent = vertex.ancestor = graph.searchParent[number];
    for (std::uint32_t waiting = std::exchange(vertices[parent].bucket, None); waiting != None;
         waiting = vertices[waiting].nextInBucket) {
      std::uint32_t lowest = lowestOnPath(waiting);
      vertices[waiting].dominator = vertices[lowest].semidominator < parent ? lowest : parent;
    }
  }

  for (Vertex &vertex : vertices)
    if (vertex.dominator != vertex.semidominator)
      vertex.dominator = vertices[vertex.dominator].dominator;
}

void Dominators::numberTree(const ControlFlow &graph) {
  nodes.assign(graph.preorderNumber.size(), {});
  auto nodeAt = [&](std::size_t number) -> Node & { return nodes[graph.preorder[number]->id]; };

  // A dominator comes before the blocks that it dominates, so a backward sweep adds up the sizes,
  // placing each subtree relative to its parent. A forward sweep makes the positions absolute.
  for (std::size_t number = vertices.size() - 1; number > 0; --number) {
    Node &node = nodeAt(number), &parent = nodeAt(vertices[number].dominator);
    node.parent = graph.preorder[vertices[number].dominator];
    node.position = 1 + parent.size;
    parent.size += ++node.size;
  }
  ++nodeAt(0).size;
  for (std::size_t number = 1; number < vertices.size(); ++number)
    nodeAt(number).position += nodeAt(vertices[number].dominator).position;
}

const ControlFlow &controlFlowOf(const Function &function) {
  if (!function.knownFlow)
    function.knownFlow = std::make_shared<ControlFlow>(function);
  return *function.knownFlow;
}

const Dominators &dominatorsOf(const Function &function) {
  if (!function.knownDominators)
    function.knownDominators = std::make_shared<Dominators>(controlFlowOf(function));
  return *function.knownDominators;
}

} // namespace dagwood::ir
