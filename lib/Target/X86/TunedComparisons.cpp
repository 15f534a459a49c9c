/// \file
/// Optional patterns for X86's comparisons: other ways to set the flags, and selects without them.

#include "FloatInstructions.h"
#include "Patterns.h"

namespace dagwood::x86 {
namespace {

constexpr Row bitTest(Mnemonic name, const RegisterClass &in) {
  return settingFlags({name, "{1}, {0}", {use(in), use(in)}});
}
constexpr ByWord<Single<bitTest>> BT("btl", "btq");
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
  if (!masked.is(Op::And) || !masked.hasOneUse() || masked.bits() < I32.bits())
    return {};
  for (unsigned side : {0, 1}) {
    Value shift = masked.operand(side);
    Value other = masked.operand(1 - side);
    bool movesMask = shift.is(Op::Shl) && shift.operand(0).isConstant(1);
    bool movesValue = shift.is(Op::Srl) && other.isConstant(1);
    if ((!movesMask && !movesValue) || shift.operand(1).isConstant())
      continue;
    Value glue =
        selector.emitGlued(BT[masked.type()], {movesMask ? other : shift.operand(0),
                                               bareAmount(shift.operand(1), masked.type())});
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
  std::int64_t sign = signExtend(signBit(flipped.bits()), flipped.bits());
  if (flipped.isConstant())
    return MachineOperand::immediate(flipped.signedConstant() ^ sign);
  if (flipped.is(Op::Xor) && flipped.operand(1).isConstant(sign))
    return flipped.operand(0);
  return {};
}

/// The legalizer orders two-word integers by the borrow of their difference, and flips the sign
/// bits of signed ones first. The machine's flags give the signed order with no flipping.
Value selectWideOrder(Selector &selector, Node &node) {
  Value borrow = node.is(Op::SubCarry) ? node.result(1) : booleanReadBy(node).value;
  if (!borrow.is(Op::SubCarry, 1) || borrow.type() == Glue || !borrow->result(0).isUnused() ||
      !borrow.operand(2).is(Op::USubO, 1) || borrow->type() != selector.dag.wordType())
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
    left = selector.dag.constant(borrow->type(), left->operand.value());
  } else if (!right->value && !fitsSigned(right->operand.value(), 32)) {
    right = selector.dag.constant(borrow->type(), right->operand.value());
  }
  const Binary &subtract = SBB[borrow->type()];
  glue = selector.emitGlued(right->value ? subtract.rr : subtract.ri, {*left, *right}, glue);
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
