/// \file
/// The passes that turn a DAG into instructions, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// A DAG of machine nodes.
extern const Form SelectedDAG;
/// The nodes of a DAG, in their final order.
extern const Form Schedule;
/// One block of machine instructions.
extern const Form MachineBlockForm;
/// Machine code in which each virtual register has one definition.
extern const Form MachineSSA;

/// Selects the instructions of the block at hand.
void selectDAG(PassContext &context);
/// Orders them.
void scheduleDAG(PassContext &context);
/// Appends them to the machine block.
void emitDAG(PassContext &context);
/// Adds the phis and the edges between the finished blocks.
void linkBlocks(PassContext &context);

/// Every target's patterns.
RuleList selectorRules();
/// The emitter's rules.
RuleList emitterRules();

} // namespace dagwood
