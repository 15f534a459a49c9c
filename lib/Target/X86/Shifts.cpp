/// \file
/// Patterns for shifts, rotations, byte swaps and bit counts.
///
/// The machine reads only the low five bits of an amount.

#include "Patterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

Value emitShift(SelectionDAG &dag, const ByWidth<Shift> &rows, Value value, Value amount) {
  const Shift &family = rows[value.type()];
  if (amount.isConstant())
    return dag.machine(family.ri, {value, immediate(amount.constant() & 31)});
  return dag.machine(family.rc, {value, bareAmount(amount)});
}

Value selectShift(Selector &selector, Node &node) {
  const ByWidth<Shift> &rows = node.is(Op::Shl) ? SHL : node.is(Op::Srl) ? SHR : SAR;
  return emitShift(selector.dag, rows, node.operand(0), node.operand(1));
}

Value selectFunnelShift(Selector &selector, Node &node) {
  bool isLeft = node.is(Op::Fshl);
  Value kept = node.operand(isLeft ? 0 : 1);
  Value filler = node.operand(isLeft ? 1 : 0);
  Value amount = node.operand(2);
  if (kept == filler)
    return emitShift(selector.dag, isLeft ? ROL : ROR, kept, amount);
  const DoubleShift &family = isLeft ? SHLD : SHRD;
  if (amount.isConstant())
    return selector.emit(family.rri, {kept, filler, immediate(amount.constant() & 31)});
  return selector.emit(family.rrc, {kept, filler, bareAmount(amount)});
}

Value selectByteSwap(Selector &selector, Node &node) {
  if (node.type() == I16)
    return selector.emit(ROL.i16.ri, {node.operand(0), immediate(8)});
  return selector.emit(BSWAP, {node.operand(0)});
}

/// The position of the bit that \p scan finds in \p value, or \p ifZero.
Value emitScan(Selector &selector, const Convert &scan, Value value, int ifZero) {
  Value fallback = selector.dag.constant(I32, ifZero);
  Node &position = selector.dag.machine(scan.rr, {value}, {.givesGlue = true});
  return selector.dag.machine(CMOVrr, {Value(position), fallback, MachineOperand::condition(Cc::E)},
                              {.glue = position.resultOfType(Glue)});
}

/// The leading zeros are 31 less the position of the top bit, which is that position xor 31.
Value selectZeroCount(Selector &selector, Node &node) {
  if (node.is(Op::Cttz))
    return emitScan(selector, BSF, node.operand(0), 32);
  return selector.emit(XOR.i32.ri,
                       {emitScan(selector, BSR, node.operand(0), 32 ^ 31), immediate(31)});
}

/// The narrow types have rotations, though they lack the other funnel shifts.
Value lowerNarrowRotation(Legalizer &legalizer, Node &node) {
  if ((node.type() != I8 && node.type() != I16) || node.operand(0) != node.operand(1))
    return {};
  return emitShift(legalizer.dag, node.is(Op::Fshl) ? ROL : ROR, node.operand(0), node.operand(2));
}

constexpr Pattern Patterns[] = {
    {required("x86-shift", "a shift -> shl, shr or sar"), {Op::Shl, Op::Srl, Op::Sra}, selectShift},
    {required("x86-funnel-shift", "a funnel shift -> rol, ror, shld or shrd"),
     {Op::Fshl, Op::Fshr},
     selectFunnelShift},
    {required("x86-byte-swap", "(bswap) -> bswap or rol"), {Op::Bswap}, selectByteSwap},
    {required("x86-zero-count", "ctlz or cttz -> bsr or bsf, and cmov for zero"),
     {Op::Ctlz, Op::Cttz},
     selectZeroCount},
};

constexpr LegalizeStep Steps[] = {
    {{"x86-narrow-rotation", "a rotation of 8 or 16 bits -> rol or ror"},
     {Op::Fshl, Op::Fshr},
     lowerNarrowRotation},
};

} // namespace

Value bareAmount(Value amount) {
  auto isExtended = [&] { return amount.is(Op::ZeroExtend) || amount.is(Op::AnyExtend); };
  if (isExtended())
    amount = amount.operand(0);
  if (amount.is(Op::And) && amount.operand(1).isConstant() &&
      (amount.operand(1).constant() & 31) == 31)
    amount = amount.operand(0);
  return isExtended() ? amount.operand(0) : amount;
}

void addShifts(Target &target) {
  Lowering &lowering = *target.lowering;
  lowering.setAction({Op::Fshl, Op::Fshr}, {I8, I16}, Action::Expand);
  lowering.setAction({Op::Ctlz, Op::Cttz, Op::Ctpop}, {I8, I16}, Action::Promote);
  lowering.setAction({Op::Ctpop}, {I32}, Action::Expand);
  lowering.patterns.add(Patterns);
  lowering.customSteps.add(Steps);
}

} // namespace dagwood::x86
