/// \file
/// The PowerPC target: its registers and conventions, and the list of its features.

#include "Features.h"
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
                  .slotBytes = 4,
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
  addIdioms(target);
  addMustTail(target);
  addTailCalls(target);
  addHardening(target);
  addMasks(target);
  addRotateAndMask(target);
  addIntegers(target);
  addMemory(target);
  addComparisons(target);
  addBranches(target);
  addSyntax(target);
  addFrames(target);
  addCalls(target);
  addVariadics(target);
  addNarrowIntegers(target);
  addWideIntegers(target);
  addFloats(target);
  addConversions(target);
  addBitOperations(target);
  addLongDouble(target);
  addAtomics(target);
  addBuiltins(target);
  addPositionIndependence(target);
  addInlineAssembly(target);
  addSystemABI(target);
  addPeepholes(target);
  return target;
}

} // namespace dagwood::ppc
