/// \file
/// The RISC-V target: its registers and conventions, and the list of its features.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/RISCV/Platform.h"

namespace dagwood::riscv {
namespace {

constexpr CallingConvention LP64D = {
    .arguments = {.integerRegisters = IntegerArguments,
                  .floatRegisters = FloatArguments,
                  .slotBytes = 8,
                  .wideAlignment = 16},
    .results = {.integerRegisters = IntegerArguments.first(2),
                .floatRegisters = FloatArguments.first(2)},
    .passesStructsByPointer = true,
};

} // namespace

Target makeTarget() {
  Target target(Linux);
  target.registers = {.names = RegisterNames,
                      .classes = {{&X, &MV, &LD, &SD}, {&W, &MV, &LW, &SW}},
                      .calleeSaved = CalleeSaved,
                      .stackPointer = SP,
                      .framePointer = FP};
  target.convention = target.fastConvention = LP64D;
  target.lowering = std::make_shared<Lowering>();
  target.lowering->addLegalType(X);
  target.lowering->addLegalType(W);

  // Patterns are tried in this order. So one for floats can take a node, or decline it, before
  // the one for integers sees it.
  addSyntax(target);
  addFloats(target);
  addIntegers(target);
  addControl(target);
  addMemory(target);
  addFrames(target);
  addCalls(target);
  addVariadics(target);
  return target;
}

} // namespace dagwood::riscv
