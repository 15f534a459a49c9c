/// \file
/// Adding, multiplying and comparing in halves, as at school with digits of a word each.
#include "Steps.h"

namespace dagwood {
namespace {

/// x + y + carry or x - y - carry, with a carry out. There may be no carry in.
Node &withCarry(SelectionDAG &dag, bool adds, Value x, Value y, Value carry = {}) {
  if (!carry)
    return dag.node(adds ? Op::UAddO : Op::USubO, {x.type(), dag.booleanType()}, {x, y});
  return dag.node(adds ? Op::AddCarry : Op::SubCarry, {x.type(), dag.booleanType()}, {x, y, carry});
}

Value expandAdd(Legalizer &legalizer, Node &node) {
  bool adds = node.is(Op::Add) || node.is(Op::UAddO) || node.is(Op::AddCarry);
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  Value carryIn = node.operandCount() == 3 ? node.operand(2) : Value();
  Node &low = withCarry(legalizer.dag, adds, x.low, y.low, carryIn);
  Node &high = withCarry(legalizer.dag, adds, x.high, y.high, low.result(1));
  if (node.resultCount() == 2)
    legalizer.replace(node.result(1), high.result(1));
  return legalizer.expandTo(node, {low, high});
}

Halves wholeProduct(SelectionDAG &dag, Value x, Value y) {
  Node &product = dag.node(Op::UMulLoHi, {x.type(), x.type()}, {x, y});
  return {product.result(0), product.result(1)};
}

/// The product of the high halves lies wholly above the result, and half of each cross product
/// does.
Value expandMultiply(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  auto [low, high] = wholeProduct(dag, x.low, y.low);
  high = dag.get(Op::Add, high, dag.get(Op::Mul, x.low, y.high));
  return legalizer.expandTo(node, {low, dag.get(Op::Add, high, dag.get(Op::Mul, x.high, y.low))});
}

/// Of four digits, the two straight products fill all, and each cross product adds to the middle.
Value expandWholeProduct(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  Halves bottom = wholeProduct(dag, x.low, y.low), top = wholeProduct(dag, x.high, y.high);
  for (Halves cross : {wholeProduct(dag, x.low, y.high), wholeProduct(dag, x.high, y.low)}) {
    Node &second = withCarry(dag, true, bottom.high, cross.low);
    Node &third = withCarry(dag, true, top.low, cross.high, second.result(1));
    bottom.high = second;
    top = {third, withCarry(dag, true, top.high, dag.constant(x.low.type(), 0), third.result(1))};
  }
  legalizer.replace(node.result(1), dag.pair(top.low, top.high));
  return legalizer.expandTo(node, bottom);
}

Value expandEquality(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (!isEquality(node.condition()))
    return {};
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  Value low = dag.get(Op::Xor, x.low, y.low);
  return dag.compare(node.condition(), dag.get(Op::Or, low, dag.get(Op::Xor, x.high, y.high)), 0);
}

/// x < y if x - y borrows. Flipping both sign bits turns the signed order into the unsigned one.
Value expandOrder(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Condition condition = node.condition();
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  bool asksLess =
      asUnsigned(condition) == Condition::ULT || asUnsigned(condition) == Condition::UGE;
  // No low half is less than 0, and none is greater than all ones.
  if (y.low.isConstant(asksLess ? 0 : -1))
    return dag.compare(condition, x.high, y.high);

  if (!asksLess)
    std::swap(x, y);
  if (isSigned(condition)) {
    Value sign = dag.get(Op::Shl, dag.constant(x.high.type(), 1), x.high.bits() - 1);
    x.high = dag.get(Op::Xor, x.high, sign);
    y.high = dag.get(Op::Xor, y.high, sign);
  }
  Value borrow = withCarry(dag, false, x.low, y.low).result(1);
  borrow = withCarry(dag, false, x.high, y.high, borrow).result(1);
  return includes(condition, outcome::Equal) ? dag.get(Op::Xor, borrow, 1) : borrow;
}

constexpr LegalizeStep ExpandTable[] = {
    {required("expand-add", "the low halves pass a carry to the high halves"),
     {Op::Add, Op::Sub, Op::UAddO, Op::USubO, Op::AddCarry, Op::SubCarry},
     expandAdd},
    {required("expand-mul", "one whole product and two cross products"), {Op::Mul}, expandMultiply},
    {required("expand-mul-lohi", "four whole products"), {Op::UMulLoHi}, expandWholeProduct},
    {required("expand-equality", "equal if neither half differs"), {Op::SetCC}, expandEquality},
    {required("expand-order", "less if the subtraction borrows"), {Op::SetCC}, expandOrder},
};

/// A carry at a width that has no flag. A sum carried if it is less than an operand, or equal to it
/// although something was added; a difference borrowed likewise.
Value lowerCarry(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  bool adds = node.is(Op::UAddO) || node.is(Op::AddCarry);
  Op operation = adds ? Op::Add : Op::Sub;
  Value x = node.operand(0), y = node.operand(1);
  Value result = dag.get(operation, x, y);
  Value carry = dag.compare(Condition::ULT, adds ? result : x, adds ? x : y);
  if (node.operandCount() == 3) {
    Value wraps = dag.compare(Condition::EQ, result, adds ? -1 : 0);
    carry = dag.get(Op::Or, carry, dag.get(Op::And, wraps, node.operand(2)));
    result = dag.get(operation, result, dag.zeroResize(node.operand(2), x.type()));
  }
  return legalizer.combineTo(node, {result, carry});
}

/// Read as unsigned, a negative operand is too large by 2^n, which adds the other one to the high
/// half.
Value lowerSignedProduct(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), y = node.operand(1);
  auto [low, high] = wholeProduct(dag, x, y);
  for (auto [operand, other] : {std::pair{x, y}, {y, x}})
    high = dag.get(Op::Sub, high, dag.get(Op::And, dag.get(Op::Sra, operand, x.bits() - 1), other));
  return legalizer.combineTo(node, {low, high});
}

constexpr LegalizeStep LowerTable[] = {
    {required("lower-carry", "a carry is a comparison"),
     {Op::UAddO, Op::USubO, Op::AddCarry, Op::SubCarry},
     lowerCarry},
    {required("lower-smul-lohi", "the unsigned product, less a correction per negative operand"),
     {Op::SMulLoHi},
     lowerSignedProduct},
};

} // namespace

Steps expandArithmeticSteps() { return ExpandTable; }

Steps lowerCarrySteps() { return LowerTable; }

} // namespace dagwood
