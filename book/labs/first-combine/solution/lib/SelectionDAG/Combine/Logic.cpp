/// \file
/// Identities of bitwise logic.
#include "Rules.h"

namespace dagwood {
namespace {

/// (and x, (xor x, -1)) -> 0
///
/// No bit is set both in a value and in its complement.
Value foldComplement(Combiner &combiner, Node &node) {
  for (auto [x, other] : eitherOrder(node))
    if (other.is(Op::Xor) && other.operand(0) == x && other.operand(1).isConstant(-1))
      return combiner.dag.constant(node.type(), 0);
  return {};
}

/// (and x, (or x, y)) -> x, and (or x, (and x, y)) -> x
Value absorb(Combiner &, Node &node) {
  Op dual = node.is(Op::And) ? Op::Or : Op::And;
  for (auto [x, inner] : eitherOrder(node))
    if (inner.is(dual) && (inner.operand(0) == x || inner.operand(1) == x))
      return x;
  return {};
}

/// Whether both operands of \p node are an \p op that dies with it.
bool ownsBoth(const Node &node, Op op) {
  Value left = node.operand(0), right = node.operand(1);
  return left.is(op) && right.is(op) && left.hasOneUse() && right.hasOneUse();
}

/// (or (and x, y), (and x, z)) -> (and x, (or y, z))
///
/// `and` distributes over `or` and `xor`, and `or` distributes over `and`.
Value factor(Combiner &combiner, Node &node) {
  Op inner = node.is(Op::And) ? Op::Or : Op::And;
  if (!ownsBoth(node, inner))
    return {};
  for (auto [x, y] : eitherOrder(node.operand(0).node()))
    for (auto [twin, z] : eitherOrder(node.operand(1).node()))
      if (x == twin)
        return combiner.dag.get(inner, x, combiner.dag.get(node.op(), y, z));
  return {};
}

/// (or (shl x, n), (shl y, n)) -> (shl (or x, y), n)
///
/// Logic treats every bit alike, so it does not matter when they move. A sum carries upwards, so
/// the bits that a right shift drops could have changed the rest.
Value hoistShift(Combiner &combiner, Node &node) {
  Value left = node.operand(0), right = node.operand(1);
  Op shift = left->op();
  bool isLogic = !node.is(Op::Add) && !node.is(Op::Sub);
  bool isRightShift = shift == Op::Srl || shift == Op::Sra;
  if (shift != Op::Shl && !(isLogic && isRightShift))
    return {};
  if (!ownsBoth(node, shift) || left.operand(1) != right.operand(1))
    return {};
  Value unshifted = combiner.dag.get(node.op(), left.operand(0), right.operand(0));
  return combiner.dag.get(shift, unshifted, left.operand(1));
}

constexpr CombineRule Table[] = {
    {{"complement", "(and x, (xor x, -1)) -> 0"}, {Op::And}, foldComplement},
    {{"absorb", "(and x, (or x, y)) -> x"}, {Op::And, Op::Or}, absorb},
    {{"factor", "(or (and x, y), (and x, z)) -> (and x, (or y, z))"},
     {Op::And, Op::Or, Op::Xor},
     factor},
    {{"hoist-shift", "(or (shl x, n), (shl y, n)) -> (shl (or x, y), n)"},
     {Op::And, Op::Or, Op::Xor, Op::Add, Op::Sub},
     hoistShift},
};

} // namespace

CombineRules logicRules() { return Table; }

} // namespace dagwood
