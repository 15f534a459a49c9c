/// \file
/// Looks at the graph as it will be after a firing, before anything has moved.
#include "GraphFaults.h"

#include "Slice.h"
#include "dagwood/SelectionDAG/Printer.h"

#include <fmt/core.h>

#include <algorithm>

namespace dagwood::check {
namespace {

/// What a user of \p value will read once \p firing is carried out.
Value moved(const Firing &firing, Value value) {
  for (const Replacement &each : firing.replacements)
    if (each.before == value && each.after)
      return each.after;
  return value;
}

class Preview {
public:
  Preview(const SelectionDAG &dag, const Firing &firing)
      : firing(firing), made(dag.nodes().begin() + firing.firstNewNode, dag.nodes().end()) {
    findDying();
  }

  std::string findFault() const {
    for (const Replacement &each : firing.replacements)
      if (std::string fault = findFaultIn(each); !fault.empty())
        return fault;
    for (Node *node : made)
      if (node->is(Op::Load) && !dying.contains(node) && !usesPrivateSlot(firing, *node) &&
          !takesOverChains(*node))
        return fmt::format("a later store could overtake t{}, whose chain does not replace the old "
                           "load's",
                           node->id());
    if (!keepsVolatileBytes(Op::Load) || !keepsVolatileBytes(Op::Store))
      return "a volatile access is lost, repeated or resized";
    return {};
  }

private:
  void findDying() {
    std::vector<Node *> stack(made.begin(), made.end());
    for (const Replacement &each : firing.replacements)
      stack.push_back(&each.before.node());
    while (!stack.empty()) {
      Node &node = *stack.back();
      stack.pop_back();
      if (isNeeded(node) || !dying.insert(&node).second)
        continue;
      for (const Use &use : node.operands())
        stack.push_back(&use.value.node());
    }
  }

  bool isNeeded(const Node &node) const {
    for (const Replacement &each : firing.replacements)
      if (each.after && &each.after.node() == &node)
        return true;
    for (const Use &use : node.uses())
      if (moved(firing, use.value) == use.value && !dying.contains(use.user))
        return true;
    return false;
  }

  std::string findFaultIn(const Replacement &each) const {
    if (!each.after) {
      for (const Use &use : each.before->uses())
        if (use.value == each.before && !dying.contains(use.user))
          return fmt::format("{} is said to be unused, but t{} uses it", describeValue(each.before),
                             use.user->id());
    } else if (each.before.type() != each.after.type()) {
      return fmt::format("{} changes its type from {} to {}", describeValue(each.before),
                         each.before.type().name(), each.after.type().name());
    } else if (each.before.type() == Chain) {
      if (const Node *lost = findNotBefore(survivorsBefore(each.before), each.after))
        return fmt::format("what came after t{} by way of {} no longer does", lost->id(),
                           describeValue(each.before));
    }
    return {};
  }

  /// The nearest nodes along \p chain that outlive the firing. The solver answers for those that do
  /// not, except under a token factor, which it is not shown.
  NodeSet survivorsBefore(Value chain) const {
    NodeSet survivors, seen;
    for (std::vector<const Node *> stack = {&chain.node()}; !stack.empty();) {
      const Node *node = stack.back();
      stack.pop_back();
      if (node->is(Op::EntryToken) || !seen.insert(node).second)
        continue;
      if (!dying.contains(node) || (chain.is(Op::TokenFactor) && node != &chain.node())) {
        survivors.insert(node);
        continue;
      }
      for (const Use &use : node->operands())
        if (use.value.type() == Chain)
          stack.push_back(&use.value.node());
    }
    return survivors;
  }

  /// One of \p wanted that \p chain will not come after, or null. The nearest are looked at first.
  const Node *findNotBefore(NodeSet wanted, Value chain) const {
    std::vector<const Node *> queue = {&chain.node()};
    NodeSet seen;
    for (std::size_t next = 0; next < queue.size() && !wanted.empty(); ++next) {
      wanted.erase(queue[next]);
      for (const Use &use : queue[next]->operands())
        if (Value earlier = moved(firing, use.value);
            earlier.type() == Chain && seen.insert(&earlier.node()).second)
          queue.push_back(&earlier.node());
    }
    return wanted.empty() ? nullptr : *wanted.begin();
  }

  /// Whether whatever waited for the loads that \p load stands in for will wait for it.
  bool takesOverChains(const Node &load) const {
    bool standsIn = false;
    for (const Replacement &each : firing.replacements) {
      if (!each.before->is(Op::Load))
        continue;
      if (findNotBefore({&load}, moved(firing, each.before->result(1))))
        return false;
      standsIn = true;
    }
    return standsIn;
  }

  /// The legalizer may split a volatile access, so it is the bytes that are counted.
  bool keepsVolatileBytes(Op op) const {
    auto bytesOf = [&](const Node *node) {
      return node->is(op) && node->isVolatile() ? node->memoryType().bytes() : 0;
    };
    unsigned gained = 0, lost = 0;
    for (const Node *node : made)
      gained += bytesOf(node);
    for (const Node *node : dying)
      lost += bytesOf(node);
    return gained == lost;
  }

  const Firing &firing;
  std::span<Node *const> made;
  NodeSet dying;
};

} // namespace

std::string findGraphFault(const SelectionDAG &dag, const Firing &firing) {
  return Preview(dag, firing).findFault();
}

/// Any new cycle passes through a replaced value, and nothing of lower rank leads to one.
bool makesCycle(const Firing &firing) {
  std::uint32_t lowestRank = UINT32_MAX;
  for (const Replacement &each : firing.replacements)
    lowestRank = std::min(lowestRank, each.before->rank);
  NodeSet entered, finished;
  std::vector<std::pair<const Node *, unsigned>> path;
  auto closesLoop = [&](Value value) {
    if (!value || value->rank < lowestRank || finished.contains(&value.node()))
      return false;
    path.emplace_back(&value.node(), 0);
    return !entered.insert(&value.node()).second;
  };
  for (const Replacement &each : firing.replacements) {
    for (closesLoop(each.after); !path.empty();) {
      auto &[node, nextOperand] = path.back();
      if (nextOperand == node->operandCount()) {
        finished.insert(node);
        path.pop_back();
      } else if (closesLoop(moved(firing, node->operand(nextOperand++)))) {
        return true;
      }
    }
  }
  return false;
}

} // namespace dagwood::check
