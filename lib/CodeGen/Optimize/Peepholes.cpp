/// \file
/// Gives a target its turn to improve code that has physical registers and a finished frame.
#include "dagwood/CodeGen/Machine/Forms.h"

namespace dagwood {
namespace {

void runPeepholes(MachineFunction &function, RuleGate &gate) {
  if (function.target.peepholes.run)
    function.target.peepholes.run(function, gate);
}

RuleList peepholesOf(const Target &target) { return target.peepholes.rules; }

} // namespace

extern const Pass PeepholesPass{"peepholes", Finished, runs<runPeepholes>, {}, peepholesOf};

} // namespace dagwood
