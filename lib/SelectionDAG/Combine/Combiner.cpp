/// \file
/// The worklist. A node is on it if it is new, or if something that a rule could see has changed.
#include "Fragments.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Legalizer.h"

#include <algorithm>

namespace dagwood {
namespace {

/// For one opcode, rules are tried in this order.
RuleIndex<CombineRule> collectRules(Phase phase) {
  RuleIndex<CombineRule> index;
  auto isDue = [&](const CombineRule &row) {
    return phase == Phase::Always || row.phase == Phase::Always || row.phase == phase;
  };
  auto add = [&](CombineRules family) {
    for (const CombineRule &row : family)
      if (isDue(row))
        index.add({&row, 1});
  };
  add(algebraRules());
  add(chainRules());
  add(forwardingRules());
  add(loadRules());
  add(shiftRules());
  add(extensionRules());
  add(comparisonRules());
  add(selectRules());
  add(knownBitsRules());
  add(carryRules());
  add(sharedSelectRules());
  add(selectOfLoadsRules());
  add(divisionRules());
  add(floatRules());
  add(restoringRules());
  for (CombineRules family : {vectorAlgebraRules(), laneRules(), maskRules(), narrowingRules(),
                              chainRules(), forwardingRules(), divisionRules()})
    for (const CombineRule &row : family)
      if (isDue(row))
        index.addForVectors({&row, 1});
  return index;
}

const RuleIndex<CombineRule> &rulesFor(Phase phase) {
  static const RuleIndex<CombineRule> before = collectRules(Phase::BeforeLegalization);
  static const RuleIndex<CombineRule> after = collectRules(Phase::AfterLegalization);
  return phase == Phase::BeforeLegalization ? before : after;
}

/// Notices rules that go on firing long after any honest simplification would have ended.
class LoopDetector {
public:
  explicit LoopDetector(std::size_t nodeCount) : allowance(1000 + 50 * nodeCount) {}

  void note(const Rule &rule, const Node &node) {
    constexpr std::size_t Sample = 200;
    if (++firings <= allowance)
      return;
    culprits.insert(rule.name);
    if (firings < allowance + Sample)
      return;
    std::string names;
    for (std::string_view name : culprits)
      names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    failAt(node,
           fmt::format("the combiner does not settle; these rules undo each other: {}", names));
  }

private:
  std::size_t allowance, firings = 0;
  std::set<std::string_view> culprits;
};

} // namespace

Value withOperand(SelectionDAG &dag, Node &node, unsigned index, Value operand) {
  std::array<Value, 3> operands;
  for (unsigned each = 0; each < node.operandCount(); ++each)
    operands[each] = each == index ? operand : node.operand(each);
  return dag.get(node.op(), node.type(), {operands.data(), node.operandCount()}, node.payload());
}

bool Combiner::hasNothingNew() const {
  static const OpSet lateRoots = [] {
    OpSet roots;
    for (unsigned op = 0; op < OpCount; ++op)
      for (const CombineRule *row : rulesFor(Phase::AfterLegalization).at(static_cast<Op>(op)))
        roots[op] = roots[op] || row->phase == Phase::AfterLegalization;
    return roots;
  }();
  return dag.nodes().size() == nodeCountAtEnd && (dag.opsMade() & lateRoots).none();
}

void Combiner::run(Phase phase) { run(phase, rulesFor(phase)); }

void Combiner::run(Phase phase, const RuleIndex<CombineRule> &rules) {
  mustStayLegal = phase == Phase::AfterLegalization;
  // The list is a stack, so this visits operands first: a rule sees operands that are simplified.
  const std::vector<Node *> &sorted = dag.sortTopologically();
  worklist.assign(sorted.rbegin(), sorted.rend());
  for (Node *node : worklist)
    node->isMarked = true;

  LoopDetector loops(worklist.size());
  dag.touched = &touched;
  while (!worklist.empty()) {
    Node &node = *worklist.back();
    worklist.pop_back();
    node.isMarked = false;
    if (node.isDeleted())
      continue;
    std::size_t firstNewNode = dag.nodes().size();
    if (const CombineRule *row = attemptAny(*this, rules, node)) {
      loops.note(row->rule, node);
      enqueueAffected(firstNewNode);
    }
    touched.clear();
  }
  dag.touched = nullptr;
  nodeCountAtEnd = dag.nodes().size();
}

bool Combiner::accepts(unsigned firstNewNode) const {
  return !mustStayLegal ||
         std::all_of(dag.nodes().begin() + firstNewNode, dag.nodes().end(),
                     [&](const Node *node) { return isLegal(dag.lowering(), *node); });
}

void Combiner::enqueue(Node &node) {
  if (!node.isDeleted() && !std::exchange(node.isMarked, true))
    worklist.push_back(&node);
}

void Combiner::enqueueAffected(std::size_t firstNewNode) {
  for (Node *node : touched) {
    // Many rules wait for a value to have one user, or look two nodes deep. A load's chain may come
    // first on the list of uses, so two are enough to find the user of its value.
    unsigned count = 0;
    if (!node->isDeleted() && node->useCount(0) == 1)
      for (auto use = node->uses(); use != use.end() && count++ < 2; ++use)
        enqueue(*(*use).user);
    enqueue(*node);
  }
  for (std::size_t id = dag.nodes().size(); id-- > firstNewNode;)
    enqueue(*dag.nodes()[id]);
}

namespace {

void combineGeneric(Combiner &combiner, const Options &options) {
  if (options.optimizationLevel > 0)
    combiner.run(Phase::BeforeLegalization);
}

/// Most blocks are legal as they are built, and have nothing new to show a second run.
void combineLegal(Combiner &combiner, const Options &options) {
  if (options.optimizationLevel > 0 && !combiner.hasNothingNew())
    combiner.run(Phase::AfterLegalization);
}

RuleList allRules(const Target &) { return collectRules(Phase::Always).rules(); }

} // namespace

extern const Pass Combine1Pass{"combine1", GenericDAG, runs<combineGeneric>, {}, allRules};
extern const Pass Combine2Pass{"combine2", LegalDAG, runs<combineLegal>};

} // namespace dagwood
