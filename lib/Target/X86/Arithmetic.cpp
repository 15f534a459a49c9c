/// \file
/// Patterns for integer arithmetic and logic, carries included.
///
/// Multiplication and division are done in 32 bits or more: their narrow forms would need %ah.

#include "Patterns.h"
#include "dagwood/SelectionDAG/Carries.h"

namespace dagwood::x86 {
namespace {

const ByWidth<Binary> &familyOf(Op op) {
  switch (op) {
  case Op::Add:
  case Op::UAddO:
    return ADD;
  case Op::Sub:
  case Op::USubO:
    return SUB;
  case Op::AddCarry:
    return ADC;
  case Op::SubCarry:
    return SBB;
  case Op::And:
    return AND;
  default:
    return op == Op::Or ? OR : XOR;
  }
}

/// An instruction for the first two operands of \p node.
Node &emitBinary(Selector &selector, Node &node, const Ordering &ordering = {}) {
  const Binary &family = familyOf(node.op())[node.type()];
  Value left = node.operand(0);
  Value right = node.operand(1);
  if (isImmediate(left) && family.rr.commutesAt == Commutative)
    std::swap(left, right);
  return selector.dag.machine(formFor(family, right), {left, operandFor(right)}, ordering);
}

Value selectBinary(Selector &selector, Node &node) {
  if (node.is(Op::Sub) && node.operand(0).isConstant(0))
    return selector.emit(NEG[node.type()].r, {node.operand(1)});
  if (node.is(Op::Xor) && node.operand(1).isConstant(-1))
    return selector.emit(NOT[node.type()].r, {node.operand(0)});
  return emitBinary(selector, node);
}

/// Sets the carry flag from the boolean that \p consumer takes in: 1 + 0xFF carries, 0 + 0xFF not.
Value emitCarryIn(Selector &selector, Node &consumer) {
  if (Value glue = carryAsGlue(selector, consumer))
    return glue;
  return selector.emitGlued(ADD.i8.ri, {consumer.operand(2), immediate(-1)});
}

Value selectWithCarry(Selector &selector, Node &node) {
  Value carryIn = node.operandCount() == 3 ? emitCarryIn(selector, node) : Value();
  bool givesCarry = !node.result(1).isUnused();
  Node &sum = emitBinary(selector, node, {.glue = carryIn, .givesGlue = givesCarry});
  Value carry = sum.resultOfType(Glue);
  if (givesCarry && node.type(1) != Glue)
    carry = selector.dag.machine(SETr, {MachineOperand::condition(Cc::B)}, {.glue = carry});
  return selector.combineTo(node, {sum, carry});
}

Value selectMultiply(Selector &selector, Node &node) {
  Value right = node.operand(1);
  return selector.emit(formFor(IMULLow[node.type()], right), {node.operand(0), operandFor(right)});
}

Value selectWideMultiply(Selector &selector, Node &node) {
  Value left = node.operand(0);
  Value right = node.operand(1);
  // %eax is overwritten, so a constant does best there.
  if (right.isConstant())
    std::swap(left, right);
  return selector.selectAs(node, (node.is(Op::UMulLoHi) ? MUL : IMUL)[node.type()].r,
                           {left, right});
}

Value selectDivide(Selector &selector, Node &node) {
  bool isSigned = node.is(Op::SDiv) || node.is(Op::SRem);
  Node &both = selector.dag.machine((isSigned ? IDIV : DIV)[node.type()].r,
                                    {node.operand(0), node.operand(1)});
  return both.result(node.is(Op::SDiv) || node.is(Op::UDiv) ? 0 : 1);
}

/// The negation, unless that is negative.
Value selectAbsolute(Selector &selector, Node &node) {
  Value value = node.operand(0);
  Node &negated = selector.dag.machine(NEG[node.type()].r, {value}, {.givesGlue = true});
  return selector.dag.machine(CMOV[node.type()].rr,
                              {Value(negated), value, MachineOperand::condition(Cc::S)},
                              {.glue = negated.resultOfType(Glue)});
}

constexpr Pattern Patterns[] = {
    {required("x86-binary", "add, sub, and, or, xor -> the same, neg or not"),
     {Op::Add, Op::Sub, Op::And, Op::Or, Op::Xor},
     selectBinary},
    {required("x86-carry", "arithmetic with a carry -> add, sub, adc or sbb"),
     {Op::UAddO, Op::USubO, Op::AddCarry, Op::SubCarry},
     selectWithCarry},
    {required("x86-absolute", "(abs) -> neg and cmov"), {Op::Abs}, selectAbsolute},
    {required("x86-multiply", "(mul) -> imul"), {Op::Mul}, selectMultiply},
    {required("x86-wide-multiply", "a whole product -> mul or imul, into %edx:%eax"),
     {Op::UMulLoHi, Op::SMulLoHi},
     selectWideMultiply},
    {required("x86-divide", "a quotient or a remainder -> div or idiv"),
     {Op::SDiv, Op::UDiv, Op::SRem, Op::URem},
     selectDivide},
};

} // namespace

void addArithmetic(Target &target) {
  Lowering &lowering = *target.lowering;
  lowering.setAction({Op::Mul, Op::SDiv, Op::UDiv, Op::SRem, Op::URem}, {I8, I16}, Action::Promote);
  lowering.setAction({Op::UMulLoHi, Op::SMulLoHi}, {I8, I16}, Action::Expand);
  lowering.setAction({Op::SMin, Op::SMax, Op::UMin, Op::UMax}, {I8, I16, I32, I64}, Action::Expand);
  lowering.patterns.add(Patterns);
}

} // namespace dagwood::x86
