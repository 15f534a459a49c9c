/// \file
/// Shifts by constants, and the masks that pairs of them come to.
#include "Rules.h"

namespace dagwood {
namespace {

/// (shl 0, n) -> 0, and a shift by the width or more, which may give anything, gives 0.
Value foldEmptyShift(Combiner &combiner, Node &node) {
  Value amount = node.operand(1);
  bool isOversized = amount.isConstant() && amount.constant() >= node.bits();
  return isOversized || node.operand(0).isConstant(0) ? combiner.dag.constant(node.type(), 0)
                                                      : Value();
}

/// (shl (shl x, a), b) -> (shl x, a + b)
///
/// Once every bit has gone, a logical shift leaves zeros and an arithmetic one leaves the sign.
Value mergeShifts(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!isShiftByConstant(node, node.op()) || !isShiftByConstant(inner, node.op()))
    return {};
  unsigned total = amountOf(inner) + amountOf(node);
  if (total >= node.bits() && !node.is(Op::Sra))
    return combiner.dag.constant(node.type(), 0);
  return combiner.dag.get(node.op(), inner.operand(0), std::min(total, node.bits() - 1));
}

/// (srl (shl x, n), n) -> (and x, low bits), and (shl (srl x, n), n) -> (and x, high bits)
Value foldRoundTripToMask(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  bool returns = node.is(Op::Srl) ? inner.is(Op::Shl) : inner.is(Op::Srl) || inner.is(Op::Sra);
  if (!returns || !isShiftByConstant(node, node.op()) || inner.operand(1) != node.operand(1) ||
      node.bits() > 64)
    return {};
  SelectionDAG &dag = combiner.dag;
  Value mask = dag.get(node.op(), dag.constant(node.type(), -1), node.operand(1));
  return dag.get(Op::And, inner.operand(0), mask);
}

/// (sra (shl x, n), n) -> (sext_inreg x), for a byte or a half word.
Value foldRoundTripToExtend(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!isShiftByConstant(inner, Op::Shl) || inner.operand(1) != node.operand(1))
    return {};
  ValueType narrow = ValueType::integer(node.bits() - amountOf(inner));
  if (narrow != I8 && narrow != I16)
    return {};
  return combiner.dag.inReg(Op::SignExtendInReg, inner.operand(0), narrow);
}

/// (srl (sra x, n), width - 1) -> (srl x, width - 1)
Value foldSignOfShift(Combiner &combiner, Node &node) {
  if (!node.operand(1).isConstant(node.bits() - 1) || !isShiftByConstant(node.operand(0), Op::Sra))
    return {};
  return withOperand(combiner.dag, node, 0, node.operand(0).operand(0));
}

/// (fshl x, y, 0) -> x, (fshl x, 0, n) -> (shl x, n), (fshl 0, y, n) -> (srl y, width - n)
Value simplifyFunnelShift(Combiner &combiner, Node &node) {
  Value high = node.operand(0), low = node.operand(1);
  if (!node.operand(2).isConstant())
    return {};
  unsigned amount = node.operand(2).constant() % node.bits();
  if (amount == 0)
    return node.is(Op::Fshl) ? high : low;
  unsigned leftwards = node.is(Op::Fshl) ? amount : node.bits() - amount;
  if (low.isConstant(0))
    return combiner.dag.get(Op::Shl, high, leftwards);
  return high.isConstant(0) ? combiner.dag.get(Op::Srl, low, node.bits() - leftwards) : Value();
}

/// (or (shl x, n), (srl x, width - n)) -> (fshl x, x, n)
Value formRotation(Combiner &combiner, Node &node) {
  if (node.type() != Int && node.type() != combiner.dag.wordType())
    return {};
  for (auto [left, right] : eitherOrder(node))
    if (isShiftByConstant(left, Op::Shl) && isShiftByConstant(right, Op::Srl) &&
        left.operand(0) == right.operand(0) && amountOf(left) + amountOf(right) == node.bits())
      return combiner.dag.get(Op::Fshl, node.type(),
                              {left.operand(0), left.operand(0), left.operand(1)});
  return {};
}

constexpr CombineRule Table[] = {
    {{"empty-shift", "(shl x, width or more) -> 0"}, {Op::Shl, Op::Srl, Op::Sra}, foldEmptyShift},
    {{"merge-shifts", "(shl (shl x, a), b) -> (shl x, a + b)"},
     {Op::Shl, Op::Srl, Op::Sra},
     mergeShifts},
    {{"shifts-to-mask", "(srl (shl x, n), n) -> (and x, mask)"},
     {Op::Shl, Op::Srl},
     foldRoundTripToMask},
    {{"shifts-to-sext-inreg", "(sra (shl x, n), n) -> (sext_inreg x)"},
     {Op::Sra},
     foldRoundTripToExtend},
    {{"sign-of-sra", "(srl (sra x, n), width - 1) -> (srl x, width - 1)"},
     {Op::Srl},
     foldSignOfShift},
    {{"funnel-to-shift", "(fshl x, 0, n) -> (shl x, n)"},
     {Op::Fshl, Op::Fshr},
     simplifyFunnelShift},
    {{"form-rotate", "(or (shl x, n), (srl x, 32 - n)) -> (fshl x, x, n)"},
     {Op::Or},
     formRotation,
     Phase::BeforeLegalization},
};

} // namespace

CombineRules shiftRules() { return Table; }

} // namespace dagwood
