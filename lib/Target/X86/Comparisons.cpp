/// \file
/// Patterns for comparisons, and for the selects and branches that read them.
///
/// The flags are never a value. Each reader gets a comparison of its own and is glued to it, so
/// nothing can overwrite the flags between the two.

#include "Features.h"
#include "FloatInstructions.h"
#include "Patterns.h"

namespace dagwood::x86 {
namespace {

/// What to ask after `cmp`, or after `ucomis` for the conditions that need no exchange.
Cc codeOf(Condition condition) {
  using enum Condition;
  switch (condition) {
  case EQ:
  case FUEQ:
    return Cc::E;
  case ULT:
  case FULT:
    return Cc::B;
  case ULE:
  case FULE:
    return Cc::BE;
  case SLT:
    return Cc::L;
  case SLE:
    return Cc::LE;
  case FUNO:
    return Cc::P;
  default:
    return inverse(codeOf(inverse(condition)));
  }
}

/// A NaN sets the zero flag, so these two need the parity flag as well, and no one Cc says them.
bool needsTwoFlags(Value boolean) {
  return boolean.is(Op::SetCC) &&
         (boolean->condition() == Condition::FOEQ || boolean->condition() == Condition::FUNE);
}

Flags emitFloatComparison(Selector &selector, Condition condition, Value left, Value right) {
  using enum Condition;
  // A NaN looks like "below", so "below and ordered" is asked the other way round.
  if (condition == FOLT || condition == FOLE || condition == FUGT || condition == FUGE) {
    std::swap(left, right);
    condition = swapped(condition);
  }
  return {selector.emitGlued(UCOMI[left.type()].rr, {left, right}), codeOf(condition)};
}

/// Sets the flags as a comparison of \p value with zero would.
Value emitTest(Selector &selector, Value value) {
  if (!value.is(Op::And) || !value.hasOneUse())
    return selector.emitGlued(CMP0[value.type()].r, {value});
  Value mask = value.operand(1);
  return selector.emitGlued(formFor(TEST[value.type()], mask),
                            {value.operand(0), operandFor(mask)});
}

Flags emitComparison(Selector &selector, Condition condition, Value left, Value right) {
  if (isFloat(condition))
    return emitFloatComparison(selector, condition, left, right);
  if (isImmediate(left) && !isImmediate(right)) {
    std::swap(left, right);
    condition = swapped(condition);
  }
  // x > -1 is x >= 0, and x < 1 is x <= 0.
  if ((condition == Condition::SGT && right.isConstant(-1)) ||
      (condition == Condition::SLT && right.isConstant(1)))
    return {emitTest(selector, left), codeOf(toggled(condition, outcome::Equal))};
  if (right.isConstant(0))
    return {emitTest(selector, left), codeOf(condition)};
  return {selector.emitGlued(formFor(CMP[left.type()], right), {left, operandFor(right)}),
          codeOf(condition)};
}

Value selectComparison(Selector &selector, Node &node) {
  if (needsTwoFlags(node)) {
    const auto &rows = node.condition() == Condition::FOEQ ? FCMPEQ : FCMPNEQ;
    Value mask = selector.emit(rows[node.operand(0).type()].rr, {node.operand(0), node.operand(1)});
    return selector.emit(AND.i32.ri, {selector.emit(MOVDToInteger, {mask}), immediate(1)});
  }
  Flags flags = emitFlags(selector, node);
  return selector.dag.machine(SETr, {immediate(flags.cc)}, {.glue = flags.glue});
}

Value selectSelect(Selector &selector, Node &node) {
  // The instruction overwrites one operand, and that needs no copy if nothing else reads it.
  bool overwritesTrue = node.operand(1).hasOneUse() && !node.operand(2).hasOneUse();
  Value overwritten = node.operand(overwritesTrue ? 1 : 2);
  Value moved = node.operand(overwritesTrue ? 2 : 1);
  Flags flags = emitFlags(selector, node.operand(0));
  Cc moves = overwritesTrue ? inverse(flags.cc) : flags.cc;
  if (node.type().isFloat())
    return selector.dag.machine(FMOV[node.type()].conditional,
                                {overwritten, moved, immediate(inverse(moves))},
                                {.glue = flags.glue});
  return selector.dag.machine(CMOVrr, {overwritten, moved, immediate(moves)}, {.glue = flags.glue});
}

Node &emitBranch(Selector &selector, Cc cc, MachineBlock &destination, const Ordering &ordering) {
  return selector.dag.machine(JCC, {immediate(cc), MachineOperand::label(destination)}, ordering);
}

Value emitJump(Selector &selector, Value chain, MachineBlock &destination) {
  return selector.dag.machine(JMP, {MachineOperand::label(destination)}, {.chain = chain});
}

/// Two floats differ if the zero flag is clear or the parity flag set, and each takes a branch.
Value selectFloatEqualityBranch(Selector &selector, Node &branch) {
  Value test = branch.operand(1);
  unsigned ifDifferent = test->condition() == Condition::FUNE ? 0 : 1;
  Value glue =
      selector.emitGlued(UCOMI[test.operand(0).type()].rr, {test.operand(0), test.operand(1)});
  Node &first = emitBranch(selector, Cc::NE, branch.destination(ifDifferent),
                           {.chain = branch.chain(), .glue = glue, .givesGlue = true});
  Node &second = emitBranch(selector, Cc::P, branch.destination(ifDifferent),
                            {.chain = first, .glue = first.resultOfType(Glue)});
  return emitJump(selector, second, branch.destination(1 - ifDifferent));
}

Value selectConditionalBranch(Selector &selector, Node &branch) {
  if (needsTwoFlags(branch.operand(1)))
    return selectFloatEqualityBranch(selector, branch);
  Flags flags = emitFlags(selector, branch.operand(1));
  Node &taken = emitBranch(selector, flags.cc, branch.destination(0),
                           {.chain = branch.chain(), .glue = flags.glue});
  return emitJump(selector, taken, branch.destination(1));
}

Value selectJump(Selector &selector, Node &branch) {
  if (branch.is(Op::BrIndirect))
    return selector.selectAs(branch, JMPr, {branch.operand(1)});
  return emitJump(selector, branch.chain(), branch.destination(0));
}

constexpr Pattern Patterns[] = {
    {required("x86-compare", "(setcc) -> cmp, test or ucomis, and set"),
     {Op::SetCC},
     selectComparison},
    {required("x86-select", "(select) -> cmov, or a move that a branch skips"),
     {Op::Select},
     selectSelect},
    {required("x86-branch", "(brcond) -> cmp, test or ucomis, and j"),
     {Op::BrCond},
     selectConditionalBranch},
    {required("x86-jump", "br or brind -> jmp"), {Op::Br, Op::BrIndirect}, selectJump},
};

} // namespace

Flags emitFlags(Selector &selector, Value boolean) {
  if (boolean.is(Op::SetCC) && !needsTwoFlags(boolean))
    return emitComparison(selector, boolean->condition(), boolean.operand(0), boolean.operand(1));
  return {emitTest(selector, boolean), Cc::NE};
}

void addComparisons(Target &target) {
  target.branches.jump = &JMP;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::x86
