/// \file
/// What each operation on integers means.
#include "Claim.h"

#include <bit>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

Term isSet(Term x, unsigned bit) { return ~isZero(extract(x, bit, 1)); }

Term magnitude(Term x) { return choose(isNegative(x), -x, x); }

Term compareIntegers(Condition condition, Term x, Term y) {
  // clang-format off
  switch (condition) {
  case Condition::EQ: return equal(x, y);
  case Condition::NE: return ~equal(x, y);
  case Condition::ULT: return less(x, y);
  case Condition::UGT: return less(y, x);
  case Condition::ULE: return ~less(y, x);
  case Condition::UGE: return ~less(x, y);
  case Condition::SLT: return signedLess(x, y);
  case Condition::SGT: return signedLess(y, x);
  case Condition::SLE: return ~signedLess(y, x);
  default: return ~signedLess(x, y);
  }
  // clang-format on
}

/// Adds the bits in pairs, then the pairs in pairs. A solver can match such a tree with the trees
/// of the halves, where it could not match one long sum.
Term countOnes(Term x) {
  std::vector<Term> counts;
  counts.reserve(x.bits());
  for (unsigned bit = 0; bit < x.bits(); ++bit)
    counts.push_back(extract(x, bit, 1));
  for (unsigned bits = 2; counts.size() > 1; ++bits) {
    std::vector<Term> sums;
    for (std::size_t index = 0; index < counts.size(); index += 2) {
      Term sum = zeroResize(counts[index], bits);
      sums.push_back(index + 1 < counts.size() ? sum + zeroResize(counts[index + 1], bits) : sum);
    }
    counts = sums;
  }
  return zeroResize(counts[0], x.bits());
}

Term countZeros(Term x, bool isLeading) {
  Term count = x.formula->constant(std::bit_width(x.bits()), x.bits());
  for (unsigned zeros = x.bits(); zeros-- > 0;) {
    Term endsHere = isSet(x, isLeading ? x.bits() - 1 - zeros : zeros);
    count = choose(endsHere, count.constant(zeros), count);
  }
  return zeroResize(count, x.bits());
}

Term swapBytes(Term x) {
  Term swapped = extract(x, 0, 8);
  for (unsigned first = 8; first < x.bits(); first += 8)
    swapped = concatenate(swapped, extract(x, first, 8));
  return swapped;
}

Term funnelShift(bool isLeft, Term high, Term low, Term amount) {
  unsigned bits = high.bits();
  Term width = amount.constant(bits);
  amount = std::has_single_bit(bits) ? amount & amount.constant(bits - 1)
                                     : amount - amount / width * width;
  Term pair = concatenate(high, low);
  pair = shift(isLeft ? Kind::ShiftLeft : Kind::ShiftRight, pair, zeroResize(amount, 2 * bits));
  return extract(pair, isLeft ? bits : 0, bits);
}

/// Shifts at a width where nothing is lost, and gives the nearest number that fits.
Term saturatingShift(bool isSigned, Term x, Term amount) {
  auto widen = isSigned ? signResize : zeroResize;
  Term exact = shift(Kind::ShiftLeft, widen(x, 2 * x.bits()), zeroResize(amount, 2 * x.bits()));
  Term wrapped = extract(exact, 0, x.bits()), limit = ~x.constant(0);
  if (isSigned) {
    Term greatest = shift(Kind::ShiftRight, limit, x.constant(1));
    limit = choose(isNegative(x), ~greatest, greatest);
  }
  return choose(equal(exact, widen(wrapped, exact.bits())), wrapped, limit);
}

} // namespace

Term Claim::integerResult(Node &node) {
  auto x = [&] { return operand(node, 0); };
  auto y = [&] { return operand(node, 1); };
  // clang-format off
  switch (node.op()) {
  case Op::Undef: return anyBits(node);
  case Op::Add: return x() + y();
  case Op::Sub: return x() - y();
  case Op::Mul: return x() * y();
  case Op::SDiv: case Op::UDiv: case Op::SRem: case Op::URem: return divide(node);
  case Op::And: return x() & y();
  case Op::Or: return x() | y();
  case Op::Xor: return x() ^ y();
  case Op::Shl: return shiftBy(node, Kind::ShiftLeft);
  case Op::Srl: return shiftBy(node, Kind::ShiftRight);
  case Op::Sra: return shiftBy(node, Kind::ShiftRightSigned);
  case Op::UShlSat: case Op::SShlSat: return unlessOversized(node, saturatingShift(node.is(Op::SShlSat), x(), y()));
  case Op::Fshl: case Op::Fshr: return funnelShift(node.is(Op::Fshl), x(), y(), operand(node, 2));
  case Op::SetCC: return asNumber(isFloat(node.condition()) ? compareFloats(node) : compareIntegers(node.condition(), x(), y()), node.type().laneBits());
  case Op::Select: return choose(booleanOperand(node, 0), y(), operand(node, 2));
  case Op::SMin: return choose(signedLess(x(), y()), x(), y());
  case Op::SMax: return choose(signedLess(x(), y()), y(), x());
  case Op::UMin: return choose(less(x(), y()), x(), y());
  case Op::UMax: return choose(less(x(), y()), y(), x());
  case Op::Abs: return magnitude(x());
  case Op::Ctpop: return countOnes(x());
  case Op::Ctlz: case Op::Cttz: return countZeros(x(), node.is(Op::Ctlz));
  case Op::Bswap: return swapBytes(x());
  default: return resize(node);
  }
  // clang-format on
}

Term Claim::resize(Node &node) {
  unsigned bits = node.type().laneBits();
  auto x = [&] { return operand(node, 0); };
  auto narrow = [&] { return extract(x(), 0, node.narrowType().bits()); };
  auto asserted = [&](Term extended) {
    require(node, equal(x(), extended), "asserts something false");
    return x();
  };
  // clang-format off
  switch (node.op()) {
  case Op::Truncate: case Op::ZeroExtend: return zeroResize(x(), bits);
  case Op::SignExtend: return signResize(x(), bits);
  case Op::AnyExtend: return anyExtend(node, x());
  case Op::SignExtendInReg: return signResize(narrow(), bits);
  case Op::AssertZext: return asserted(zeroResize(narrow(), bits));
  case Op::AssertSext: return asserted(signResize(narrow(), bits));
  case Op::BuildPair: return concatenate(operand(node, 1), x());
  default: return {};
  }
  // clang-format on
}

Term Claim::anyExtend(Node &node, Term low) {
  return concatenate(extract(anyBits(node), low.bits(), node.type().laneBits() - low.bits()), low);
}

/// A quotient rounds towards zero, and a remainder is what the quotient leaves, as in C.
Term Claim::divide(Node &node) {
  Term x = operand(node, 0), y = operand(node, 1), quotient;
  require(node, ~isZero(y), "divides by zero");
  if (node.is(Op::UDiv) || node.is(Op::URem)) {
    quotient = x / y;
  } else {
    Term isLeast = isNegative(x) & equal(x, -x);
    require(node, ~(isLeast & isZero(~y)), "divides the least integer by -1");
    Term size = magnitude(x) / magnitude(y);
    quotient = choose(isNegative(x) ^ isNegative(y), -size, size);
  }
  return node.is(Op::UDiv) || node.is(Op::SDiv) ? quotient : x - quotient * y;
}

Term Claim::shiftBy(Node &node, Kind kind) {
  Term x = operand(node, 0);
  Value amount = node.operand(1);
  Term distance =
      amount.isConstant() ? x.constant(amount.constant()) : zeroResize(termOf(amount), x.bits());
  return unlessOversized(node, shift(kind, x, distance));
}

/// \p shifted, or any bits if the shift \p node goes as far as its width.
Term Claim::unlessOversized(Node &node, Term shifted) {
  Value amount = node.operand(1);
  if (amount.isConstant())
    return amount.constant() < shifted.bits() ? shifted : anyBits(node);
  Term distance = termOf(amount);
  return choose(less(distance, distance.constant(shifted.bits())), shifted, anyBits(node));
}

/// Works at a width where nothing is lost. The second result is what lies above the first.
void Claim::defineTwoResults(Node &node) {
  bool multiplies = node.is(Op::UMulLoHi) || node.is(Op::SMulLoHi);
  bool adds = node.is(Op::UAddO) || node.is(Op::AddCarry);
  unsigned bits = node.bits(), wide = multiplies ? 2 * bits : bits + 1;
  auto widen = node.is(Op::SMulLoHi) ? signResize : zeroResize;
  Term x = widen(operand(node, 0), wide), y = widen(operand(node, 1), wide);
  Term whole = multiplies ? x * y : adds ? x + y : x - y;
  if (node.operandCount() == 3) {
    Term carry = asNumber(booleanOperand(node, 2), wide);
    whole = adds ? whole + carry : whole - carry;
  }
  terms[keyOf(node.result(0))] = extract(whole, 0, bits);
  terms[keyOf(node.result(1))] = zeroResize(extract(whole, bits, wide - bits), node.type(1).bits());
}

} // namespace dagwood::check
