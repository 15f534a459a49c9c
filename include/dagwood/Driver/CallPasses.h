/// \file
/// The pass that takes calls apart, in the shape that a row of the pass table has.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Takes apart the calls of the block at hand.
void lowerDAGCalls(PassContext &context);
/// Its steps.
RuleList callRules();

} // namespace dagwood
