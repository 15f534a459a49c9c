/// \file
/// What arithmetic on pairs of registers needs: carries, whole products and long shifts.

#include "Carries.h"
#include "Patterns.h"
#include "dagwood/SelectionDAG/Carries.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::ppc {
namespace {

constexpr auto MULHW = binary("mulhw").commuting(1).taking(4);
constexpr auto MULHWU = binary("mulhwu").commuting(1).taking(4);

// Between CA and a boolean in a register.
constexpr auto GET_CARRY = carrying({"li", "{0}, 0\naddze\t{0}, {0}", {def(GPR)}});
constexpr auto GET_BORROW = carrying({"subfe", "{0}, %r1, %r1\nneg\t{0}, {0}", {def(GPR)}});
constexpr auto SET_CARRY =
    InstructionInfo("addic", "%r0, {0}, -1", {use(GPR)}).clobbering({Scratch, CA});
constexpr auto SET_BORROW =
    InstructionInfo("subfic", "%r0, {0}, 0", {use(GPR)}).clobbering({Scratch, CA});

Node &emitAddition(SelectionDAG &dag, Value x, Value y, const Ordering &ordering) {
  if (!ordering.glue)
    return isShortConstant(y) ? dag.machine(ADDIC, {x, immediate(y.signedConstant())}, ordering)
                              : dag.machine(ADDC, {x, y}, ordering);
  if (y.isConstant(0) || y.isConstant(-1))
    return dag.machine(y.isConstant(0) ? ADDZE : ADDME, {x}, ordering);
  return dag.machine(ADDE, {x, y}, ordering);
}

Node &emitSubtraction(SelectionDAG &dag, Value x, Value y, const Ordering &ordering) {
  if (!ordering.glue)
    return isShortConstant(x) ? dag.machine(SUBFIC, {y, immediate(x.signedConstant())}, ordering)
                              : dag.machine(SUBFC, {y, x}, ordering);
  if (x.isConstant(0))
    return dag.machine(SUBFZE, {y}, ordering);
  return y.isConstant(0) ? dag.machine(ADDME, {x}, ordering) : dag.machine(SUBFE, {y, x}, ordering);
}

/// The carry travels in CA where it can be glued, and otherwise as a boolean.
Value selectCarrying(Selector &selector, Node &node) {
  bool isAddition = node.is(Op::UAddO) || node.is(Op::AddCarry);
  Ordering ordering = {.givesGlue = node.useCount(1) != 0};
  if (node.operandCount() == 3) {
    ordering.glue = carryAsGlue(selector, node);
    if (!ordering.glue)
      ordering.glue = selector.emitGlued(isAddition ? SET_CARRY : SET_BORROW, {node.operand(2)});
  }
  Node &result = (isAddition ? emitAddition : emitSubtraction)(selector.dag, node.operand(0),
                                                               node.operand(1), ordering);
  Value carry = result.resultOfType(Glue);
  if (carry && node.type(1) != Glue)
    carry = selector.dag.machine(isAddition ? GET_CARRY : GET_BORROW, {}, {.glue = carry});
  return selector.combineTo(node, {result, carry});
}

template <const InstructionInfo &HighRow>
Value selectWholeProduct(Selector &selector, Node &node) {
  auto half = [&](unsigned index, const InstructionInfo &row) {
    return node.useCount(index) != 0 ? selector.emit(row, {node.operand(0), node.operand(1)})
                                     : Value();
  };
  return selector.combineTo(node, {half(0, MULLW), half(1, HighRow)});
}

/// A shift of an i64 by an amount that is not constant.
///
/// A half that receives bits gets them from the other half in one way below 32 and in another from
/// 32 on. `slw` and `srw` give zero for 32 to 63, and so for -32 to -1, so both ways can be
/// computed and the one that does not apply vanishes. `sraw` gives signs, and so needs a select.
Value expandLongShift(Legalizer &legalizer, Node &node) {
  Value amount = node.operand(1);
  if (node.type() != I64 || amount.isConstant())
    return {};
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = legalizer.expanded(node.operand(0));
  auto shift = [&](const InstructionInfo &row, Value value, Value by) {
    return Value(dag.machine(row, {value, by}));
  };
  Value complement = dag.get(Op::Sub, dag.constant(I32, 32), amount);
  Value excess = dag.get(Op::Add, amount, -32);

  if (node.is(Op::Shl)) {
    Value near = dag.get(Op::Or, shift(SLW, high, amount), shift(SRW, low, complement));
    return legalizer.expandTo(
        node, {shift(SLW, low, amount), dag.get(Op::Or, near, shift(SLW, low, excess))});
  }
  Value near = dag.get(Op::Or, shift(SRW, low, amount), shift(SLW, high, complement));
  if (node.is(Op::Srl))
    return legalizer.expandTo(
        node, {dag.get(Op::Or, near, shift(SRW, high, excess)), shift(SRW, high, amount)});
  Value isNear = dag.compare(Condition::SLT, excess, 0);
  return legalizer.expandTo(
      node, {dag.select(isNear, near, shift(SRAW, high, excess)), shift(SRAW, high, amount)});
}

constexpr LegalizeStep Steps[] = {
    {required("ppc-long-shift", "a variable shift of an i64 -> shifts of its halves"),
     {Op::Shl, Op::Srl, Op::Sra},
     expandLongShift},
};

constexpr Pattern Patterns[] = {
    {required("ppc-carry", "uaddo, addcarry, usubo, subcarry -> addc, adde, subfc, subfe"),
     {Op::UAddO, Op::AddCarry, Op::USubO, Op::SubCarry},
     selectCarrying},
    {required("ppc-umul-lohi", "umul_lohi -> mullw and mulhwu"),
     {Op::UMulLoHi},
     selectWholeProduct<MULHWU>},
    {required("ppc-smul-lohi", "smul_lohi -> mullw and mulhw"),
     {Op::SMulLoHi},
     selectWholeProduct<MULHW>},
};

} // namespace

void addWideIntegers(Target &target) {
  target.lowering->customSteps.add(Steps);
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
