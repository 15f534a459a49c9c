/// \file
/// The passes that tune loops and finished code, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/CodeGen/IntervalSplitting.h"
#include "dagwood/CodeGen/LoadFolding.h"
#include "dagwood/CodeGen/MachineOptimizations.h"
#include "dagwood/Driver/PassContext.h"
#include "dagwood/SelectionDAG/Lowering.h"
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

/// Runs the peepholes of the function's target.
inline void runPeepholes(MachineFunction &function, RuleGate &gate) {
  if (function.target.peepholes.run)
    function.target.peepholes.run(function, gate);
}

/// The peepholes of every target.
inline RuleList peepholeRules() {
  RuleList rules;
  for (const Target &target : targets())
    rules.insert(rules.end(), target.peepholes.rules.begin(), target.peepholes.rules.end());
  return rules;
}

} // namespace dagwood
