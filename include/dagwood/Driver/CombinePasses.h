/// \file
/// The two runs of the combiner, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Simplifies the DAG of the block at hand.
void combineGenericDAG(PassContext &context);
/// Simplifies it again, and keeps it legal.
void combineLegalDAG(PassContext &context);
/// The combiner's rules.
RuleList combinerRules();

} // namespace dagwood
