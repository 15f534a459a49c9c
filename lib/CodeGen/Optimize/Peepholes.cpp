/// \file
/// Gives a target its turn to improve code that has physical registers and a finished frame.
#include "dagwood/CodeGen/Machine/Forms.h"

#include <algorithm>

namespace dagwood {
namespace {

void runPeepholes(MachineFunction &function, RuleGate &gate) {
  auto isAllowed = [&](const Rule *rule) { return gate.allows(*rule); };
  if (std::ranges::any_of(function.target.peepholes.rules, isAllowed))
    function.target.peepholes.run(function, gate);
}

RuleList peepholesOf(const Target &target) { return target.peepholes.rules; }

} // namespace

extern const Pass PeepholesPass{"peepholes", Finished, runs<runPeepholes>, {}, peepholesOf};

} // namespace dagwood
