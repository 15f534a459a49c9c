/// \file
/// The passes that leave only what the target has, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"
#include "dagwood/Transforms/LowerSwitch.h"

namespace dagwood {

/// A DAG of legal types and operations.
extern const Form LegalDAG;

/// Makes the DAG of the block at hand legal.
void legalizeDAG(PassContext &context);
/// The generic steps, and every target's own.
RuleList legalizerRules();

} // namespace dagwood
