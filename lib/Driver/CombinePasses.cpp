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

void combineGenericDAG(PassContext &context) { combine(context, Phase::BeforeLegalization); }

void combineLegalDAG(PassContext &context) { combine(context, Phase::AfterLegalization); }

RuleList combinerRules() { return Combiner::rules(); }

} // namespace dagwood
