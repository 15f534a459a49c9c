/// \file
/// Nodes with two results: sums with their carries, and whole products.
///
/// Which result a value is matters as much as which node. Value::is() tests both.
#include "Rules.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {
namespace {

Value replaceBoth(Combiner &combiner, Node &node, Op op, List<Value> operands) {
  Node &other = combiner.dag.node(op, {node.type(0), node.type(1)}, operands);
  return combiner.combineTo(node, {other.result(0), other.result(1)});
}

bool isKnownZero(const SelectionDAG &dag, Value value) {
  return maskedValueIsZero(dag, value, lowBits(value.bits()));
}

/// (uaddo c, x) -> (uaddo x, c)
Value moveConstantRight(Combiner &combiner, Node &node) {
  if (!node.operand(0).isConstant() || node.operand(1).isConstant())
    return {};
  std::array operands = {node.operand(1), node.operand(0), node.operand(node.operandCount() - 1)};
  return replaceBoth(combiner, node, node.op(), {operands.data(), node.operandCount()});
}

/// (uaddo x, y) -> (add x, y), and (umul_lohi x, y) -> (mul x, y), if the second result is unused.
Value dropUnusedResult(Combiner &combiner, Node &node) {
  if (node.useCount(1) > 0)
    return {};
  Op plain = node.is(Op::UAddO) ? Op::Add : node.is(Op::USubO) ? Op::Sub : Op::Mul;
  return combiner.combineTo(node,
                            {combiner.dag.get(plain, node.operand(0), node.operand(1)), Value()});
}

/// (uaddo x, 0) -> x with no carry, and (usubo x, 0) -> x with no borrow.
///
/// These are the low halves of a two-word operation, so the high halves then lose their carry too.
Value foldCarryFree(Combiner &combiner, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (!isKnownZero(combiner.dag, y)) {
    if (node.is(Op::USubO) || !isKnownZero(combiner.dag, x))
      return {};
    x = y;
  }
  return combiner.combineTo(node, {x, combiner.dag.constant(node.type(1), 0)});
}

/// (addcarry x, y, 0) -> (uaddo x, y)
Value dropZeroCarry(Combiner &combiner, Node &node) {
  if (!node.operand(2).isConstant(0))
    return {};
  return replaceBoth(combiner, node, node.is(Op::AddCarry) ? Op::UAddO : Op::USubO,
                     {node.operand(0), node.operand(1)});
}

/// (umul_lohi x, 0) -> 0, 0
Value foldZeroProduct(Combiner &combiner, Node &node) {
  Value zero = node.operand(1);
  return zero.isConstant(0) ? combiner.combineTo(node, {zero, zero}) : Value();
}

/// A branch or a select does as well with the comparison, which it can fuse with.
bool isUsedAsNumber(const Node &test) {
  const Node &user = *(*test.uses()).user;
  return !user.is(Op::BrCond) && !user.is(Op::Select);
}

/// A sum that has to be promoted carries into its spare bits, and not out of its register.
bool hasFlag(const Combiner &combiner, ValueType type) {
  return type.bits() >= Int.bits() || combiner.dag.lowering().isLegal(type);
}

/// (setcc<ult> (add a, b), b) -> the carry of (uaddo a, b), whose sum replaces the add.
///
/// A sum is less than one of its operands just when it has wrapped around.
Value formAddWithCarry(Combiner &combiner, Node &test) {
  if (test.condition() != Condition::ULT && test.condition() != Condition::UGT)
    return {};
  auto [sum, operand] = eitherOrder(test)[test.condition() == Condition::ULT ? 0 : 1];
  if (!(sum.is(Op::Add) || sum.is(Op::UAddO)) || !hasFlag(combiner, sum.type()) ||
      (sum.operand(0) != operand && sum.operand(1) != operand) || !isUsedAsNumber(test))
    return {};
  Node &both =
      combiner.dag.node(Op::UAddO, {sum.type(), test.type()}, {sum.operand(0), sum.operand(1)});
  combiner.combineTo(test, {both.result(1)});
  combiner.replace(sum, both.result(0));
  return test;
}

/// (setcc<ult> a, b) -> the borrow of (usubo a, b), if (sub a, b) is computed too.
Value formSubtractWithBorrow(Combiner &combiner, Node &test) {
  constexpr unsigned UsesToSearch = 8;
  if (test.condition() != Condition::ULT && test.condition() != Condition::UGT)
    return {};
  auto [a, b] = eitherOrder(test)[test.condition() == Condition::ULT ? 0 : 1];
  if (!hasFlag(combiner, a.type()) || !isUsedAsNumber(test))
    return {};
  unsigned searched = 0;
  for (const Use &use : a->uses()) {
    Node &difference = *use.user;
    if (difference.is(Op::Sub) && difference.operand(0) == a && difference.operand(1) == b) {
      Node &both = combiner.dag.node(Op::USubO, {a.type(), test.type()}, {a, b});
      combiner.replace(difference, both.result(0));
      return both.result(1);
    }
    if (++searched == UsesToSearch)
      break;
  }
  return {};
}

/// The carry that \p value is, perhaps zero-extended, or nothing.
Value asCarry(Value value) {
  Value inner = value.is(Op::ZeroExtend) ? value.operand(0) : value;
  return isCarry(inner) ? inner : Value();
}

/// (add x, carry) -> (addcarry x, 0, carry), and (sub x, borrow) -> (subcarry x, 0, borrow)
Value formCarryIn(Combiner &combiner, Node &node) {
  Value x = node.operand(0), carry = asCarry(node.operand(1));
  if (!carry && node.is(Op::Add)) {
    carry = asCarry(x);
    x = node.operand(1);
  }
  if (!carry || !hasFlag(combiner, node.type()))
    return {};
  return combiner.dag.node(node.is(Op::Add) ? Op::AddCarry : Op::SubCarry,
                           {node.type(), carry.type()},
                           {x, combiner.dag.constant(node.type(), 0), carry});
}

/// Whether \p value is the sum of its node's two operands. The carry of a `uaddo` is not.
bool isSum(Value value) { return value.is(Op::Add) || value.is(Op::UAddO, 0); }

/// (addcarry (add x, y), 0, c) -> (addcarry x, y, c), if the outer carry is unused.
///
/// The sums agree. The carries need not: the inner addition may have carried already.
Value foldAddIntoAddCarry(Combiner &combiner, Node &node) {
  Value sum = node.operand(0);
  if (!isSum(sum) || !node.operand(1).isConstant(0) || node.useCount(1) > 0)
    return {};
  Node &merged = combiner.dag.node(Op::AddCarry, {node.type(0), node.type(1)},
                                   {sum.operand(0), sum.operand(1), node.operand(2)});
  return combiner.combineTo(node, {merged, Value()});
}

/// (subcarry (sub x, y), 0, c) -> (subcarry x, y, c), if the outer borrow is unused.
Value foldSubIntoSubCarry(Combiner &combiner, Node &node) {
  Value difference = node.operand(0);
  if (!difference.is(Op::Sub) || !node.operand(1).isConstant(0) || node.useCount(1) > 0)
    return {};
  Node &merged = combiner.dag.node(Op::SubCarry, {node.type(0), node.type(1)},
                                   {difference.operand(0), difference.operand(1), node.operand(2)});
  return combiner.combineTo(node, {merged, Value()});
}

constexpr CombineRule Table[] = {
    {{"carry-constant-to-right", "(uaddo c, x) -> (uaddo x, c)"},
     {Op::UAddO, Op::AddCarry, Op::UMulLoHi, Op::SMulLoHi},
     moveConstantRight},
    {{"unused-second-result", "(uaddo x, y) -> (add x, y), if the carry is unused"},
     {Op::UAddO, Op::USubO, Op::UMulLoHi, Op::SMulLoHi},
     dropUnusedResult},
    {{"carry-free-add", "(uaddo x, 0) -> x, with no carry", 23720},
     {Op::UAddO, Op::USubO},
     foldCarryFree},
    {{"zero-carry-in", "(addcarry x, y, 0) -> (uaddo x, y)"},
     {Op::AddCarry, Op::SubCarry},
     dropZeroCarry},
    {{"zero-product", "(umul_lohi x, 0) -> 0, 0"}, {Op::UMulLoHi, Op::SMulLoHi}, foldZeroProduct},
    {{"form-uaddo", "(setcc<ult> (add a, b), b) -> the carry of (uaddo a, b)"},
     {Op::SetCC},
     formAddWithCarry},
    {{"form-usubo", "(setcc<ult> a, b) -> the borrow of (usubo a, b)"},
     {Op::SetCC},
     formSubtractWithBorrow},
    {{"form-addcarry", "(add x, carry) -> (addcarry x, 0, carry)"},
     {Op::Add, Op::Sub},
     formCarryIn},
    {{"add-into-addcarry", "(addcarry (add x, y), 0, c) -> (addcarry x, y, c)", Rule::Later},
     {Op::AddCarry},
     foldAddIntoAddCarry},
    {{"sub-into-subcarry", "(subcarry (sub x, y), 0, c) -> (subcarry x, y, c)"},
     {Op::SubCarry},
     foldSubIntoSubCarry},
};

} // namespace

CombineRules carryRules() { return Table; }

} // namespace dagwood
