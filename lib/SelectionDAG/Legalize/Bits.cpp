/// \file
/// Counting and swapping bits, minimum, maximum and absolute value, at every width.
#include "Steps.h"

namespace dagwood {
namespace {

Value promoteBitCount(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value wide = legalizer.zeroPromoted(node.operand(0));
  // A one just above the value stops the count of trailing zeros at its width.
  if (node.is(Op::Cttz))
    wide = dag.get(Op::Or, wide, dag.get(Op::Shl, dag.constant(wide.type(), 1), node.bits()));
  Value count = dag.get(node.op(), wide);
  if (node.is(Op::Ctlz))
    count = dag.get(Op::Sub, count, wide.bits() - node.bits());
  return legalizer.promoteTo(node, count);
}

Value promoteByteSwap(Legalizer &legalizer, Node &node) {
  Value swapped = legalizer.dag.get(Op::Bswap, legalizer.promoted(node.operand(0)));
  return legalizer.promoteTo(node,
                             legalizer.dag.get(Op::Srl, swapped, swapped.bits() - node.bits()));
}

Value promoteAbs(Legalizer &legalizer, Node &node) {
  return legalizer.promoteTo(node,
                             legalizer.dag.get(Op::Abs, legalizer.signPromoted(node.operand(0))));
}

constexpr LegalizeStep PromoteTable[] = {
    {required("promote-bit-count", "count in the wide value, without its extra bits"),
     {Op::Ctpop, Op::Ctlz, Op::Cttz},
     promoteBitCount},
    {required("promote-bswap", "swap the wide value and shift it back down"),
     {Op::Bswap},
     promoteByteSwap},
    {required("promote-abs", "sign-extend the operand"), {Op::Abs}, promoteAbs},
    {required("promote-signed-minmax", "sign-extend both operands"),
     {Op::SMin, Op::SMax},
     promoteOperands<&Legalizer::signPromoted>},
    {required("promote-unsigned-minmax", "zero-extend both operands"),
     {Op::UMin, Op::UMax},
     promoteOperands<&Legalizer::zeroPromoted>},
};

/// Zeros are counted in the second half only if the first is all zeros.
Value expandBitCount(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [first, second] = legalizer.expanded(node.operand(0));
  if (node.is(Op::Ctlz))
    std::swap(first, second);
  Value inFirst = dag.get(node.op(), first), inSecond = dag.get(node.op(), second);
  Value count = dag.get(Op::Add, inFirst, inSecond);
  if (!node.is(Op::Ctpop)) {
    Value isEmpty = dag.compare(Condition::EQ, first, 0);
    count = dag.select(isEmpty, dag.get(Op::Add, inSecond, first.bits()), inFirst);
  }
  return legalizer.expandTo(node, {count, dag.constant(count.type(), 0)});
}

Value expandByteSwap(Legalizer &legalizer, Node &node) {
  auto [low, high] = legalizer.expanded(node.operand(0));
  return legalizer.expandTo(
      node, {legalizer.dag.get(Op::Bswap, high), legalizer.dag.get(Op::Bswap, low)});
}

constexpr LegalizeStep ExpandTable[] = {
    {required("expand-bit-count", "count in each half, and put the counts together"),
     {Op::Ctpop, Op::Ctlz, Op::Cttz},
     expandBitCount},
    {required("expand-bswap", "swap the halves, and the bytes of each"),
     {Op::Bswap},
     expandByteSwap},
};

/// Sums neighbouring bits, then pairs, then nibbles. A multiplication adds up the bytes.
Value lowerPopulationCount(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (!dag.lowering().isLegal(node.type()))
    return {};
  Value x = node.operand(0);
  x = dag.get(Op::Sub, x, dag.get(Op::And, dag.get(Op::Srl, x, 1), repeatedByte(0x55)));
  Value evenPairs = dag.get(Op::And, x, repeatedByte(0x33));
  x = dag.get(Op::Add, evenPairs, dag.get(Op::And, dag.get(Op::Srl, x, 2), repeatedByte(0x33)));
  x = dag.get(Op::And, dag.get(Op::Add, x, dag.get(Op::Srl, x, 4)), repeatedByte(0x0F));
  if (x.laneBits() == 8)
    return x;
  return dag.get(Op::Srl, dag.get(Op::Mul, x, repeatedByte(0x01)), x.laneBits() - 8);
}

/// Smearing the highest one downwards leaves zeros only where they led.
Value lowerLeadingZeros(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0);
  for (unsigned distance = 1; distance < x.laneBits(); distance *= 2)
    x = dag.get(Op::Or, x, dag.get(Op::Srl, x, distance));
  return dag.get(Op::Ctpop, dag.get(Op::Xor, x, -1));
}

/// ~x & (x - 1) has ones just where x has trailing zeros.
Value lowerTrailingZeros(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0);
  Value inverted = dag.get(Op::Xor, x, -1);
  Value mask = dag.get(Op::And, inverted, dag.get(Op::Add, x, -1));
  if (!dag.lowering().isLegal(Op::Ctlz, x.type()))
    return dag.get(Op::Ctpop, mask);
  Value width = dag.constant(x.type(), x.bits());
  return dag.get(Op::Sub, width, dag.get(Op::Ctlz, mask));
}

Value lowerByteSwap(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value result;
  for (unsigned from = 0; from < node.bits(); from += 8) {
    Value byte = dag.get(Op::And, dag.get(Op::Srl, node.operand(0), from), 0xFF);
    byte = dag.get(Op::Shl, byte, node.bits() - 8 - from);
    result = result ? dag.get(Op::Or, result, byte) : byte;
  }
  return result;
}

/// The other operand shifts by the width less the amount. That is done in two steps, one of them by
/// a single bit, because an amount of zero would make it a shift by the whole width.
Value lowerFunnelShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  bool isLeft = node.is(Op::Fshl);
  Value kept = node.operand(isLeft ? 0 : 1), other = node.operand(isLeft ? 1 : 0);
  Op forwards = isLeft ? Op::Shl : Op::Srl, backwards = isLeft ? Op::Srl : Op::Shl;
  unsigned bits = node.bits();
  Value amount = std::has_single_bit(bits) ? dag.get(Op::And, node.operand(2), bits - 1)
                                           : dag.get(Op::URem, node.operand(2), bits);
  if (amount.isConstant(0) || bits == 1)
    return kept;
  if (amount.isConstant()) {
    other = dag.get(backwards, other, bits - amount.signedConstant());
  } else {
    Value rest = dag.get(Op::Sub, dag.constant(Int, bits - 1), amount);
    other = dag.get(backwards, dag.get(backwards, other, 1), rest);
  }
  return dag.get(Op::Or, dag.get(forwards, kept, amount), other);
}

Value lowerMinMax(Legalizer &legalizer, Node &node) {
  Condition keepsFirst = node.is(Op::SMin)   ? Condition::SLT
                         : node.is(Op::SMax) ? Condition::SGT
                         : node.is(Op::UMin) ? Condition::ULT
                                             : Condition::UGT;
  Value x = node.operand(0), y = node.operand(1);
  return legalizer.dag.select(legalizer.dag.compare(keepsFirst, x, y), x, y);
}

Value lowerAbs(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value sign = dag.get(Op::Sra, node.operand(0), node.type().laneBits() - 1);
  return dag.get(Op::Sub, dag.get(Op::Xor, node.operand(0), sign), sign);
}

constexpr LegalizeStep LowerTable[] = {
    {required("lower-ctpop", "sum the bits in parallel"), {Op::Ctpop}, lowerPopulationCount},
    {required("lower-ctlz", "smear the top bit down, and count the zeros"),
     {Op::Ctlz},
     lowerLeadingZeros},
    {required("lower-cttz", "count the ones of ~x & (x - 1)"), {Op::Cttz}, lowerTrailingZeros},
    {required("lower-bswap", "shift each byte to its place"), {Op::Bswap}, lowerByteSwap},
    {required("lower-funnel-shift", "two shifts and an or"),
     {Op::Fshl, Op::Fshr},
     lowerFunnelShift},
    {required("lower-minmax", "(smin x, y) -> (select (setcc<slt> x, y), x, y)"),
     {Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     lowerMinMax},
    {required("lower-abs", "(abs x) -> (sub (xor x, sign), sign)"), {Op::Abs}, lowerAbs},
};

} // namespace

Steps promoteBitSteps() { return PromoteTable; }

Steps expandBitSteps() { return ExpandTable; }

Steps lowerBitSteps() { return LowerTable; }

} // namespace dagwood
