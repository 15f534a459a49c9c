/// \file
/// Patterns for shifts, rotations, byte swaps and bit counts.
///
/// The machine reads only the low five bits of an amount, or six for an i64.

#include "Patterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

Input amountFor(Value shifted, Value amount) {
  if (amount.isConstant())
    return MachineOperand::immediate(amount.constant() % (1U << amountBits(shifted.type())));
  return bareAmount(amount, shifted.type());
}

Value emitShift(SelectionDAG &dag, const ByWidth<Shift> &rows, Value value, Value amount) {
  const Shift &family = rows[value.type()];
  return dag.machine(amount.isConstant() ? family.ri : family.rc,
                     {value, amountFor(value, amount)});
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
  const DoubleShift &family = (isLeft ? SHLD : SHRD)[node.type()];
  return selector.emit(amount.isConstant() ? family.rri : family.rrc,
                       {kept, filler, amountFor(kept, amount)});
}

Value selectByteSwap(Selector &selector, Node &node) {
  if (node.type() == I16)
    return selector.emit(ROL.i16.ri, {node.operand(0), immediate(8)});
  return selector.emit(BSWAP[node.type()], {node.operand(0)});
}

/// The position of the bit that \p scan finds in \p value, or \p ifZero.
Value emitScan(Selector &selector, const ByWord<Scan> &scan, Value value, unsigned ifZero) {
  Value fallback = selector.dag.constant(value.type(), ifZero);
  Node &position = selector.dag.machine(scan[value.type()].rr, {value}, {.givesGlue = true});
  return selector.dag.machine(CMOV[value.type()].rr,
                              {Value(position), fallback, MachineOperand::condition(Cc::E)},
                              {.glue = position.resultOfType(Glue)});
}

/// The leading zeros of an i32 are 31 less the position of the top bit, which is that position
/// xor 31.
Value selectZeroCount(Selector &selector, Node &node) {
  if (node.is(Op::Cttz))
    return emitScan(selector, BSF, node.operand(0), node.bits());
  unsigned top = node.bits() - 1;
  return selector.emit(
      XOR[node.type()].ri,
      {emitScan(selector, BSR, node.operand(0), node.bits() ^ top), immediate(top)});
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

Value bareAmount(Value amount, ValueType type) {
  auto isExtended = [&] {
    return amount.is(Op::ZeroExtend) || amount.is(Op::AnyExtend) || amount.is(Op::Truncate);
  };
  if (isExtended())
    amount = amount.operand(0);
  if (amount.is(Op::And) && amount.operand(1).isConstant() &&
      std::countr_one(amount.operand(1).constant()) >= amountBits(type))
    amount = amount.operand(0);
  return isExtended() ? amount.operand(0) : amount;
}

void addShifts(Target &target) {
  Lowering &lowering = *target.lowering;
  lowering.setAction({Op::Fshl, Op::Fshr}, {I8, I16}, Action::Expand);
  lowering.setAction({Op::Ctlz, Op::Cttz, Op::Ctpop}, {I8, I16}, Action::Promote);
  lowering.setAction({Op::Ctpop}, {I32, I64}, Action::Expand);
  lowering.patterns.add(Patterns);
  lowering.customSteps.add(Steps);
}

} // namespace dagwood::x86
