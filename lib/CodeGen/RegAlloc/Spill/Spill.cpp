/// \file
/// The pass that runs whichever spiller has been chosen, and the check of all that allocation did.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/CodeGen/RegAlloc/AllocationChecker.h"
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"

namespace dagwood {
namespace {

void spill(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  allocation.spiller(function, allocation, gate);
}

void verifyAllocation(const MachineFunction &function, const AllocationChecker &checker) {
  verifyMachineCode(function, MachineStage::Physical);
  checker.check(function);
}

RuleList spillerRules(const Target &) {
  RuleList rules;
  append(rules, localSpillerRules());
  return rules;
}

constexpr Form Allocated{Form::Scope::Function, prints<dumpFunction>, runs<verifyAllocation>};

} // namespace

extern const Pass SpillPass{"spill", Allocated, runs<spill>, {}, spillerRules};

} // namespace dagwood
