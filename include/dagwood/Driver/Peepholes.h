/// \file
/// The row of the pass table that gives each target its own last improvements.
#pragma once

#include "dagwood/Driver/Targets.h"

namespace dagwood {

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
