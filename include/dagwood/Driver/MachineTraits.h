/// \file
/// Tells the passes over IR what they may know about the target, which they cannot include.
#pragma once

#include "dagwood/Driver/PassContext.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/Target.h"
#include "dagwood/Transforms/PrepareBlocks.h"

namespace dagwood {

/// Runs a pass from IR to IR that wants to know about the machine.
template <void (*Run)(ir::Function &, RuleGate &, const ir::MachineTraits &)>
void withTraits(PassContext &context) {
  const Lowering &lowering = *context.target.lowering;
  Run(*context.function, context.gate,
      {.scalesIndex = lowering.scalesIndex,
       .registerCount = lowering.classFor(I32).members.size()});
}

} // namespace dagwood
