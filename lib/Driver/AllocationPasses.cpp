/// \file
/// The rows of the pass table that allocate registers.
#include "dagwood/Driver/AllocationPasses.h"

#include "dagwood/CodeGen/MachinePrinter.h"
#include "dagwood/CodeGen/MachineVerifier.h"
#include "dagwood/Driver/LocalSpillerPasses.h" // ch12

namespace dagwood {
namespace {

void printCode(PassContext &c, std::string &out) { dumpFunction(out, *c.machine); }
void printIntervals(PassContext &c, std::string &out) {
  dumpAllocation(out, *c.machine, c.allocation);
}

template <MachineStage Stage>
void verify(PassContext &c) {
  verifyMachineCode(*c.machine, Stage);
}

void verifyAllocation(PassContext &c) {
  verify<MachineStage::Physical>(c);
  c.checker.check(*c.machine);
}

} // namespace

constexpr Form WithCopies{Form::Scope::Function, printCode, verify<MachineStage::Copies>};
constexpr Form TwoAddress{Form::Scope::Function, printCode, verify<MachineStage::Tied>};
constexpr Form WithIntervals{Form::Scope::Function, printIntervals, verify<MachineStage::Spilled>};
constexpr Form Allocated{Form::Scope::Function, printCode, verifyAllocation};

void leaveSSA(PassContext &c) {
  if (c.options.verifyEach)
    c.checker.remember(*c.machine);
  onAllocation<removePhis>(c);
}

void spill(PassContext &c) {
  if (usesLocalSpiller(c.options))           // ch12
    return onAllocation<runLocalSpiller>(c); // ch12
  onAllocation<runSimpleSpiller>(c);
}

RuleList spillerRules() {
  RuleList rules;
  rules = localSpillerRules(); // ch12
  return rules;
}

} // namespace dagwood
