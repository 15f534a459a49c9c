/// \file
/// Patterns for floating-point arithmetic and comparisons.

#include "Floats.h"

#include "Calls.h"

namespace dagwood::ppc {
namespace {

/// Sets the "equal" bit of CR0 if either of two of its bits is set.
constexpr auto CROR = InstructionInfo("cror", "2, {0}, {1}", {immediateField(), immediateField()})
                          .reading({CR0})
                          .clobbering({CR0});

const FloatRows &rowsFor(ValueType type) { return type == F32 ? Singles : Doubles; }

/// The test for the lowest of \p outcomes.
Test testForOutcome(unsigned outcomes) {
  constexpr Test Tests[] = {Test::EQ, Test::GT, Test::LT, Test::UN};
  return Tests[std::countr_zero(outcomes)];
}

template <InstructionInfo FloatRows::*Row>
Value selectArithmetic(Selector &selector, Node &node) {
  const InstructionInfo &row = rowsFor(node.type()).*Row;
  if (node.operandCount() == 1)
    return selector.emit(row, {node.operand(0)});
  return selector.emit(row, {node.operand(0), node.operand(1)});
}

Value selectMultiplyAdd(Selector &selector, Node &node) {
  const FloatRows &rows = rowsFor(node.type());
  Value addend = node.operand(2);
  if (addend.is(Op::FNeg))
    return selector.emit(rows.multiplySubtract,
                         {node.operand(0), node.operand(1), addend.operand(0)});
  return selector.emit(rows.multiplyAdd, {node.operand(0), node.operand(1), addend});
}

/// No instruction puts a constant in a floating-point register, not even zero.
Value selectFloatConstant(Selector &selector, Node &node) {
  SelectionDAG &dag = selector.dag;
  Address address =
      symbolAddress(selector, dag.function().poolConstant(node.constant(), node.type().bytes()));
  return dag.machine(rowsFor(node.type()).load, {address.base, address.index, address.displacement},
                     {.isInvariant = true});
}

Value selectFloatLoad(Selector &selector, Node &node) {
  if (!node.memoryType().isFloat())
    return {};
  return selectAccessAs(selector, node, rowsFor(node.memoryType()).load);
}

Value selectFloatStore(Selector &selector, Node &node) {
  if (!node.memoryType().isFloat())
    return {};
  return selectAccessAs(selector, node, rowsFor(node.memoryType()).store);
}

Value selectFloatSelect(Selector &selector, Node &node) {
  if (!node.type().isFloat())
    return {};
  return selectChoiceAs(selector, node, rowsFor(node.type()).select);
}

constexpr Pattern Patterns[] = {
    {required("ppc-fconstant", "fconstant -> a load from the constant pool"),
     {Op::FConstant},
     selectFloatConstant},
    {required("ppc-float-load", "load -> lfs, lfd"), {Op::Load}, selectFloatLoad},
    {required("ppc-float-store", "store -> stfs, stfd"), {Op::Store}, selectFloatStore},
    {required("ppc-float-select", "select -> a comparison and a branch around fmr"),
     {Op::Select},
     selectFloatSelect},
    {required("ppc-fneg", "fneg -> fneg"), {Op::FNeg}, selectArithmetic<&FloatRows::negate>},
    {required("ppc-fabs", "fabs -> fabs"), {Op::FAbs}, selectArithmetic<&FloatRows::absolute>},
    {required("ppc-fadd", "fadd -> fadd"), {Op::FAdd}, selectArithmetic<&FloatRows::add>},
    {required("ppc-fsub", "fsub -> fsub"), {Op::FSub}, selectArithmetic<&FloatRows::subtract>},
    {required("ppc-fmul", "fmul -> fmul"), {Op::FMul}, selectArithmetic<&FloatRows::multiply>},
    {required("ppc-fdiv", "fdiv -> fdiv"), {Op::FDiv}, selectArithmetic<&FloatRows::divide>},
    {required("ppc-fmuladd", "fmuladd -> fmadd, fmsub"), {Op::FMulAdd}, selectMultiplyAdd},
};

} // namespace

/// `fcmpu` sets exactly one bit for the four outcomes. A condition that accepts one of them tests
/// that bit, one that accepts three tests the fourth, and one that accepts two needs `cror`.
Comparison emitFloatComparison(Selector &selector, Node &comparison) {
  Value left = comparison.operand(0);
  Value glue = selector.emitGlued(rowsFor(left.type()).compare, {left, comparison.operand(1)});
  unsigned accepted = static_cast<unsigned>(comparison.condition()) & ~outcome::Float;
  if (std::popcount(accepted) == 1)
    return {glue, testForOutcome(accepted)};
  if (std::popcount(accepted) == 3)
    return {glue, inverse(testForOutcome(~accepted))};
  unsigned first = bitOf(testForOutcome(accepted));
  unsigned second = bitOf(testForOutcome(accepted & (accepted - 1)));
  return {selector.emitGlued(CROR, {immediate(first), immediate(second)}, glue), Test::EQ};
}

void addFloats(Target &target) {
  target.registers.classes.push_back({&F4, &Singles.move, &Singles.load, &Singles.store});
  target.registers.classes.push_back({&F8, &Doubles.move, &Doubles.load, &Doubles.store});
  Lowering &lowering = *target.lowering;
  lowering.addLegalType(F4);
  lowering.addLegalType(F8);
  lowering.setAction({Op::FRem, Op::FSqrt}, {F32, F64}, Action::Expand);
  lowering.patterns.add(Patterns);
}

} // namespace dagwood::ppc
