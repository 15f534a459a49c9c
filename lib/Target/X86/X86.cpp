/// \file
/// The X86 target: its registers, and the list of its features.

#include "Features.h"
#include "FloatInstructions.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/X86/Platform.h"

namespace dagwood::x86 {

void addFeatures(Target &target, std::initializer_list<const RegisterClass *> classes) {
  for (const RegisterClass *each : classes) {
    ValueType type = each->type;
    target.registers.classes.push_back(
        type.isFloat() ? RegisterClassInfo{each, &FMOV[type].rr, &FMOV[type].rm, &FMOV[type].mr}
                       : RegisterClassInfo{each, &MOV[type].rr, &MOV[type].rm, &MOV[type].mr});
    if (!target.lowering->isLegal(type))
      target.lowering->addLegalType(*each);
  }
  target.registers.stackPointer = ESP;
  target.registers.framePointer = EBP;
  target.scalesIndex = true;
  target.lowering->booleanType = I8;
  target.lowering->movesMisalignedFloats = true;

  addSyntax(target);
  addFrames(target);
  // The patterns of a feature come before those of the features that it refines.
  addTunedPatterns(target);
  addTunedComparisons(target);
  addMustTail(target);
  addTailCalls(target);
  addLongDouble(target);
  addAtomics(target);
  addBuiltins(target);
  addInlineAssembly(target);
  addVectors(target);
  addSse2(target);
  addIntrinsics(target);
  addHardening(target);
  addPositionIndependence(target);
  addFloats(target);
  addArithmetic(target);
  addShifts(target);
  addMemory(target);
  addComparisons(target);
  addCalls(target);
  addPeepholes(target);
}

Target makeTarget() {
  Target target(Linux);
  target.lowering = std::make_shared<Lowering>();
  addFeatures(target, {&GR32, &GR16, &GR8, &FR32, &FR64, &VR128, &GR32WithByte, &GR16WithByte});
  target.registers.calleeSaved = CalleeSaved;
  addWideValues(target);
  return target;
}

} // namespace dagwood::x86
