/// \file
/// The X86 target: its registers, and the list of its features.

#include "Features.h"
#include "FloatInstructions.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/X86/Platform.h"

namespace dagwood::x86 {
namespace {

constexpr std::string_view RegisterNames[] = {
    "%eax",  "%ecx",  "%edx",  "%ebx",  "%esp",  "%ebp",  "%esi",  "%edi",    "%xmm0",
    "%xmm1", "%xmm2", "%xmm3", "%xmm4", "%xmm5", "%xmm6", "%xmm7", "%eflags", "%st(0)"};

template <class Moves>
RegisterClassInfo describe(const RegisterClass &registerClass, const Moves &moves) {
  const auto &family = moves[registerClass.type];
  return {&registerClass, &family.rr, &family.rm, &family.mr};
}

} // namespace

Target makeTarget() {
  Target target(Linux);
  target.registers.names = RegisterNames;
  target.registers.classes = {describe(GR32, MOV),         describe(GR16, MOV),
                              describe(GR8, MOV),          describe(GR32WithByte, MOV),
                              describe(GR16WithByte, MOV), describe(FR32, FMOV),
                              describe(FR64, FMOV)};
  target.registers.calleeSaved = CalleeSaved;
  target.registers.stackPointer = ESP;
  target.registers.framePointer = EBP;

  target.lowering = std::make_shared<Lowering>();
  target.lowering->booleanType = I8;
  target.scalesIndex = true;
  target.lowering->movesMisalignedFloats = true;
  for (const RegisterClass *legal : {&GR8, &GR16, &GR32, &FR32, &FR64})
    target.lowering->addLegalType(*legal);

  addSyntax(target);
  addFrames(target);
  // The patterns of a feature come before those of the features that it refines.
  addTunedPatterns(target);
  addTunedComparisons(target);
  addTailCalls(target);
  addLongDouble(target);
  addAtomics(target);
  addBuiltins(target);
  addInlineAssembly(target);
  addVectors(target);
  addHardening(target);
  addPositionIndependence(target);
  addFloats(target);
  addArithmetic(target);
  addShifts(target);
  addMemory(target);
  addComparisons(target);
  addCalls(target);
  addWideValues(target);
  addPeepholes(target);
  return target;
}

} // namespace dagwood::x86
