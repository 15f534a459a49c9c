/// \file
/// After each rewrite, compares the whole DAG with the record. A rule names only what it replaces;
/// comparing also finds what died with that, and what merged into a twin.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/Inspect/Explorer.h"
#include "dagwood/SelectionDAG/Printer.h"

#include <algorithm>

namespace dagwood::explorer {
namespace {

bool isDrawn(const Node &node) { return !node.is(Op::Constant) && !node.is(Op::Handle); }

int idOf(const Node &node) { return isDrawn(node) ? static_cast<int>(node.id()) : None; }

std::string_view kindOf(const Node &node) {
  if (node.is(Op::Machine))
    return "machine";
  return node.operandCount() == 0 ? "leaf" : "generic";
}

} // namespace

void DAGRecorder::beforeRewrite(SelectionDAG &, const Firing &firing) {
  if (record.steps.empty())
    return;
  Step &added = record.steps.emplace_back(Step{pass, &firing.rule});
  for (const Replacement &each : firing.replacements)
    added.replaced.push_back(
        {idOf(each.before.node()), each.after ? idOf(each.after.node()) : None});
  auto root = record.nodes.find(idOf(firing.root));
  rootPlace = root == record.nodes.end() ? firing.root.id() : root->second.place;
}

void DAGRecorder::afterRewrite(SelectionDAG &dag, const Rule &) {
  if (!record.steps.empty())
    compare(dag);
}

void DAGRecorder::finishPass(const SelectionDAG &dag) {
  if (record.firstSize == 0) {
    record.firstSize = std::ranges::count_if(
        dag.nodes(), [](const Node *node) { return !node->isDeleted() && isDrawn(*node); });
    if (record.firstSize > MaxNodes)
      return;
  } else if (record.steps.empty() || !record.steps.back().rule) {
    return;
  }
  record.steps.push_back({pass});
  compare(dag);
}

void DAGRecorder::fail(const SelectionDAG &dag, const Node *culprit) {
  if (record.steps.empty())
    return;
  record.steps.push_back(
      {.pass = pass, .isFailure = true, .culprit = culprit ? idOf(*culprit) : None});
  compare(dag);
}

void DAGRecorder::compare(const SelectionDAG &dag) {
  isLive.resize(dag.nodes().size());
  seen.resize(dag.nodes().size());
  for (const Node *node : dag.nodes()) {
    if (node->isDeleted() || !isDrawn(*node)) {
      if (isLive[node->id()])
        remove(*node);
    } else if (!isLive[node->id()]) {
      add(dag, *node);
    } else {
      for (unsigned index = 0; index < node->operandCount(); ++index)
        if (Seen &last = seen[node->id()][index]; last.value != node->operand(index)) {
          record.operands[last.record].life.removed = step();
          last = addOperand(*node, index);
        }
    }
  }
}

void DAGRecorder::add(const SelectionDAG &dag, const Node &node) {
  isLive[node.id()] = true;
  NodeRecord &added = record.nodes[idOf(node)];
  added.operation = describeOperation(node, &dag.target());
  added.kind = kindOf(node);
  for (unsigned result = 0; result < node.resultCount(); ++result)
    added.types.push_back(node.type(result).name());
  added.operandCount = node.operandCount();
  added.line = listings.lineOf(node.origin);
  added.place = rootPlace.value_or(node.id());
  added.life.made = step();
  for (unsigned index = 0; index < node.operandCount(); ++index)
    seen[node.id()].push_back(addOperand(node, index));
}

void DAGRecorder::remove(const Node &node) {
  isLive[node.id()] = false;
  record.nodes[idOf(node)].life.removed = step();
  for (const Seen &last : seen[node.id()])
    record.operands[last.record].life.removed = step();
}

DAGRecorder::Seen DAGRecorder::addOperand(const Node &user, unsigned index) {
  Value value = user.operand(index);
  record.operands.push_back(
      {idOf(user), index, idOf(value.node()), value.result(), describeValue(value), {step()}});
  return {value, record.operands.size() - 1};
}

void DAGRecorder::noteSchedule(std::span<Node *const> order) {
  if (record.steps.empty())
    return;
  for (const Node *node : order)
    if (isDrawn(*node))
      record.schedule.push_back({idOf(*node), static_cast<bool>(node->glueOperand())});
}

void DAGRecorder::noteInstructions(const SelectionDAG &dag) {
  if (record.steps.empty())
    return;
  std::map<int, std::vector<std::string>> byNode;
  for (const MachineInstruction &instruction : dag.block()) {
    const EmittedNode *node = listings.provenance.nodeOf(instruction);
    dumpInstruction(byNode[node ? static_cast<int>(node->id) : None].emplace_back(), dag.function(),
                    instruction);
  }
  if (byNode.contains(None))
    record.schedule.insert(record.schedule.begin(), ScheduledNode());
  for (ScheduledNode &scheduled : record.schedule)
    scheduled.instructions = std::move(byNode[scheduled.node]);
}

} // namespace dagwood::explorer
