/// \file
/// Prints a firing as a small diff: the nodes replaced, the nodes made, and which is which.
#include "dagwood/Inspect/Trace.h"

#include "dagwood/SelectionDAG/Printer.h"

#include <algorithm>

namespace dagwood {

void RuleTracer::beforeRewrite(SelectionDAG &dag, const Firing &firing) {
  std::string number =
      firing.rule.isRequired ? "" : fmt::format("#{} ", gate.optionalFiringCount());
  out += fmt::format("{}{} in {}\n", number, firing.rule.name, describeBlock(dag));

  std::vector<const Node *> before = {&firing.root};
  std::vector<Value> after;
  std::string moves;
  for (const Replacement &each : firing.replacements) {
    if (std::ranges::count(before, &each.before.node()) == 0)
      before.push_back(&each.before.node());
    after.push_back(each.after);
    moves += fmt::format("{}t{}{} -> {}", moves.empty() ? "" : ", ", each.before->id(),
                         each.before.result() ? fmt::format(":{}", each.before.result()) : "",
                         each.after ? describeValue(each.after) : "unused");
  }
  for (const Node *node : before)
    out += fmt::format("  before: {}\n", describeNode(*node, &dag.target()));
  for (const Node *node : nodesBelow(dag, after, firing.firstNewNode))
    if (!node->is(Op::Constant))
      out += fmt::format("  after:  {}\n", describeNode(*node, &dag.target()));
  out += fmt::format("  so:     {}\n", moves);
}

} // namespace dagwood
