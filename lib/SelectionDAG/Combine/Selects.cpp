/// \file
/// Selects that are something simpler. PowerPC has to branch for a select, so this matters most
/// there.
#include "Rules.h"

namespace dagwood {
namespace {

/// (select 1, x, y) -> x, and (select c, x, x) -> x
Value foldDecidedSelect(Combiner &, Node &node) {
  Value condition = node.operand(0);
  if (condition.isConstant())
    return node.operand(condition.constant() != 0 ? 1 : 2);
  return node.operand(1) == node.operand(2) ? node.operand(1) : Value();
}

/// (select (xor c, 1), x, y) -> (select c, y, x)
Value selectOnComparison(Combiner &combiner, Node &node) {
  auto [boolean, isInverted] = findBoolean(node.operand(0));
  if (!boolean || boolean == node.operand(0) || boolean.type() != combiner.dag.booleanType())
    return {};
  return combiner.dag.select(boolean, node.operand(isInverted ? 2 : 1),
                             node.operand(isInverted ? 1 : 2));
}

/// (select c, x, false) -> (and c, x), and (select c, true, x) -> (or c, x): C's && and ||.
Value foldSelectToLogic(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  Value ifTrue = node.operand(1), ifFalse = node.operand(2);
  if (node.type() != I1 || (!ifTrue.isConstant() && !ifFalse.isConstant()))
    return {};
  Value fixed = ifFalse.isConstant() ? ifFalse : ifTrue,
        other = ifFalse.isConstant() ? ifTrue : ifFalse;
  Value condition = dag.anyResize(node.operand(0), I1);
  if (ifFalse.isConstant() == (fixed.constant() != 0))
    condition = dag.get(Op::Xor, condition, 1);
  return dag.get(fixed.constant() != 0 ? Op::Or : Op::And, condition, other);
}

/// (select c, k + 2^n, k) -> (add (shl c, n), k), and (select c, k - 1, k) -> (sub k, c)
Value foldSelectToArithmetic(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  Value base = node.operand(2);
  if (!node.operand(1).isConstant() || !base.isConstant())
    return {};
  std::uint64_t step = (node.operand(1).constant() - base.constant()) & lowBits(node.bits());
  // With both a shift and an addition, nothing would be gained.
  if (step != 1 && step != lowBits(node.bits()) &&
      !(std::has_single_bit(step) && base.isConstant(0)))
    return {};
  Value bit = dag.zeroResize(node.operand(0), node.type());
  if (!std::has_single_bit(step))
    return dag.get(Op::Sub, base, bit);
  return dag.get(Op::Add, dag.get(Op::Shl, bit, std::countr_zero(step)), base);
}

/// (select (setcc<slt> x, 0), k, 0) -> (and (sra x, width - 1), k)
Value foldSelectOnSign(Combiner &combiner, Node &node) {
  Value test = node.operand(0);
  if (!test.is(Op::SetCC) || test.operand(0).type() != node.type())
    return {};
  bool asksNegative = test->condition() == Condition::SLT && test.operand(1).isConstant(0);
  bool asksPositive = test->condition() == Condition::SGT && test.operand(1).isConstant(-1);
  if (!(asksNegative || asksPositive) || !node.operand(asksNegative ? 2 : 1).isConstant(0))
    return {};
  Value sign = combiner.dag.get(Op::Sra, test.operand(0), node.bits() - 1);
  return combiner.dag.get(Op::And, sign, node.operand(asksNegative ? 1 : 2));
}

/// (select (setcc<slt> x, y), x, y) -> (smin x, y), and so on.
Value formMinMax(Combiner &combiner, Node &node) {
  Value test = node.operand(0), x = node.operand(1), y = node.operand(2);
  if (!test.is(Op::SetCC) || isFloat(test->condition()) || isEquality(test->condition()))
    return {};
  bool isMirrored = test.operand(0) == y && test.operand(1) == x;
  if (!isMirrored && (test.operand(0) != x || test.operand(1) != y))
    return {};
  bool keepsLesser = includes(test->condition(), outcome::Less) != isMirrored;
  if (isSigned(test->condition()))
    return combiner.dag.get(keepsLesser ? Op::SMin : Op::SMax, x, y);
  return combiner.dag.get(keepsLesser ? Op::UMin : Op::UMax, x, y);
}

constexpr CombineRule Table[] = {
    {{"decided-select", "(select 1, x, y) -> x"}, {Op::Select}, foldDecidedSelect},
    {{"select-on-compare", "(select (xor c, 1), x, y) -> (select c, y, x)"},
     {Op::Select},
     selectOnComparison},
    {{"select-to-logic", "(select c, x, false) -> (and c, x)"}, {Op::Select}, foldSelectToLogic},
    {{"select-on-sign", "(select (setcc<slt> x, 0), k, 0) -> (and (sra x, 31), k)"},
     {Op::Select},
     foldSelectOnSign,
     Phase::AfterLegalization},
    {{"select-to-arithmetic", "(select c, k + 1, k) -> (add c, k)"},
     {Op::Select},
     foldSelectToArithmetic,
     Phase::AfterLegalization},
    {{"select-to-minmax", "(select (setcc<slt> x, y), x, y) -> (smin x, y)"},
     {Op::Select},
     formMinMax,
     Phase::BeforeLegalization},
};

} // namespace

CombineRules selectRules() { return Table; }

} // namespace dagwood
