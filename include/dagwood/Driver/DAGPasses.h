/// \file
/// The stages of the SelectionDAG, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// A DAG of any types and operations.
extern const Form GenericDAG;
/// A DAG of legal types and operations.
extern const Form LegalDAG; // ch04
/// A DAG of machine nodes.
extern const Form SelectedDAG; // ch03
/// The nodes of a DAG, in their final order.
extern const Form Schedule; // ch03
/// One block of machine instructions.
extern const Form MachineBlockForm; // ch03

/// Starts the machine function, with a register for each value that crosses blocks.
void shareValues(PassContext &context);
/// Builds the DAG of the block at hand.
void buildDAG(PassContext &context);
/// Simplifies it.
void combineGenericDAG(PassContext &context); // ch09
/// Simplifies it again, and keeps it legal.
void combineLegalDAG(PassContext &context); // ch09
/// Makes it legal.
void legalizeDAG(PassContext &context); // ch04
/// Takes its calls apart.
void lowerDAGCalls(PassContext &context); // ch05
/// Selects its instructions.
void selectDAG(PassContext &context); // ch03
/// Orders them.
void scheduleDAG(PassContext &context); // ch03
/// Appends them to the machine block.
void emitDAG(PassContext &context); // ch03
/// Adds the phis and the edges between the finished blocks.
void linkBlocks(PassContext &context); // ch03

/// The generic steps, and every target's own.
RuleList legalizerRules(); // ch04
/// The combiner's rules.
RuleList combinerRules(); // ch09
/// The steps that take calls apart.
RuleList callRules(); // ch05
/// Every target's patterns.
RuleList selectorRules(); // ch03
/// The emitter's rules.
RuleList emitterRules(); // ch03

} // namespace dagwood
