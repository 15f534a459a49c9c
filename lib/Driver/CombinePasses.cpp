/// \file
/// The two rows of the pass table that run the combiner.
#include "dagwood/Driver/CombinePasses.h"

#include "dagwood/SelectionDAG/Combiner.h"

namespace dagwood {
namespace {

void combine(PassContext &context, Phase phase) {
  if (context.options.optimizationLevel > 0)
    Combiner(context.dag, context.gate, context.observers).run(phase);
}

} // namespace

void combineGenericDAG(PassContext &context) {
  combine(context, Phase::BeforeLegalization);
  context.combinedNodes = context.dag.nodes().size();
}

/// Most blocks are legal as they are built, and have nothing new to show a second run.
void combineLegalDAG(PassContext &context) {
  if (context.dag.nodes().size() != context.combinedNodes || Combiner::hasLateWork(context.dag))
    combine(context, Phase::AfterLegalization);
}

RuleList combinerRules() { return Combiner::rules(); }

} // namespace dagwood
