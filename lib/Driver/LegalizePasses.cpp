/// \file
/// The row of the pass table that makes a DAG legal.
#include "dagwood/Driver/LegalizePasses.h"

#include "dagwood/SelectionDAG/Legalizer.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

namespace dagwood {
namespace {

void verifyLegalDAG(PassContext &context) {
  verifyDAG(context.dag);
  for (const Node *node : context.dag.nodes())
    if (!node->isDeleted() && !isLegal(context.dag.lowering(), *node))
      failAt(*node, "this node is not legal after legalization");
}

} // namespace

constexpr Form LegalDAG{Form::Scope::Block,
                        [](PassContext &c, std::string &out) { printDAG(out, c.dag); },
                        verifyLegalDAG};

void legalizeDAG(PassContext &c) { Legalizer(c.dag, c.gate, c.observers).run(); }

RuleList legalizerRules() {
  const LegalizeSteps &steps = legalizeSteps();
  std::vector indexes = {&steps.promote, &steps.expand, &steps.lower};
  for (const Target &target : targets())
    indexes.push_back(&target.lowering->customSteps);
  RuleList rules;
  for (const RuleIndex<LegalizeStep> *index : indexes)
    rules.insert(rules.end(), index->rules().begin(), index->rules().end());
  return rules;
}

} // namespace dagwood
