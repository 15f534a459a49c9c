/// \file
/// Gives a target its turn to mend the places where clang's IR disagrees with the system's own
/// compiler.
#include "dagwood/IR/Pass.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ir {
namespace {

void correctABI(Function &function, const Target &target, RuleGate &gate) {
  if (target.corrections.run)
    target.corrections.run(function, gate);
}

RuleList correctionsOf(const Target &target) { return target.corrections.rules; }

} // namespace

extern const Pass CorrectABIPass{"correct-abi", IRForm, runs<correctABI>, {}, correctionsOf};

} // namespace dagwood::ir
