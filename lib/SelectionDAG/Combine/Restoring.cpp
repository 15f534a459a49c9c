/// \file
/// Takes back rewrites of clang's optimiser that make the IR simpler and the machine code longer.
#include "Rules.h"

namespace dagwood {
namespace {

/// (or (mul x, c << n), (srl (mul x, c), width - n)) -> (fshl (mul x, c), (mul x, c), n)
///
/// The first product is the second one shifted left. Most hash functions multiply and then rotate.
Value restoreRotation(Combiner &combiner, Node &node) {
  if (node.type() != Int && node.type() != combiner.dag.wordType())
    return {};
  for (auto [left, right] : eitherOrder(node)) {
    if (!isWithConstant(left, Op::Mul) || !isShiftByConstant(right, Op::Srl) ||
        amountOf(right) == 0)
      continue;
    Value product = right.operand(0);
    unsigned amount = node.bits() - amountOf(right);
    if (isWithConstant(product, Op::Mul) && product.operand(0) == left.operand(0) &&
        left.operand(1).isConstant(
            static_cast<std::int64_t>(product.operand(1).constant() << amount)))
      return combiner.dag.get(Op::Fshl, node.type(),
                              {product, product, combiner.dag.constant(Int, amount)});
  }
  return {};
}

/// (and (add x, 0xFFFFFFFF), 0xFFFFFFFF) -> (and (add x, -1), 0xFFFFFFFF)
///
/// No bit of a sum depends on a higher bit of its terms. So those above the mask may be copies of
/// the sign, which a short immediate gives for nothing.
Value restoreNegativeTerm(Combiner &combiner, Node &node) {
  Value sum = node.operand(0);
  if (!isWithConstant(node, Op::And) || !isWithConstant(sum, Op::Add) || !sum.hasOneUse() ||
      node.operand(1).isConstant(0))
    return {};
  unsigned width = std::bit_width(node.operand(1).constant());
  std::int64_t term = signExtend(sum.operand(1).constant(), width);
  if (term >= 0 || sum.operand(1).isConstant(term))
    return {};
  return withOperand(combiner.dag, node, 0, combiner.dag.get(Op::Add, sum.operand(0), term));
}

/// (select (setcc<eq> x, c), c, y) -> (select (setcc<eq> x, c), x, y)
///
/// x is in a register already, and c would need one.
Value restoreTestedValue(Combiner &combiner, Node &node) {
  Value test = node.operand(0);
  if (!test.is(Op::SetCC) || !isEquality(test->condition()) || !test.operand(1).isConstant())
    return {};
  unsigned ifEqual = test->condition() == Condition::EQ ? 1 : 2;
  if (node.operand(ifEqual) != test.operand(1) || node.operand(3 - ifEqual).isConstant())
    return {};
  return withOperand(combiner.dag, node, ifEqual, test.operand(0));
}

/// The opposite of \p product, if a factor of it, or of a factor, is a negation that it can drop.
Value withoutNegatedFactor(SelectionDAG &dag, Value product, unsigned depth = 2) {
  if (depth == 0 || !product.is(Op::FMul) || !product.hasOneUse())
    return {};
  for (unsigned index : {0, 1}) {
    Value factor = product.operand(index);
    if (Value opposite =
            factor.is(Op::FNeg) ? factor.operand(0) : withoutNegatedFactor(dag, factor, depth - 1))
      return withOperand(dag, product.node(), index, opposite);
  }
  return {};
}

/// (fadd z, (fmul (fneg x), y)) -> (fsub z, (fmul x, y))
///
/// Rounding to nearest ignores the sign, so the two products are exact opposites.
Value restoreSubtraction(Combiner &combiner, Node &node) {
  for (auto [kept, product] : eitherOrder(node))
    if (Value opposite = withoutNegatedFactor(combiner.dag, product))
      return combiner.dag.get(Op::FSub, kept, opposite);
  return {};
}

constexpr CombineRule Table[] = {
    {{"restore-rotate", "(or (mul x, c << n), (srl (mul x, c), 32 - n)) -> a rotated product"},
     {Op::Or},
     restoreRotation,
     Phase::BeforeLegalization},
    {{"restore-negative-term", "(and (add x, 255), 255) -> (and (add x, -1), 255)"},
     {Op::And},
     restoreNegativeTerm},
    {{"restore-tested-value", "(select (setcc<eq> x, c), c, y) -> (select (setcc<eq> x, c), x, y)"},
     {Op::Select},
     restoreTestedValue},
    {{"restore-subtraction", "(fadd z, (fmul (fneg x), y)) -> (fsub z, (fmul x, y))"},
     {Op::FAdd},
     restoreSubtraction},
};

} // namespace

CombineRules restoringRules() { return Table; }

} // namespace dagwood
