/// \file
/// Comparisons, booleans and the branches that test them.
#include "Rules.h"

namespace dagwood {
namespace {

bool isZeroOrOne(Value value) { return value.isConstant() && value.constant() <= 1; }

/// If \p isMasked, only the lowest bit of \p value matters.
Truth findBoolean(Value value, bool isMasked, unsigned depth) {
  constexpr unsigned MaxDepth = 8;
  auto below = [&](bool masks, bool inverts) {
    Truth truth = depth < MaxDepth ? findBoolean(value.operand(0), masks, depth + 1) : Truth();
    truth.isInverted ^= inverts;
    return truth;
  };
  if (value.is(Op::SetCC)) {
    if (!isEquality(value->condition()) || !isZeroOrOne(value.operand(1)))
      return {value};
    bool asksIfFalse = (value->condition() == Condition::EQ) == (value.operand(1).constant() == 0);
    Truth tested = below(false, asksIfFalse);
    return tested.boolean ? tested : Truth{value};
  }
  if (isCarry(value) || (value.is(Op::AssertZext) && value->narrowType() == I1))
    return {value};
  if (value.is(Op::ZeroExtend) || value.is(Op::Truncate) || (isMasked && value.is(Op::AnyExtend)))
    return below(isMasked || value.type() == I1, false);
  if ((value.is(Op::And) || value.is(Op::Xor)) && value.operand(1).isConstant(1))
    return below(isMasked || value.is(Op::And), value.is(Op::Xor));
  return {};
}

/// A branch can undo an inversion for nothing, by exchanging its destinations.
bool onlyFeedsBranch(const Node &node) {
  return node.useCount(0) == 1 && (*node.uses()).user->is(Op::BrCond);
}

/// (setcc c, x) -> (setcc x, c), with the condition mirrored.
Value moveConstantRight(Combiner &combiner, Node &node) {
  if (!node.operand(0).isConstant() || node.operand(1).isConstant())
    return {};
  return combiner.dag.compare(swapped(node.condition()), node.operand(1), node.operand(0));
}

/// (setcc x, x) is known for integers. For floats it is not, because x may be a NaN.
Value compareWithItself(Combiner &combiner, Node &node) {
  if (node.operand(0) != node.operand(1) || isFloat(node.condition()))
    return {};
  return combiner.dag.constant(node.type(), includes(node.condition(), outcome::Equal));
}

/// Nothing is less than the least integer or greater than the greatest, and only 0 is less than 1.
Value compareWithBound(Combiner &combiner, Node &node) {
  Condition condition = node.condition();
  Value x = node.operand(0), bound = node.operand(1);
  if (!bound.isConstant() || isEquality(condition))
    return {};
  std::uint64_t place = bound.constant() ^ (isSigned(condition) ? signBit(bound.bits()) : 0);
  bool asksLess =
      asUnsigned(condition) == Condition::ULT || asUnsigned(condition) == Condition::UGE;
  bool isNegated = includes(condition, outcome::Equal);
  if (place == (asksLess ? 0 : lowBits(bound.bits())))
    return combiner.dag.constant(node.type(), isNegated);
  if (isSigned(condition) || place != (asksLess ? 1 : 0))
    return {};
  return combiner.dag.compare(asksLess != isNegated ? Condition::EQ : Condition::NE, x, 0);
}

/// (setcc<eq> (sub x, y), 0) -> (setcc<eq> x, y), and the same for xor.
Value compareOperands(Combiner &combiner, Node &node) {
  Value difference = node.operand(0);
  if (!isEquality(node.condition()) || !node.operand(1).isConstant(0) ||
      !(difference.is(Op::Sub) || difference.is(Op::Xor)) || !difference.hasOneUse())
    return {};
  return combiner.dag.compare(node.condition(), difference.operand(0), difference.operand(1));
}

/// (setcc<ne> boolean, 0) -> boolean, and (setcc<eq> boolean, 0) -> (xor boolean, 1)
Value foldRetestedBoolean(Combiner &combiner, Node &node) {
  auto [boolean, isInverted] = findBoolean(node);
  if (boolean == Value(node) || onlyFeedsBranch(node))
    return {};
  Value same = combiner.dag.zeroResize(boolean, node.type());
  return isInverted ? combiner.dag.get(Op::Xor, same, 1) : same;
}

/// (xor (setcc<cc> x, y), 1) -> (setcc<not cc> x, y)
Value invertComparison(Combiner &combiner, Node &node) {
  Value test = node.operand(0);
  if (!test.is(Op::SetCC) || !test.hasOneUse() || !node.operand(1).isConstant(1) ||
      onlyFeedsBranch(node))
    return {};
  return combiner.dag.compare(inverse(test->condition()), test.operand(0), test.operand(1));
}

/// (brcond (xor (setcc x, y), 1), a, b) -> (brcond (setcc x, y), b, a)
///
/// Selection fuses a comparison with the branch that uses it directly. With anything in between,
/// the boolean has to be put in a register and tested again.
Value branchOnComparison(Combiner &combiner, Node &branch) {
  auto [boolean, isInverted] = findBoolean(branch.operand(1));
  if (!boolean || boolean == branch.operand(1) || boolean.type() != combiner.dag.booleanType())
    return {};
  return combiner.dag.branch(branch.chain(), boolean, branch.destination(isInverted ? 1 : 0),
                             branch.destination(isInverted ? 0 : 1));
}

/// (brcond 1, a, b) -> (br a)
Value branchOnConstant(Combiner &combiner, Node &branch) {
  Value condition = branch.operand(1);
  if (!condition.isConstant())
    return {};
  return combiner.dag.branch(branch.chain(), branch.destination(condition.constant() != 0 ? 0 : 1));
}

constexpr CombineRule Table[] = {
    {{"mirror-compare", "(setcc<lt> c, x) -> (setcc<gt> x, c)"}, {Op::SetCC}, moveConstantRight},
    {{"compare-with-itself", "(setcc<eq> x, x) -> 1"}, {Op::SetCC}, compareWithItself},
    {{"compare-with-bound", "(setcc<ult> x, 0) -> 0"}, {Op::SetCC}, compareWithBound},
    {{"compare-operands", "(setcc<eq> (sub x, y), 0) -> (setcc<eq> x, y)"},
     {Op::SetCC},
     compareOperands},
    {{"retest-boolean", "(setcc<ne> boolean, 0) -> boolean"}, {Op::SetCC}, foldRetestedBoolean},
    {{"invert-compare", "(xor (setcc<lt> x, y), 1) -> (setcc<ge> x, y)"},
     {Op::Xor},
     invertComparison},
    {{"branch-on-compare", "(brcond (xor (setcc x, y), 1), a, b) -> (brcond (setcc x, y), b, a)",
      23632},
     {Op::BrCond},
     branchOnComparison},
    {{"branch-on-constant", "(brcond 1, a, b) -> (br a)"}, {Op::BrCond}, branchOnConstant},
};

} // namespace

Truth findBoolean(Value value) { return findBoolean(value, false, 0); }

CombineRules comparisonRules() { return Table; }

} // namespace dagwood
