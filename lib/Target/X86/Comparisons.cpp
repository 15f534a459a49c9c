/// \file
/// Patterns for comparisons, and for the selects and branches that read them.
///
/// The flags are never a value. Each reader gets a comparison of its own and is glued to it, so
/// nothing can overwrite the flags between the two.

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

Flags emitFlags(Selector &selector, Value boolean) {
  if (boolean.is(Op::SetCC) && !needsTwoFlags(boolean))
    return emitComparison(selector, boolean->condition(), boolean.operand(0), boolean.operand(1));
  return {emitTest(selector, boolean), Cc::NE};
}

Value emitConditionalMove(Selector &selector, Node &select, Flags flags) {
  // The instruction overwrites one operand, and that needs no copy if nothing else reads it.
  bool overwritesTrue = select.operand(1).hasOneUse() && !select.operand(2).hasOneUse();
  Value overwritten = select.operand(overwritesTrue ? 1 : 2);
  Value moved = select.operand(overwritesTrue ? 2 : 1);
  Cc moves = overwritesTrue ? inverse(flags.cc) : flags.cc;
  if (select.type().isFloat())
    return selector.dag.machine(FMOV[select.type()].conditional,
                                {overwritten, moved, MachineOperand::condition(inverse(moves))},
                                {.glue = flags.glue});
  return selector.dag.machine(CMOV[select.type()].rr,
                              {overwritten, moved, MachineOperand::condition(moves)},
                              {.glue = flags.glue});
}

Node &emitBranch(Selector &selector, Cc cc, MachineBlock &destination, const Ordering &ordering) {
  return selector.dag.machine(
      JCC, {MachineOperand::condition(cc), MachineOperand::label(destination)}, ordering);
}

/// Two floats differ if the zero flag is clear or the parity flag set, and each takes a branch.
Value selectFloatEqualityBranch(Selector &selector, Node &branch) {
  auto [test, isInverted] = booleanReadBy(branch);
  if (!needsTwoFlags(test))
    return {};
  unsigned ifDifferent = (test->condition() == Condition::FUNE) == isInverted ? 1 : 0;
  Value glue =
      selector.emitGlued(UCOMI[test.operand(0).type()].rr, {test.operand(0), test.operand(1)});
  Node &first = emitBranch(selector, Cc::NE, branch.destination(ifDifferent),
                           {.chain = branch.chain(), .glue = glue, .givesGlue = true});
  Node &second = emitBranch(selector, Cc::P, branch.destination(ifDifferent),
                            {.chain = first, .glue = first.resultOfType(Glue)});
  return emitJump(selector, second, branch.destination(1 - ifDifferent));
}

Value selectFloatEquality(Selector &selector, Node &test) {
  if (!needsTwoFlags(test))
    return {};
  const auto &rows = test.condition() == Condition::FOEQ ? FCMPEQ : FCMPNEQ;
  Value mask = selector.emit(rows[test.operand(0).type()].rr, {test.operand(0), test.operand(1)});
  return selector.emit(AND.i32.ri, {selector.emit(MOVDToInteger, {mask}), immediate(1)});
}

Value selectWithFlags(Selector &selector, Node &reader) {
  return selectReader(selector, reader, emitFlags(selector, booleanReadBy(reader).value));
}

Value selectJump(Selector &selector, Node &branch) {
  if (branch.is(Op::BrIndirect))
    return selector.selectAs(branch, JMPIndirect[selector.dag.wordType()].r, {branch.operand(1)});
  return emitJump(selector, branch.chain(), branch.destination(0));
}

constexpr Pattern Patterns[] = {
    {required("x86-float-equality", "(setcc oeq or une) -> cmpeq or cmpneq, and a bit of the mask"),
     {Op::SetCC},
     selectFloatEquality},
    {required("x86-float-equality-branch", "(brcond (setcc oeq or une)) -> ucomis, jne and jp"),
     {Op::BrCond},
     selectFloatEqualityBranch},
    {required("x86-compare", "setcc, select or brcond -> cmp, test or ucomis, and set, cmov or j"),
     {Op::SetCC, Op::Select, Op::BrCond},
     selectWithFlags},
    {required("x86-jump", "br or brind -> jmp"), {Op::Br, Op::BrIndirect}, selectJump},
};

} // namespace

Boolean booleanReadBy(Node &reader) {
  if (reader.is(Op::SetCC))
    return {reader, false};
  Value value = reader.operand(reader.is(Op::BrCond) ? 1 : 0);
  bool isInverted = value.is(Op::Xor) && value.operand(1).isConstant(1);
  return {isInverted ? value.operand(0) : value, isInverted};
}

Value selectReader(Selector &selector, Node &reader, Flags flags) {
  if (booleanReadBy(reader).isInverted)
    flags.cc = inverse(flags.cc);
  if (reader.is(Op::SetCC))
    return selector.dag.machine(SETr, {MachineOperand::condition(flags.cc)}, {.glue = flags.glue});
  if (reader.is(Op::Select))
    return emitConditionalMove(selector, reader, flags);
  return selectBranchAs(selector, reader, JCC, MachineOperand::condition(flags.cc), flags.glue);
}

void addComparisons(Target &target) {
  target.branches.jump = &JMP;
  target.branches.loopAlignment = 16;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::x86
