/// \file
/// Comparisons, and the booleans and selects that are made from them.
///
/// A comparison sets one of the bits "less", "greater" and "equal" in CR0. Its reader is glued to
/// it, so nothing else can set CR0 in between.

#include "Floats.h"
#include "Patterns.h"

namespace dagwood::ppc {
namespace {

Test testFor(Condition condition) {
  // By the outcomes that the condition accepts, less one.
  constexpr Test Tests[] = {Test::EQ, Test::GT, Test::GE, Test::LT, Test::LE, Test::NE};
  return Tests[static_cast<unsigned>(asUnsigned(condition)) - 1];
}

/// Signed comparisons sign-extend their immediate and unsigned ones do not. Equality takes either.
Value emitIntegerCompare(Selector &selector, Condition condition, Value left, Value right) {
  bool maySignExtend = isSigned(condition) || isEquality(condition);
  if (maySignExtend && isShortConstant(right))
    return selector.emitGlued(CMPWI, {left, immediate(right.signedConstant())});
  if (!isSigned(condition) && right.isConstant() && fitsUnsigned(right.constant(), 16))
    return selector.emitGlued(CMPLWI, {left, immediate(wordOf(right))});
  return selector.emitGlued(maySignExtend ? CMPW : CMPLW, {left, right});
}

/// Copies the whole condition register, and rotates the one bit to the bottom.
Value selectSetCC(Selector &selector, Node &node) {
  Comparison comparison = emitComparison(selector, node);
  Value bits = selector.dag.machine(MFCR, {}, {.glue = comparison.glue});
  Value bit = selector.emit(RLWINM, {bits, immediate(bitOf(comparison.test) + 1), immediate(1)});
  return isNegated(comparison.test) ? selector.emit(XORI, {bit, immediate(1)}) : bit;
}

Value selectSelect(Selector &selector, Node &node) {
  return node.type() == I32 ? selectChoiceAs(selector, node, SELECT) : Value();
}

constexpr Pattern Patterns[] = {
    {required("ppc-setcc", "setcc -> a comparison, mfcr and rlwinm"), {Op::SetCC}, selectSetCC},
    {required("ppc-select", "select -> a comparison and a branch around mr"),
     {Op::Select},
     selectSelect},
};

} // namespace

Comparison emitComparison(Selector &selector, Value boolean) {
  if (!boolean.is(Op::SetCC))
    return {selector.emitGlued(CMPWI, {boolean, immediate(0)}), Test::NE};
  Condition condition = boolean->condition();
  if (isFloat(condition))
    return emitFloatComparison(selector, boolean.node());
  return {emitIntegerCompare(selector, condition, boolean.operand(0), boolean.operand(1)),
          testFor(condition)};
}

Value selectChoiceAs(Selector &selector, Node &node, const InstructionInfo &row) {
  Value kept = node.operand(1), other = node.operand(2);
  // The tied operand is overwritten, so one that is wanted again would cost a copy.
  bool keepsFalse = !kept.hasOneUse() && other.hasOneUse();
  Comparison comparison = emitComparison(selector, node.operand(0));
  if (keepsFalse) {
    std::swap(kept, other);
    comparison.test = inverse(comparison.test);
  }
  return selector.selectAs(node, row, {kept, other, MachineOperand::condition(comparison.test)},
                           comparison.glue);
}

void addComparisons(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
