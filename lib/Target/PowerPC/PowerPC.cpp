/// \file
/// The PowerPC target: its registers and conventions, and the list of its features.

#include "dagwood/Target/PowerPC/PowerPC.h"

#include "Registers.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood::ppc {
namespace {

constexpr std::string_view RegisterNames[] = {
    "r0",  "r1",  "r2",  "r3",  "r4",  "r5",  "r6",  "r7",  "r8",  "r9",  "r10", "r11",
    "r12", "r13", "r14", "r15", "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23",
    "r24", "r25", "r26", "r27", "r28", "r29", "r30", "r31", "f0",  "f1",  "f2",  "f3",
    "f4",  "f5",  "f6",  "f7",  "f8",  "f9",  "f10", "f11", "f12", "f13", "f14", "f15",
    "f16", "f17", "f18", "f19", "f20", "f21", "f22", "f23", "f24", "f25", "f26", "f27",
    "f28", "f29", "f30", "f31", "cr0", "ca",  "lr",  "ctr"};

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
  Target target;
  target.name = "ppc32";
  target.triple = "powerpc-linux-gnu";
  target.dataLayout = "E-m:e-p:32:32-Fn32-i64:64-n32";
  target.architectures = {"powerpc", "ppc", "ppc32"};
  target.isBigEndian = true;
  target.registers = {RegisterNames, {{&GPR}}, CalleeSaved, SP, FP};
  target.convention = target.fastConvention = SystemV;
  target.lowering = std::make_shared<Lowering>();
  target.lowering->addLegalType(GPR);
  return target;
}

} // namespace dagwood::ppc
