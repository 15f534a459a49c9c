/// \file
/// Shifting in halves. Bits cross from one half to the other through a funnel shift.
#include "Steps.h"

namespace dagwood {
namespace {

/// Whether a shift goes past the middle, and choices that depend on that. If the amount is a
/// constant, the choice is made now.
class Distance {
public:
  Distance(SelectionDAG &dag, Value amount, unsigned halfBits)
      : dag(dag), isFar(dag.compare(Condition::NE, dag.get(Op::And, amount, halfBits), 0)) {}

  Value choose(Value ifFar, Value ifNear) const {
    if (isFar.isConstant())
      return isFar.constant() != 0 ? ifFar : ifNear;
    return dag.select(isFar, ifFar, ifNear);
  }

private:
  SelectionDAG &dag;
  Value isFar;
};

/// The bits leave one half, the source, and enter the other.
Value expandShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = legalizer.expanded(node.operand(0));
  Value amount = node.operand(1);
  unsigned bits = low.bits();
  bool isLeft = node.is(Op::Shl);

  Value within = dag.get(Op::And, amount, bits - 1), source = isLeft ? low : high;
  Value shifted = within.isConstant(0) ? source : dag.get(node.op(), source, within);
  Value mixed = dag.get(isLeft ? Op::Fshl : Op::Fshr, low.type(), {high, low, amount});
  Value emptied = node.is(Op::Sra) ? dag.get(Op::Sra, high, bits - 1) : dag.constant(low.type(), 0);

  Distance distance(dag, amount, bits);
  Value left = distance.choose(emptied, shifted), entered = distance.choose(shifted, mixed);
  return legalizer.expandTo(node, isLeft ? Halves{left, entered} : Halves{entered, left});
}

/// Of the four halves, the result draws on three in a row: the upper three, or the lower.
Value expandFunnelShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  Value amount = node.operand(2);
  Distance distance(dag, amount, x.low.bits());
  auto pick = [&](Value upper, Value lower) {
    return node.is(Op::Fshl) ? distance.choose(lower, upper) : distance.choose(upper, lower);
  };
  Value top = pick(x.high, x.low), middle = pick(x.low, y.high), bottom = pick(y.high, y.low);
  return legalizer.expandTo(node, {dag.get(node.op(), top.type(), {middle, bottom, amount}),
                                   dag.get(node.op(), top.type(), {top, middle, amount})});
}

constexpr LegalizeStep Table[] = {
    {required("expand-shift", "shift one half, and funnel its bits into the other"),
     {Op::Shl, Op::Srl, Op::Sra},
     expandShift},
    {required("expand-funnel-shift", "two funnel shifts over three of the four halves"),
     {Op::Fshl, Op::Fshr},
     expandFunnelShift},
};

} // namespace

Steps expandShiftSteps() { return Table; }

} // namespace dagwood
