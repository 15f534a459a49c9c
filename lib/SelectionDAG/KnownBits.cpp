/// \file
/// Known bits and sign bits, worked out from a value's operands to a fixed depth.
#include "dagwood/SelectionDAG/KnownBits.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr unsigned MaxDepth = 6;

/// All that is known of a value that fits in \p bits bits.
KnownBits fitsIn(unsigned bits) { return {.zeros = ~lowBits(bits)}; }

/// What holds of both.
KnownBits common(KnownBits a, KnownBits b) { return {a.zeros & b.zeros, a.ones & b.ones}; }

KnownBits signExtended(KnownBits known, unsigned from) {
  return {static_cast<std::uint64_t>(signExtend(known.zeros, from)),
          static_cast<std::uint64_t>(signExtend(known.ones, from))};
}

/// Adds the least and the greatest values that the two could have. Where those sums agree about the
/// carry into a bit, and both operands' bits are known, so is the bit of the sum.
KnownBits sumOf(KnownBits x, KnownBits y, unsigned carryIn) {
  std::uint64_t least = x.ones + y.ones + carryIn, greatest = ~x.zeros + ~y.zeros + carryIn;
  std::uint64_t alwaysCarries = least ^ x.ones ^ y.ones;
  std::uint64_t neverCarries = ~(greatest ^ x.zeros ^ y.zeros);
  std::uint64_t known = (x.zeros | x.ones) & (y.zeros | y.ones) & (alwaysCarries | neverCarries);
  return {~least & known, least & known};
}

class Analysis {
public:
  explicit Analysis(const SelectionDAG &dag) : dag(dag) {}

  /// Bits past the width of \p value are in neither set.
  KnownBits knownBits(Value value, unsigned depth) const {
    if (!value.type().isInteger() || value.bits() > 64)
      return {};
    KnownBits known;
    if (value.isConstant())
      known = {~value.constant(), value.constant()};
    else if (value.result() != 0)
      known = infoOf(value->op()).shape == Shape::Carry ? fitsIn(1) : KnownBits();
    else if (depth < MaxDepth)
      known = ofNode(value.node(), depth + 1);
    return {known.zeros & lowBits(value.bits()), known.ones & lowBits(value.bits())};
  }

  unsigned signBits(Value value, unsigned depth) const {
    if (value.bits() > 64)
      return 1;
    if (unsigned count =
            value.result() == 0 && depth < MaxDepth ? copiedSignBits(value.node(), depth + 1) : 0)
      return count;
    KnownBits known = knownBits(value, depth);
    unsigned unused = 64 - value.bits();
    return std::max(
        {1, std::countl_one(known.zeros << unused), std::countl_one(known.ones << unused)});
  }

private:
  /// How many bits the greatest possible value of \p value needs.
  unsigned width(Value value, unsigned depth) const {
    return std::bit_width(~knownBits(value, depth).zeros & lowBits(value.bits()));
  }

  KnownBits ofNode(const Node &node, unsigned depth) const {
    auto operand = [&](unsigned index) { return knownBits(node.operand(index), depth); };
    switch (node.op()) {
    case Op::And:
    case Op::Or:
    case Op::Xor:
      return ofLogic(node.op(), operand(0), operand(1));
    case Op::Shl:
    case Op::Srl:
    case Op::Sra:
      return ofShift(node, depth);
    case Op::Add:
      return sumOf(operand(0), operand(1), 0);
    case Op::Sub:
      return ofDifference(node, depth);
    case Op::Mul:
      return ofProduct(node, depth);
    case Op::UDiv:
      return fitsIn(width(node.operand(0), depth));
    case Op::URem:
    case Op::UMin:
      return fitsIn(std::min(width(node.operand(0), depth), width(node.operand(1), depth)));
    case Op::Select:
      return common(operand(1), operand(2));
    case Op::SetCC:
      return fitsIn(1);
    case Op::Ctpop:
    case Op::Ctlz:
    case Op::Cttz:
      return fitsIn(std::bit_width(node.bits()));
    case Op::Load:
      return node.extension() == Extension::Zero ? fitsIn(node.memoryType().bits()) : KnownBits();
    case Op::FrameIndex:
      return {.zeros = dag.function().frame[node.frameIndex()].alignment - 1};
    default:
      return ofResize(node, depth);
    }
  }

  static KnownBits ofLogic(Op op, KnownBits x, KnownBits y) {
    if (op == Op::And)
      return {x.zeros | y.zeros, x.ones & y.ones};
    if (op == Op::Or)
      return {x.zeros & y.zeros, x.ones | y.ones};
    return {(x.zeros & y.zeros) | (x.ones & y.ones), (x.zeros & y.ones) | (x.ones & y.zeros)};
  }

  /// A shift by an unknown amount may be oversized, and then any bit may be set.
  KnownBits ofShift(const Node &node, unsigned depth) const {
    if (!node.operand(1).isConstant() || node.operand(1).constant() >= node.bits())
      return {};
    unsigned amount = node.operand(1).constant();
    KnownBits x = knownBits(node.operand(0), depth);
    if (node.is(Op::Shl))
      return {x.zeros << amount | lowBits(amount), x.ones << amount};
    KnownBits shifted{x.zeros >> amount, x.ones >> amount};
    if (node.is(Op::Sra))
      return signExtended(shifted, node.bits() - amount);
    return {shifted.zeros | ~lowBits(node.bits() - amount), shifted.ones};
  }

  /// x - y is x + ~y + 1. That is enough to see that c - x is small, for a small x that is at most
  /// c.
  KnownBits ofDifference(const Node &node, unsigned depth) const {
    KnownBits y = knownBits(node.operand(1), depth);
    return sumOf(knownBits(node.operand(0), depth), {y.ones, y.zeros}, 1);
  }

  /// Trailing zeros add up, and so do widths.
  KnownBits ofProduct(const Node &node, unsigned depth) const {
    KnownBits x = knownBits(node.operand(0), depth), y = knownBits(node.operand(1), depth);
    std::uint64_t all = lowBits(node.bits());
    KnownBits product = fitsIn(std::bit_width(~x.zeros & all) + std::bit_width(~y.zeros & all));
    product.zeros |= lowBits(std::countr_one(x.zeros) + std::countr_one(y.zeros));
    return product;
  }

  KnownBits ofResize(const Node &node, unsigned depth) const {
    auto operand = [&] { return knownBits(node.operand(0), depth); };
    auto zeroExtended = [](KnownBits known, ValueType from) {
      return KnownBits{known.zeros | ~lowBits(from.bits()), known.ones & lowBits(from.bits())};
    };
    switch (node.op()) {
    case Op::Truncate:
    case Op::AnyExtend:
      return operand();
    case Op::ZeroExtend:
      return zeroExtended(operand(), node.operand(0).type());
    case Op::AssertZext:
      return zeroExtended(operand(), node.narrowType());
    case Op::SignExtend:
      return signExtended(operand(), node.operand(0).bits());
    case Op::SignExtendInReg:
      return signExtended(operand(), node.narrowType().bits());
    default:
      return {};
    }
  }

  /// For a node that copies a sign, how many sign bits it has. For any other, 0.
  unsigned copiedSignBits(const Node &node, unsigned depth) const {
    auto operand = [&](unsigned index) { return signBits(node.operand(index), depth); };
    switch (node.op()) {
    case Op::SignExtend:
      return node.bits() - node.operand(0).bits() + operand(0);
    case Op::SignExtendInReg:
    case Op::AssertSext:
      return node.bits() - node.narrowType().bits() + 1;
    case Op::Load:
      return node.extension() == Extension::Sign ? node.bits() - node.memoryType().bits() + 1 : 0;
    case Op::Sra:
      if (!node.operand(1).isConstant() || node.operand(1).constant() >= node.bits())
        return 0;
      return std::min<std::uint64_t>(node.bits(), operand(0) + node.operand(1).constant());
    case Op::Select:
      return std::min(operand(1), operand(2));
    default:
      return 0;
    }
  }

  const SelectionDAG &dag;
};

} // namespace

KnownBits computeKnownBits(const SelectionDAG &dag, Value value) {
  return Analysis(dag).knownBits(value, 0);
}

unsigned countSignBits(const SelectionDAG &dag, Value value) {
  return Analysis(dag).signBits(value, 0);
}

} // namespace dagwood
