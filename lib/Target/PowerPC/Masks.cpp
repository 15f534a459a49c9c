/// \file
/// Booleans and selects by arithmetic.
///
/// Reading the condition register is slow, and a branch may be mispredicted. But many comparisons
/// can be had from a sign bit or a carry, as a boolean or as a *mask*: all ones or all zeros.

#include "Carries.h"
#include "Patterns.h"

namespace dagwood::ppc {
namespace {

/// Zero just if the operands of \p comparison are equal.
Value emitDifference(Selector &selector, Node &comparison) {
  Value left = comparison.operand(0), right = comparison.operand(1);
  if (right.isConstant(0))
    return left;
  if (right.isConstant() && fitsSigned(-right.signedConstant(), 16))
    return selector.emit(ADDI, {left, immediate(-right.signedConstant())});
  if (right.isConstant() && lowHalf(wordOf(right)) == 0)
    return selector.emit(XORIS, {left, immediate(wordOf(right) >> 16)});
  if (right.isConstant() && fitsUnsigned(right.constant(), 16))
    return selector.emit(XORI, {left, immediate(wordOf(right))});
  return selector.emit(XOR, {left, right});
}

/// All ones if \p left is below \p right as an unsigned number: if subtracting borrows.
Value emitBelowMask(Selector &selector, Value left, Value right) {
  Value glue;
  if (isShortConstant(left))
    glue = selector.emitGlued(SUBFIC, {right, immediate(left.signedConstant())});
  else if (right.isConstant() && !right.isConstant(0) && fitsSigned(-right.signedConstant(), 16))
    glue = selector.emitGlued(ADDIC, {left, immediate(-right.signedConstant())});
  else
    glue = selector.emitGlued(SUBFC, {right, left});
  return selector.dag.machine(BORROW_MASK, {}, {.glue = glue});
}

/// A mask that says whether a comparison holds, or whether it fails.
struct Mask {
  Value bits;              ///< Nothing, if the comparison has no cheap mask.
  bool isInverted = false; ///< It is all ones when the comparison fails.
};

bool testsSignSet(Node &comparison) {
  return comparison.condition() == Condition::SLT && comparison.operand(1).isConstant(0);
}

bool testsSignClear(Node &comparison) {
  return (comparison.condition() == Condition::SGT && comparison.operand(1).isConstant(-1)) ||
         (comparison.condition() == Condition::SGE && comparison.operand(1).isConstant(0));
}

/// For equality, the mask is inverted or not as \p prefersInverted says, since both cost the same.
Mask emitMask(Selector &selector, Node &comparison, bool prefersInverted) {
  Condition condition = comparison.condition();
  Value left = comparison.operand(0), right = comparison.operand(1);
  if (testsSignSet(comparison) || testsSignClear(comparison))
    return {selector.emit(SRAWI, {left, immediate(31)}), testsSignClear(comparison)};
  if (isEquality(condition)) {
    // x - 1 borrows if x is zero, and 0 - x borrows if it is not.
    bool wantsZero = (condition == Condition::EQ) != prefersInverted;
    Value glue =
        selector.emitGlued(wantsZero ? ADDIC : SUBFIC,
                           {emitDifference(selector, comparison), immediate(wantsZero ? -1 : 0)});
    return {selector.dag.machine(BORROW_MASK, {}, {.glue = glue}), prefersInverted};
  }
  if (condition == Condition::ULT || condition == Condition::UGE)
    return {emitBelowMask(selector, left, right), condition == Condition::UGE};
  if (condition == Condition::UGT || condition == Condition::ULE)
    return {emitBelowMask(selector, right, left), condition == Condition::ULE};
  return {};
}

/// (setcc x, y) -> a count of leading zeros, a sign bit, or a carry
Value selectBoolean(Selector &selector, Node &node) {
  if (node.condition() == Condition::EQ) // Only zero has 32 leading zeros.
    return selector.emit(SRWI,
                         {selector.emit(CNTLZW, {emitDifference(selector, node)}), immediate(5)});
  if (node.condition() == Condition::NE) { // x - (x - 1) - borrow
    Value difference = emitDifference(selector, node);
    Node &less = selector.dag.machine(ADDIC, {difference, immediate(-1)}, {.givesGlue = true});
    return selector.dag.machine(SUBFE, {Value(less), difference}, {.glue = less.result(1)});
  }
  if (testsSignSet(node))
    return selector.emit(SRWI, {node.operand(0), immediate(31)});
  Mask mask = emitMask(selector, node, false);
  if (!mask.bits)
    return {};
  return mask.isInverted ? selector.emit(ADDI, {mask.bits, immediate(1)})
                         : selector.emit(NEG, {mask.bits});
}

/// (select c, x, 0) -> (and x, mask of c)
Value selectWithZero(Selector &selector, Node &node) {
  bool keepsFalse = node.operand(1).isConstant(0);
  if (!node.operand(0).is(Op::SetCC) || !(keepsFalse || node.operand(2).isConstant(0)))
    return {};
  Mask mask = emitMask(selector, node.operand(0).node(), keepsFalse);
  if (!mask.bits)
    return {};
  Value kept = node.operand(keepsFalse ? 2 : 1);
  if (mask.isInverted != keepsFalse)
    return selector.emit(ANDC, {kept, mask.bits});
  return kept.isConstant(-1) ? mask.bits : selector.emit(AND, {kept, mask.bits});
}

/// (sub 0, (setcc x, y)) -> its mask
Value selectNegatedBoolean(Selector &selector, Node &node) {
  if (!node.operand(0).isConstant(0) || !node.operand(1).is(Op::SetCC) ||
      !node.operand(1).hasOneUse())
    return {};
  Mask mask = emitMask(selector, node.operand(1).node(), false);
  return mask.isInverted ? selector.emit(NOT, {mask.bits}) : mask.bits;
}

constexpr Pattern Patterns[] = {
    {{"arithmetic-boolean", "setcc -> cntlzw, a sign bit or a carry, without CR0"},
     {Op::SetCC},
     selectBoolean},
    {{"select-by-mask", "(select c, x, 0) -> (and x, a mask made from c)"},
     {Op::Select},
     selectWithZero},
    {{"boolean-as-mask", "(sub 0, (setcc x, y)) -> a mask made from a sign bit or a carry"},
     {Op::Sub},
     selectNegatedBoolean},
};

} // namespace

void addMasks(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
