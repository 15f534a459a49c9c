/// \file
/// The passes that remove copies and reloads, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/CodeGen/Coalescer.h"
#include "dagwood/CodeGen/LocalSpiller.h"
#include "dagwood/Driver/AllocationPasses.h"

namespace dagwood {

/// Whether the options ask for the local spiller.
inline bool usesLocalSpiller(const Options &options) {
  return options.spiller ? *options.spiller == Options::Spiller::Local
                         : options.optimizationLevel > 0;
}

/// Runs a pass of the register allocator that relies on the local spiller, if that is in use.
template <void (*Run)(MachineFunction &, Allocation &, RuleGate &)>
void forLocalSpiller(PassContext &context) {
  if (usesLocalSpiller(context.options))
    onAllocation<Run>(context);
}

} // namespace dagwood
