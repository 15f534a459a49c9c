/// \file
/// The PowerPC target: its registers and conventions, and the list of its features.

#include "dagwood/Target/PowerPC/PowerPC.h"

#include "Features.h" // ch03
#include "Registers.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/PowerPC/Platform.h"

namespace dagwood::ppc {
namespace {

constexpr CallingConvention SystemV = {
    .arguments = {.integerRegisters = IntegerArguments,
                  .floatRegisters = FloatArguments,
                  .alignsPairs = true,
                  .stackStart = LinkageBytes,
                  .wideAlignment = 8},
    .results = {.integerRegisters = IntegerArguments, .floatRegisters = FloatArguments},
    .passesStructsByPointer = true,
};

} // namespace

Target makeTarget() {
  Target target(Linux);
  target.registers = {RegisterNames, {{&GPR}}, CalleeSaved, SP, FP};
  target.convention = target.fastConvention = SystemV;
  target.lowering = std::make_shared<Lowering>();
  target.lowering->addLegalType(GPR);

  // Patterns are tried in this order, so those that improve on others come first.
  addIdioms(target);         // ch15
  addTailCalls(target);      // ch15
  addHardening(target);      // ch16
  addMasks(target);          // ch15
  addRotateAndMask(target);  // ch03
  addIntegers(target);       // ch03
  addMemory(target);         // ch03
  addComparisons(target);    // ch03
  addBranches(target);       // ch03
  addSyntax(target);         // ch03
  addFrames(target);         // ch04
  addCalls(target);          // ch05
  addVariadics(target);      // ch05
  addNarrowIntegers(target); // ch06
  addWideIntegers(target);   // ch07
  addFloats(target);         // ch07
  addConversions(target);    // ch07
  addBitOperations(target);  // ch07
  addLongDouble(target);     // ch16
  addAtomics(target);        // ch16
  addBuiltins(target);       // ch16
  addInlineAssembly(target); // ch16
  addSystemABI(target);      // ch16
  addUnwinding(target);      // ch16
  addPeepholes(target);      // ch15
  return target;
}

} // namespace dagwood::ppc
