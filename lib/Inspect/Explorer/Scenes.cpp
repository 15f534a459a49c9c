/// \file
/// Decides what each picture has to hold.
///
/// Neighbouring steps share a scene for as long as that leaves few gaps in any of them. So nodes
/// mostly stay where they are from one step to the next, and Graphviz is asked less often. In a
/// large DAG, a rewrite is shown with the nodes near it only.
#include "dagwood/Inspect/Explorer.h"

#include <algorithm>

namespace dagwood::explorer {
namespace {

constexpr std::size_t LargestWholeRewrite = 80; ///< In nodes; a larger DAG gives an excerpt.
constexpr std::size_t LargestWholeDAG = 300;    ///< The same, for a step between two passes.
constexpr std::size_t ExcerptSize = 18;         ///< Unless the rewrite itself has more nodes.
constexpr int BusiestCrossing = 6;              ///< The most edges of a node that it goes past.
constexpr int MostEdgesFromLeaf = 12;           ///< More would bury the picture, so none is drawn.

using NodeSet = std::set<int>;

NodeSet nodesAt(const BlockRecord &block, int step) {
  NodeSet nodes;
  for (const auto &[id, node] : block.nodes)
    if (node.life.meets(step, step))
      nodes.insert(nodes.end(), id);
  return nodes;
}

/// What \p step is about, or else the node that comes last in the block.
std::vector<int> focusOf(const BlockRecord &block, int step, const NodeSet &all) {
  if (all.contains(block.steps[step].culprit))
    return {block.steps[step].culprit};
  std::vector<int> focus;
  for (int id : all)
    if (Lifetime life = block.nodes.at(id).life;
        block.steps[step].rule && (life.made == step || life.removed == step))
      focus.push_back(id);
  if (focus.empty())
    focus.push_back(std::ranges::max(all, {}, [&](int id) { return block.nodes.at(id).place; }));
  return focus;
}

/// The focus of \p step, and then the nodes nearest to it. The search stops at a busy node such as
/// the entry token, whose other neighbours have nothing to do with the focus.
NodeSet excerptAt(const BlockRecord &block, int step, const NodeSet &all) {
  std::map<int, int> degrees;
  for (const OperandRecord &edge : block.operands)
    if (edge.life.meets(step, step)) {
      ++degrees[edge.user];
      ++degrees[edge.source];
    }
  std::vector<int> frontier = focusOf(block, step, all);
  NodeSet chosen(frontier.begin(), frontier.end());
  while (!frontier.empty() && chosen.size() < ExcerptSize) {
    NodeSet from(frontier.begin(), frontier.end());
    frontier.clear();
    for (const OperandRecord &edge : block.operands) {
      if (!edge.life.meets(step, step))
        continue;
      int far = from.contains(edge.user)     ? edge.source
                : from.contains(edge.source) ? edge.user
                                             : None;
      if (all.contains(far) && chosen.size() < ExcerptSize && chosen.insert(far).second &&
          degrees[far] <= BusiestCrossing)
        frontier.push_back(far);
    }
  }
  return chosen;
}

/// Whether \p scene can take \p nodes too, given that its sparest step shows \p fewest.
bool hasRoomFor(const Scene &scene, const NodeSet &nodes, std::size_t fewest) {
  auto added = std::ranges::count_if(nodes, [&](int id) { return !scene.boxes.contains(id); });
  return scene.boxes.size() + added <= fewest + fewest / 5;
}

void chooseEdges(const BlockRecord &block, Scene &scene) {
  for (int index = 0; const OperandRecord &edge : block.operands) {
    if (edge.life.meets(scene.firstStep, scene.lastStep) && scene.boxes.contains(edge.user) &&
        scene.boxes.contains(edge.source))
      scene.curves[index];
    ++index;
  }
  std::map<int, int> fanOut;
  for (const auto &[index, curve] : scene.curves)
    ++fanOut[block.operands[index].source];
  std::erase_if(scene.curves, [&](const auto &curve) {
    int source = block.operands[curve.first].source;
    return block.nodes.at(source).operandCount == 0 && fanOut[source] > MostEdgesFromLeaf;
  });
}

} // namespace

void chooseScenes(BlockRecord &block) {
  std::size_t fewest = 0;
  for (int step = 0; step < std::ssize(block.steps); ++step) {
    bool isRewrite = block.steps[step].rule != nullptr;
    NodeSet nodes = nodesAt(block, step);
    bool isExcerpt = nodes.size() > (isRewrite ? LargestWholeRewrite : LargestWholeDAG);
    if (isExcerpt)
      nodes = excerptAt(block, step, nodes);
    fewest = std::min(fewest, nodes.size());
    // The DAG between two passes is what a reader lingers on, so it has a scene of its own.
    bool shares = isRewrite && block.steps[step - 1].rule &&
                  block.scenes.back().isExcerpt == isExcerpt &&
                  hasRoomFor(block.scenes.back(), nodes, fewest);
    if (!shares) {
      block.scenes.push_back({.firstStep = step, .isExcerpt = isExcerpt});
      fewest = nodes.size();
    }
    block.scenes.back().lastStep = step;
    for (int id : nodes)
      block.scenes.back().boxes[id];
  }
  for (Scene &scene : block.scenes)
    chooseEdges(block, scene);
}

} // namespace dagwood::explorer
