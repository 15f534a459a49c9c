/// \file
/// Carries out a rule's replacements.
///
/// No node is deleted until every replacement has been made, so a rule may name them in any order.
#include "dagwood/SelectionDAG/Rewriter.h"

#include "dagwood/IR/Pass.h"
#include "dagwood/SelectionDAG/Printer.h"

#include <utility>

namespace dagwood {

Rewriter::Rewriter(SelectionDAG &dag, RuleGate &gate,
                   const std::vector<RewriteObserver *> &observers)
    : dag(dag), gate(gate), observers(observers) {}

Rewriter::Rewriter(PassContext &context)
    : Rewriter(context.get<SelectionDAG>(), context.gate, context.observers<RewriteObserver>()) {}

void Rewriter::replace(Value before, Value after) { replacements.push_back({before, after}); }

Value Rewriter::combineTo(Node &node, List<Value> values) {
  for (unsigned result = 0; result < values.size(); ++result)
    replace(node.result(result), values[result]);
  return node;
}

void Rewriter::blame(const Rule &rule, const Node &root, const MissingPart &error) {
  fail(error.location, "in the rule '{}', {}\n  the rule was tried on: {}", rule.name, error.what(),
       describeNode(root, nullptr));
}

bool Rewriter::finish(const Rule &rule, Node &root, Value result, unsigned firstNewNode) {
  if (!result || !accepts(firstNewNode))
    replacements.clear();
  else if (result != root.result(0))
    replace(root.result(0), result);
  // CSE may have answered with the very value that was to be replaced.
  std::erase_if(replacements, [](const Replacement &each) { return each.before == each.after; });

  bool fired = !replacements.empty();
  if (fired) {
    gate.record(rule);
    for (RewriteObserver *observer : observers)
      observer->beforeRewrite(dag, {rule, root, replacements, firstNewNode});
    moveUses();
  }
  deleteDeadNodes(firstNewNode);
  if (fired)
    for (RewriteObserver *observer : observers)
      observer->afterRewrite(dag, rule);
  return fired;
}

// A user that changes may become the twin of a node that is being replaced. That node then has
// uses again, so it takes another round.
void Rewriter::moveUses() {
  for (bool hasMoved = true; std::exchange(hasMoved, false);)
    for (const Replacement &replacement : replacements) {
      // An earlier replacement may have merged either node into a twin.
      Value before = SelectionDAG::current(replacement.before);
      Value after = SelectionDAG::current(replacement.after);
      if (after && after != before && !before.isUnused()) {
        dag.replaceUses(before, after);
        hasMoved = true;
      }
    }
}

void Rewriter::deleteDeadNodes(unsigned firstNewNode) {
  for (const Replacement &replacement : replacements)
    dag.deleteIfUnused(SelectionDAG::current(replacement.before).node());
  for (std::size_t id = firstNewNode; id < dag.nodes().size(); ++id)
    dag.deleteIfUnused(*dag.nodes()[id]);
  replacements.clear();
}

} // namespace dagwood
