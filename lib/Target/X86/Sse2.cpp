/// \file
/// What SSE2 can do with each vector that fills a register.
///
/// It is far from regular. There is a minimum of unsigned bytes and of signed words, and of nothing
/// else. There is no shift of bytes, and no signed shift of 64-bit lanes.
#include "VectorPatterns.h"

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood::x86 {
namespace {

constexpr ValueType Bytes = fullVector(I8), Words = fullVector(I16), Longs = fullVector(I32),
                    Quads = fullVector(I64);
constexpr ValueType Singles = fullVector(F32), Doubles = fullVector(F64);

void setActions(Lowering &lowering) {
  using enum Op;
  constexpr std::array All = {Bytes, Words, Longs, Quads, Singles, Doubles};
  lowering.setAction({BuildVector, Select, VSelect, ShlEach, SrlEach, SraEach, Abs, Ctpop, Ctlz,
                      Cttz, Bswap, FNeg, FAbs, FMulAdd, FpToUInt, UIntToFp},
                     All, Action::Expand);
  lowering.setAction({InsertElement}, {Bytes, Longs, Quads, Singles, Doubles}, Action::Expand);
  lowering.setAction({SMin, SMax}, {Bytes, Longs, Quads}, Action::Expand);
  lowering.setAction({UMin, UMax}, {Words, Longs, Quads}, Action::Expand);
  lowering.setAction({UAddSat, SAddSat, USubSat, SSubSat, SMulHi}, {Longs, Quads}, Action::Expand);
  lowering.setAction({Shl, Srl, Sra}, {Bytes}, Action::Expand);
  lowering.setAction({Sra}, {Quads}, Action::Expand);
  lowering.setAction({SPack, UPack}, {Longs}, Action::Expand);
  lowering.setAction({UPack}, {Words}, Action::Expand);
  lowering.setAction({Mul, UMulHi, SMulHi}, {Bytes}, Action::Promote);
  lowering.setAction({SDiv, UDiv, SRem, URem, FRem}, All, Action::Scalarize);
  lowering.setAction({UMulHi, SMulHi, FpToSInt, FpToUInt, SIntToFp, UIntToFp}, {Quads},
                     Action::Scalarize);
}

/// A spill slot is aligned only as well as the stack is known to be.
void allowMisalignedSlot(MachineFunction &function, MachineBlock &, MachineInstruction &access) {
  if (function.frame.alignment < VectorBytes && (access.is(MOVAPSrm) || access.is(MOVAPSmr)))
    access.info = access.is(MOVAPSrm) ? &MOVUPSrm : &MOVUPSmr;
}

} // namespace

void addSse2(Target &target) {
  RegisterClassInfo &info = target.registers.classes[VR128.id];
  info = {info.registerClass, &MOVAPSrr, &MOVAPSrm, &MOVAPSmr};
  target.frames.fitOffset = allowMisalignedSlot;

  Lowering &lowering = *target.lowering;
  lowering.addLegalVectors(*info.registerClass);
  setActions(lowering);
  lowering.customSteps.addForVectors(vectorComparisonSteps());
  lowering.patterns.addForVectors(vectorMovePatterns());
  lowering.patterns.addForVectors(vectorArithmeticPatterns());
  lowering.patterns.addForVectors(vectorComparisonPatterns());
  lowering.patterns.addForVectors(shufflePatterns());
}

} // namespace dagwood::x86
