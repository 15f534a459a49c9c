/// \file
/// The passes that make a DAG, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"
#include "dagwood/Transforms/UnreachableBlocks.h"

namespace dagwood {

/// A DAG of any types and operations.
extern const Form GenericDAG;

/// Starts the machine function, with a register for each value that crosses blocks.
void shareValues(PassContext &context);
/// Builds the DAG of the block at hand.
void buildDAG(PassContext &context);

} // namespace dagwood
