/// \file
/// Topological order, and the ranks that keep questions of reachability cheap.
///
/// No node ranks below an operand, so a search for a path to some node can stop at anything that
/// ranks higher. Nodes that are glued together count as one: a path into any of them comes out of
/// all of them.
#include "dagwood/SelectionDAG/SelectionDAG.h"

#include <algorithm>
#include <ranges>

namespace dagwood {
namespace {

/// Calls \p visit for each node that must come after \p node, or together with it.
template <class Visit>
bool allFollowers(const Node &node, Visit visit) {
  for (const Use &use : node.uses())
    if (!visit(*use.user))
      return false;
  Value glue = node.glueOperand();
  return !glue || visit(glue.node());
}

} // namespace

const std::vector<Node *> &SelectionDAG::sortTopologically() {
  if (std::exchange(isSorted, true))
    return sorted;
  ++visitStamp;
  sorted.clear();
  path.assign(1, {rootHandle, 0});
  while (true) {
    auto &[top, nextOperand] = path.back();
    if (nextOperand < top->operandCount()) {
      Node &operand = top->operands()[nextOperand++].value.node();
      if (std::exchange(operand.visitStamp, visitStamp) != visitStamp)
        path.emplace_back(&operand, 0);
      continue;
    }
    top->rank = static_cast<std::uint32_t>(sorted.size());
    if (top == rootHandle)
      return sorted;
    sorted.push_back(top);
    path.pop_back();
  }
}

// Each node was made after its operands. So going backwards meets every user before what it uses,
// and what is left is in order with no search.
void SelectionDAG::finishBuilding() {
  sorted.clear();
  rootHandle->rank = static_cast<std::uint32_t>(allNodes.size());
  for (Node *node : std::views::reverse(allNodes)) {
    if (node == rootHandle || node->deleted)
      continue;
    if (node->isUnused() && !node->is(Op::EntryToken)) {
      erase(*node);
      continue;
    }
    node->rank = node->id();
    sorted.push_back(node);
  }
  std::ranges::reverse(sorted);
  isSorted = true;
}

void SelectionDAG::raiseRank(Node &node, std::uint32_t rank) {
  auto raise = [&](Node &follower) {
    if (follower.rank < rank) {
      follower.rank = rank;
      stack.push_back(&follower);
    }
    return true;
  };
  stack.clear();
  raise(node);
  while (!stack.empty()) {
    const Node &raised = *stack.back();
    stack.pop_back();
    allFollowers(raised, raise);
  }
}

// The search goes forwards, from the group to what uses it. The nodes that it visits are just those
// whose ranks must rise if the group does merge, so the one budget bounds the repair as well.
bool SelectionDAG::canMerge(List<Node *> group) {
  constexpr unsigned Budget = 256;
  auto isMember = [&](const Node &node) { return std::ranges::count(group, &node) > 0; };
  std::uint32_t highest = 0;
  for (const Node *member : group)
    highest = std::max(highest, member->rank);

  ++visitStamp;
  stack.assign(group.begin(), group.end());
  for (unsigned steps = 0; !stack.empty();) {
    const Node &from = *stack.back();
    stack.pop_back();
    bool isSafe = allFollowers(from, [&](Node &follower) {
      ++searchSteps;
      if (isMember(follower))
        return isMember(from);
      if (follower.rank <= highest && std::exchange(follower.visitStamp, visitStamp) != visitStamp)
        stack.push_back(&follower);
      return ++steps < Budget;
    });
    if (!isSafe)
      return false;
  }
  return true;
}

} // namespace dagwood
