/// \file
/// What each operation on vectors means.
///
/// A vector is one term, with its lanes where a load of the whole would put them. So a cast changes
/// nothing, and memory needs no new meaning. Arithmetic is the scalar's, said once for each lane.
#include "Claim.h"

#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

/// As extract(), but it undoes concatenations. So the same lane is the same term on both sides of
/// a split, and the solver has nothing left to do.
Term pieceOf(Term whole, unsigned first, unsigned count) {
  while (whole.expression().kind == Kind::Concatenate) {
    Term high{whole.formula, whole.expression().operands[0]},
        low{whole.formula, whole.expression().operands[1]};
    if (first < low.bits() && first + count > low.bits())
      break;
    whole = first < low.bits() ? low : high;
    first -= first < low.bits() ? 0 : low.bits();
  }
  return count == whole.bits() ? whole : extract(whole, first, count);
}

/// Works at a width where nothing is lost, and gives the nearest number that fits.
Term saturated(Op op, Term x, Term y) {
  bool isSigned = op == Op::SAddSat || op == Op::SSubSat;
  auto widen = [&](Term narrow) {
    return (isSigned ? signResize : zeroResize)(narrow, x.bits() + 2);
  };
  Term exact = op == Op::UAddSat || op == Op::SAddSat ? widen(x) + widen(y) : widen(x) - widen(y);
  Term greatest = x.constant(lowBits(x.bits() - (isSigned ? 1 : 0)));
  Term wrapped = extract(exact, 0, x.bits());
  return choose(equal(exact, widen(wrapped)), wrapped,
                choose(isNegative(exact), ~greatest, greatest));
}

/// The signed \p x at half its width, or the nearest number that fits.
Term packed(bool isSigned, Term x) {
  Term wrapped = extract(x, 0, x.bits() / 2);
  Term greatest = wrapped.constant(lowBits(wrapped.bits() - (isSigned ? 1 : 0)));
  Term fits = equal(x, (isSigned ? signResize : zeroResize)(wrapped, x.bits()));
  return choose(fits, wrapped, choose(isNegative(x), ~greatest, greatest));
}

Term highHalf(bool isSigned, Term x, Term y) {
  auto widen = isSigned ? signResize : zeroResize;
  return extract(widen(x, 2 * x.bits()) * widen(y, 2 * x.bits()), x.bits(), x.bits());
}

} // namespace

bool mixesLanes(Op op) {
  // clang-format off
  switch (op) {
  case Op::VConstant: case Op::BuildVector: case Op::ScalarToVector: case Op::ExtractElement:
  case Op::InsertElement: case Op::Shuffle: case Op::Concat: case Op::LowLanes: case Op::VSelect:
  case Op::SignBits: case Op::SPack: case Op::UPack: return true;
  default: return false;
  }
  // clang-format on
}

Term Claim::laneOf(Term whole, ValueType type, unsigned index) const {
  unsigned place = dag.target().isBigEndian ? type.laneCount() - 1 - index : index;
  return pieceOf(whole, place * type.laneBits(), type.laneBits());
}

Term Claim::currentLaneOf(Term whole, ValueType type) const {
  return lane && type.isVector() ? laneOf(whole, type, *lane) : whole;
}

Term Claim::joinLanes(std::span<const Term> lanes) const {
  Term whole = lanes[0];
  for (Term next : lanes.subspan(1))
    whole = dag.target().isBigEndian ? concatenate(whole, next) : concatenate(next, whole);
  return whole;
}

Term Claim::vectorResult(Node &node) {
  if (node.is(Op::Undef) || node.is(Op::Bitcast))
    return node.is(Op::Undef) ? anyBits(node) : operand(node, 0);
  std::vector<Term> lanes;
  if (node.is(Op::SignBits)) {
    Term signs = formula.constant(node.bits(), 0), whole = operand(node, 0);
    for (unsigned index = 0; index < node.operand(0).laneCount(); ++index)
      signs = signs | choose(isNegative(laneOf(whole, node.operand(0).type(), index)),
                             signs.constant(1U << index), signs.constant(0));
    return signs;
  }
  for (unsigned index = 0; index < node.type().laneCount(); ++index) {
    lane = index;
    lanes.push_back(mixesLanes(node.op()) ? mixedLane(node, index) : computedLane(node));
  }
  lane.reset();
  return lanes[0] ? joinLanes(lanes) : Term();
}

Term Claim::mixedLane(Node &node, unsigned index) {
  auto from = [&](unsigned source, unsigned at) {
    return laneOf(termOf(node.operand(source)), node.operand(source).type(), at);
  };
  auto fromEither = [&](unsigned at) {
    unsigned count = node.operand(0).laneCount();
    return at < count ? from(0, at) : from(1, at - count);
  };
  // clang-format off
  switch (node.op()) {
  case Op::VConstant: return formula.constant(node.type().laneBits(), node.lanes()[index]);
  case Op::BuildVector: return node.operand(index).is(Op::Undef) ? anyBits(node) : operand(node, index);
  case Op::ScalarToVector: return index == 0 ? operand(node, 0) : anyBits(node);
  case Op::ExtractElement: return from(0, laneIndexOf(node));
  case Op::InsertElement: return operand(node, index == laneIndexOf(node) ? 1 : 0);
  case Op::Shuffle: return node.lanes()[index] == AnyLane ? anyBits(node) : fromEither(node.lanes()[index]);
  case Op::VSelect: return (operand(node, 0) & operand(node, 1)) | (~operand(node, 0) & operand(node, 2));
  case Op::SPack: case Op::UPack: return packed(node.is(Op::SPack), fromEither(index));
  default: return fromEither(index);
  }
  // clang-format on
}

Term Claim::computedLane(Node &node) {
  if (*lane >= node.operand(node.operandCount() - 1).laneCount() &&
      infoOf(node.op()).shape != Shape::Shift)
    return anyBits(node);
  Term x = operand(node, 0), y = operand(node, node.operandCount() - 1);
  auto shifted = [&](Kind kind) {
    return choose(less(y, y.constant(x.bits())), shift(kind, x, y), anyBits(node));
  };
  // clang-format off
  switch (node.op()) {
  case Op::SetCC: return -integerResult(node);
  case Op::ShlEach: return shifted(Kind::ShiftLeft);
  case Op::SrlEach: return shifted(Kind::ShiftRight);
  case Op::SraEach: return shifted(Kind::ShiftRightSigned);
  case Op::UAddSat: case Op::SAddSat: case Op::USubSat: case Op::SSubSat: return saturated(node.op(), x, y);
  case Op::UMulHi: case Op::SMulHi: return highHalf(node.is(Op::SMulHi), x, y);
  default: break;
  }
  // clang-format on
  Term result = integerResult(node);
  return result ? result : floatResult(node);
}

} // namespace dagwood::check
