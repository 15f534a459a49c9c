/// \file
/// Finds a firing's pattern from the graph alone, since a rule does not say what it looked at.
#include "Slice.h"

#include "Claim.h"

#include "dagwood/SelectionDAG/Printer.h"

#include <algorithm>

namespace dagwood::check {
namespace {

/// No rule takes its materials from further down than this.
constexpr unsigned DeepestPattern = 12;
/// No rule builds more nodes than this.
constexpr std::size_t LargestPattern = 1000;

} // namespace

Slice::Slice(const Firing &firing) : firing(firing) {
  for (const Replacement &each : firing.replacements)
    require(each.before.node());
  openWhatWasBuilt(findPaths());
}

Slice::Paths Slice::findPaths() const {
  Paths paths;
  std::vector<const Node *> level(open.begin(), open.end());
  for (const Node *node : level)
    paths[node] = nullptr;
  for (unsigned depth = 0; depth < DeepestPattern; ++depth)
    for (const Node *node : std::exchange(level, {}))
      for (const Use &use : node->operands())
        if (paths.try_emplace(&use.value.node(), node).second && mayLookThrough(use.value.node()))
          level.push_back(&use.value.node());
  return paths;
}

/// A node's id does not tell whether the rule built it, because CSE may have answered with an old
/// twin. What tells is that the old values do not depend on it.
void Slice::openWhatWasBuilt(const Paths &paths) {
  std::vector<const Node *> stack;
  for (const Replacement &each : firing.replacements)
    if (each.after)
      stack.push_back(&each.after.node());
  while (!stack.empty() && !lacksMeaning) {
    const Node &node = *stack.back();
    stack.pop_back();
    if (isOpen(node) || node.is(Op::Constant))
      continue;
    if (auto path = paths.find(&node); path != paths.end()) {
      for (const Node *user = path->second; user; user = paths.at(user))
        require(*user);
    } else if (isNew(node) || hasMeaning(node)) {
      require(node);
      for (const Use &use : node.operands())
        stack.push_back(&use.value.node());
    }
  }
}

/// Arithmetic on floats is slow to reason about, so it is opened only where a rule has reached in.
bool Slice::deepen(unsigned levels) {
  std::size_t size = open.size();
  std::vector<const Node *> level(open.begin(), open.end());
  for (; levels > 0; --levels)
    for (const Node *node : std::exchange(level, {}))
      for (const Use &use : node->operands())
        if (mayLookThrough(use.value.node()) && !isFloatArithmetic(use.value->op()) &&
            open.insert(&use.value.node()).second)
          level.push_back(&use.value.node());
  return open.size() > size;
}

/// Of the stores above a firing only the nearest is opened, and no token factor is. So each old
/// chain is a straight line from one unknown memory, which keeps the model of memory sound.
bool Slice::mayLookThrough(const Node &node) const {
  if (node.is(Op::Store))
    return hasMeaning(node) &&
           std::ranges::any_of(firing.replacements, [&](const Replacement &each) {
             return each.before->operandCount() > 0 && &each.before.operand(0).node() == &node;
           });
  return hasMeaning(node) && node.type() != Chain && !node.is(Op::Constant) &&
         !node.is(Op::Machine);
}

void Slice::require(const Node &node) {
  open.insert(&node);
  lacksMeaning |= !hasMeaning(node) || open.size() > LargestPattern;
}

std::vector<Node *> Slice::sideOf(Value Replacement::*side) const {
  std::vector<Value> roots;
  for (const Replacement &each : firing.replacements)
    roots.push_back(each.*side);
  NodeSet seen;
  return operandsFirst(roots, [&](Node &node) {
    return (isOpen(node) || node.is(Op::Undef)) && seen.insert(&node).second;
  });
}

bool usesPrivateSlot(const Firing &firing, const Node &access) {
  Value base = access.address();
  if (base.is(Op::Add) && base.operand(1).isConstant())
    base = base.operand(0);
  return base.is(Op::FrameIndex) && base->id() >= firing.firstNewNode;
}

} // namespace dagwood::check
