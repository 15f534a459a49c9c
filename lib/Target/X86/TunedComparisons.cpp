/// \file
/// Optional patterns for X86's comparisons: other ways to set the flags, and selects without them.

#include "FloatInstructions.h"
#include "Patterns.h"

namespace dagwood::x86 {
namespace {

constexpr auto BT = settingFlags({"btl", "{1}, {0}", {use(GR32), use(GR32)}});
constexpr ByPrecision<FloatBinary> FMIN("minss", "minsd", Ordered, 2);
constexpr ByPrecision<FloatBinary> FMAX("maxss", "maxsd", Ordered, 2);
constexpr ByPrecision<FloatBinary> FCMPLT("cmpltss", "cmpltsd", Ordered, 3);
constexpr ByPrecision<FloatBinary> FCMPLE("cmpless", "cmplesd", Ordered, 3);
constexpr ByPrecision<FloatLogic> FANDN("andnps", "andnpd", Ordered);

/// (and x, (shl 1, n)) or (and (srl x, n), 1), compared with zero.
Value selectBitTest(Selector &selector, Node &reader) {
  Value test = booleanReadBy(reader).value;
  if (!test.is(Op::SetCC) || !isEquality(test->condition()) || !test.operand(1).isConstant(0))
    return {};
  Value masked = test.operand(0);
  if (!masked.is(Op::And) || !masked.hasOneUse() || masked.type() != I32)
    return {};
  for (unsigned side : {0, 1}) {
    Value shift = masked.operand(side);
    Value other = masked.operand(1 - side);
    bool movesMask = shift.is(Op::Shl) && shift.operand(0).isConstant(1);
    bool movesValue = shift.is(Op::Srl) && other.isConstant(1);
    if ((!movesMask && !movesValue) || shift.operand(1).isConstant())
      continue;
    Value glue = selector.emitGlued(
        BT, {movesMask ? other : shift.operand(0), bareAmount(shift.operand(1))});
    return selectReader(selector, reader,
                        {glue, test->condition() == Condition::NE ? Cc::B : Cc::AE});
  }
  return {};
}

/// Only the flags of the subtraction or addition are wanted, so the reader gets one of its own.
Value selectCarryTest(Selector &selector, Node &reader) {
  Value carry = booleanReadBy(reader).value;
  bool isBorrow = carry.is(Op::USubO, 1);
  if (!isBorrow && !(carry.is(Op::UAddO, 1) && carry->result(0).isUnused()))
    return {};
  Value right = carry.operand(1);
  const Row &row = isBorrow ? formFor(CMP[right.type()], right) : formFor(ADD[right.type()], right);
  Value glue = selector.emitGlued(row, {carry.operand(0), operandFor(right)});
  return selectReader(selector, reader, {glue, Cc::B});
}

/// The value that \p flipped is with its sign bit flipped, if that takes no instruction.
std::optional<Input> unflipped(Value flipped) {
  constexpr std::int64_t Sign = signBit(32);
  if (flipped.isConstant())
    return immediate(flipped.signedConstant() ^ Sign);
  if (flipped.is(Op::Xor) && flipped.operand(1).isConstant(Sign))
    return flipped.operand(0);
  return {};
}

/// The legalizer orders two-word integers by the borrow of their difference, and flips the sign
/// bits of signed ones first. The machine's flags give the signed order with no flipping.
Value selectWideOrder(Selector &selector, Node &node) {
  Value borrow = node.is(Op::SubCarry) ? node.result(1) : booleanReadBy(node).value;
  if (!borrow.is(Op::SubCarry, 1) || borrow.type() == Glue || !borrow->result(0).isUnused() ||
      !borrow.operand(2).is(Op::USubO, 1) || borrow->type() != I32)
    return {};
  const Node &low = borrow.operand(2).node();
  Value glue = selector.emitGlued(formFor(CMP[low.type()], low.operand(1)),
                                  {low.operand(0), operandFor(low.operand(1))});
  std::optional<Input> left = unflipped(borrow.operand(0));
  std::optional<Input> right = unflipped(borrow.operand(1));
  bool isSigned = left && right && (left->value || right->value);
  if (!isSigned) {
    left = borrow.operand(0);
    right = operandFor(borrow.operand(1));
  } else if (!left->value) {
    left = selector.dag.constant(I32, left->operand.value());
  }
  glue = selector.emitGlued(right->value ? SBB.i32.rr : SBB.i32.ri, {*left, *right}, glue);
  Cc less = isSigned ? Cc::L : Cc::B;
  if (!node.is(Op::SubCarry))
    return selectReader(selector, node, {glue, less});
  return selector.combineTo(
      node,
      {Value(), selector.dag.machine(SETr, {MachineOperand::condition(less)}, {.glue = glue})});
}

/// A select on a comparison of floats of its own type, asked as FOEQ, FOLT or FOLE if it can be.
struct FloatChoice {
  explicit FloatChoice(const Node &select) : ifTrue(select.operand(1)), ifFalse(select.operand(2)) {
    Value test = select.operand(0);
    if (!select.type().isFloat() || !test.is(Op::SetCC) || test.operand(0).type() != select.type())
      return;
    condition = test->condition();
    left = test.operand(0);
    right = test.operand(1);
    if (includes(condition, outcome::Unordered)) {
      condition = inverse(condition);
      std::swap(ifTrue, ifFalse);
    }
    if (includes(condition, outcome::Greater)) {
      condition = swapped(condition);
      std::swap(left, right);
    }
  }

  Condition condition = Condition::EQ;
  Value left, right, ifTrue, ifFalse;
};

/// Both instructions give their second operand on a tie or a NaN, just as the select does.
Value selectMinOrMax(Selector &selector, Node &select) {
  auto [condition, left, right, ifTrue, ifFalse] = FloatChoice(select);
  bool isMin = ifTrue == left && ifFalse == right;
  bool isMax = ifTrue == right && ifFalse == left;
  if (condition != Condition::FOLT || (!isMin && !isMax))
    return {};
  return selector.emit((isMin ? FMIN : FMAX)[select.type()].rr, {ifTrue, ifFalse});
}

Value selectByMask(Selector &selector, Node &select) {
  auto [condition, left, right, ifTrue, ifFalse] = FloatChoice(select);
  if (condition != Condition::FOEQ && condition != Condition::FOLT && condition != Condition::FOLE)
    return {};
  ValueType type = select.type();
  const auto &compare = condition == Condition::FOEQ   ? FCMPEQ
                        : condition == Condition::FOLT ? FCMPLT
                                                       : FCMPLE;
  auto isZero = [](Value value) { return value.is(Op::FConstant) && value.constant() == 0; };
  Value mask = selector.emit(compare[type].rr, {left, right});
  if (isZero(ifTrue))
    return selector.emit(FANDN[type].rr, {mask, ifFalse});
  Value kept = selector.emit(FAND[type].rr, {ifTrue, mask});
  if (isZero(ifFalse))
    return kept;
  return selector.emit(FOR[type].rr, {kept, selector.emit(FANDN[type].rr, {mask, ifFalse})});
}

constexpr Pattern Patterns[] = {
    {{"x86-bit-test", "a test of the bit that a register numbers -> bt"},
     {Op::SetCC, Op::Select, Op::BrCond},
     selectBitTest},
    {{"x86-carry-test", "a select or a branch on a carry reads the carry flag"},
     {Op::Select, Op::BrCond},
     selectCarryTest},
    {{"x86-wide-order", "the order of two-word integers -> cmp and sbb, signed or not"},
     {Op::SubCarry, Op::Select, Op::BrCond},
     selectWideOrder},
    {{"x86-float-min-max", "(select (x < y), x, y) -> minsd, and likewise maxsd"},
     {Op::Select},
     selectMinOrMax},
    {{"x86-float-mask", "a select of floats on a comparison of floats -> cmp, and, andn, or"},
     {Op::Select},
     selectByMask},
};

} // namespace

void addTunedComparisons(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
