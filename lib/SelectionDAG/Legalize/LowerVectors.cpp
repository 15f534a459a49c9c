/// \file
/// Operations on legal vectors that a machine may lack, spelled out in others on whole vectors.
#include "VectorSteps.h"

namespace dagwood {

// No sum or difference here overflows: the limits are on the far side of zero from x.
Value saturate(SelectionDAG &dag, Op op, Value x, Value y) {
  if (op == Op::UAddSat)
    return dag.get(Op::Add, dag.get(Op::UMin, x, dag.get(Op::Xor, y, -1)), y);
  if (op == Op::USubSat)
    return dag.get(Op::Sub, dag.get(Op::UMax, x, y), y);
  Value greatest = dag.get(Op::Srl, dag.constant(x.type(), -1), 1),
        least = dag.get(Op::Xor, greatest, -1);
  bool adds = op == Op::SAddSat;
  Value below = dag.get(Op::SMin, x, adds ? 0 : -1), above = dag.get(Op::SMax, x, adds ? 0 : -1);
  Value floor = adds ? dag.get(Op::Sub, least, below) : dag.get(Op::Sub, above, greatest);
  Value ceiling = adds ? dag.get(Op::Sub, greatest, above) : dag.get(Op::Sub, below, least);
  return dag.get(adds ? Op::Add : Op::Sub, x,
                 dag.get(Op::SMin, dag.get(Op::SMax, y, floor), ceiling));
}

Value highHalfOfProduct(SelectionDAG &dag, Op op, Value x, Value y) {
  ValueType wide = x.type().withLane(ValueType::integer(2 * x.laneBits()));
  Op extension = op == Op::SMulHi ? Op::SignExtend : Op::ZeroExtend;
  Value left = dag.resize(extension, x, wide);
  Value whole = dag.get(Op::Mul, left, dag.resize(extension, y, wide));
  return dag.anyResize(dag.get(Op::Srl, whole, x.laneBits()), x.type());
}

namespace {

Value promoteProduct(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), y = node.operand(1);
  if (!node.is(Op::Mul))
    return highHalfOfProduct(dag, node.op(), x, y);
  ValueType wide = x.type().withLane(ValueType::integer(2 * x.laneBits()));
  Value left = dag.anyResize(x, wide);
  return dag.anyResize(dag.get(Op::Mul, left, dag.anyResize(y, wide)), node.type());
}

constexpr LegalizeStep PromoteTable[] = {
    {required("promote-lanes", "multiply in lanes twice as wide"),
     {Op::Mul, Op::UMulHi, Op::SMulHi},
     promoteProduct},
};

/// (vselect m, x, y) -> (or (and m, x), (and (not m), y))
Value lowerMaskSelect(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value mask = node.operand(0);
  Value ones = dag.get(Op::And, mask, bitcast(dag, node.operand(1), mask.type()));
  Value inverted = dag.get(Op::Xor, mask, -1);
  Value zeros = dag.get(Op::And, inverted, bitcast(dag, node.operand(2), mask.type()));
  return bitcast(dag, dag.get(Op::Or, ones, zeros), node.type());
}

Value lowerSelect(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value word = dag.get(Op::Sub, dag.constant(Int, 0), dag.zeroResize(node.operand(0), Int));
  Value mask = bitcast(dag, splat(dag, word, fullVector(Int).laneCount()), node.type().asInteger());
  return dag.select(mask, node.operand(1), node.operand(2));
}

Value lowerSaturation(Legalizer &legalizer, Node &node) {
  return saturate(legalizer.dag, node.op(), node.operand(0), node.operand(1));
}

/// (usub_sat x, y) is how far x exceeds y.
Value lowerMinMaxBySaturation(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (!dag.lowering().isLegal(Op::USubSat, node.type()))
    return {};
  Value x = node.operand(0), y = node.operand(1), excess = dag.get(Op::USubSat, x, y);
  return node.is(Op::UMin) ? dag.get(Op::Sub, x, excess) : dag.get(Op::Add, excess, y);
}

/// Read as unsigned, a negative factor is 2^n too large, and adds the other factor to the high
/// half.
Value lowerSignedHighProduct(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), y = node.operand(1), high = dag.get(Op::UMulHi, x, y);
  for (auto [factor, other] : {std::pair{x, y}, {y, x}})
    high =
        dag.get(Op::Sub, high, dag.get(Op::And, dag.get(Op::Sra, factor, x.laneBits() - 1), other));
  return high;
}

/// Shifts pairs of lanes, and clears the bits that have crossed from one into the other.
Value lowerShiftInPairs(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  ValueType lane = node.type().laneType();
  Value amount = node.operand(1);
  Value pairs = bitcast(dag, node.operand(0), fullVector(ValueType::integer(2 * lane.bits())));
  Value shifted = bitcast(dag, dag.get(node.op(), pairs, amount), node.type());
  Value kept = dag.get(node.op(), dag.constant(lane, -1), amount);
  return dag.get(Op::And, shifted, splat(dag, kept, node.type().laneCount()));
}

/// After a plain shift, flipping the sign where it has landed and subtracting it spreads it
/// upwards.
Value lowerSignedShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), amount = node.operand(1);
  if (amount.isConstant(x.laneBits() - 1))
    return dag.compare(Condition::SLT, x, 0);
  Value sign = dag.get(
      Op::Srl, dag.constant(x.type(), static_cast<std::int64_t>(signBit(x.laneBits()))), amount);
  return dag.get(Op::Sub, dag.get(Op::Xor, dag.get(Op::Srl, x, amount), sign), sign);
}

/// (shl_each x, constants) -> (mul x, 2^constants)
Value lowerShiftToProduct(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (!node.operand(1).is(Op::VConstant) || node.type().laneBits() == 64)
    return {};
  std::vector<Value> factors = lanesOf(dag, node.operand(1));
  for (Value &factor : factors)
    factor = dag.get(Op::Shl, dag.constant(factor.type(), 1), dag.zeroResize(factor, Int));
  return dag.get(Op::Mul, node.operand(0), buildVector(dag, factors));
}

/// Shifts the whole vector by each amount, and takes each lane from where it is right. Past four
/// amounts, that is no better than scalars.
Value lowerShiftByEachAmount(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> amounts = lanesOf(dag, node.operand(1));
  std::vector<LaneSource> sources;
  unsigned distinct = 0;
  for (auto amount = amounts.begin(); amount != amounts.end(); ++amount) {
    distinct += std::find(amounts.begin(), amount, *amount) == amount ? 1 : 0;
    Value shifted = dag.get(plainShift(node.op()), node.operand(0), dag.zeroResize(*amount, Int));
    sources.push_back({shifted, static_cast<unsigned>(sources.size())});
  }
  return distinct <= 4 ? gather(dag, node.type().laneType(), sources) : Value();
}

Value lowerByteSwap(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value bytes = bitcast(dag, node.operand(0), fullVector(I8));
  std::int64_t last = node.type().laneType().bytes() - 1;
  Picks picks = picksOf(bytes.laneCount(), [&](std::int64_t byte) { return byte ^ last; });
  return bitcast(dag, shuffle(dag, bytes, bytes, std::move(picks)), node.type());
}

constexpr LegalizeStep LowerTable[] = {
    {required("lower-vselect", "(vselect m, x, y) -> (or (and m, x), (and (not m), y))"),
     {Op::VSelect},
     lowerMaskSelect},
    {required("lower-vector-select", "spread the boolean into a mask"), {Op::Select}, lowerSelect},
    {required("lower-saturation", "clamp one operand, so that the result cannot overflow"),
     {Op::UAddSat, Op::SAddSat, Op::USubSat, Op::SSubSat},
     lowerSaturation},
    {required("minmax-by-saturation", "(umin x, y) -> (sub x, (usub_sat x, y))"),
     {Op::UMin, Op::UMax},
     lowerMinMaxBySaturation},
    {required("lower-smul-hi", "correct the unsigned high half for each negative factor"),
     {Op::SMulHi},
     lowerSignedHighProduct},
    {required("shift-in-pairs", "shift lanes twice as wide, and clear what crossed over"),
     {Op::Shl, Op::Srl},
     lowerShiftInPairs},
    {required("lower-sra", "(sra x, n) -> (sub (xor (srl x, n), sign), sign)"),
     {Op::Sra},
     lowerSignedShift},
    {required("shl-each-to-mul", "(shl_each x, constants) -> (mul x, 2^constants)"),
     {Op::ShlEach},
     lowerShiftToProduct},
    {required("shift-by-each-amount", "shift the whole vector by each amount, and blend"),
     {Op::ShlEach, Op::SrlEach, Op::SraEach},
     lowerShiftByEachAmount},
    {required("bswap-by-shuffle", "reverse the bytes of each lane with a shuffle"),
     {Op::Bswap},
     lowerByteSwap},
};

} // namespace

Steps promoteLaneSteps() { return PromoteTable; }

Steps lowerVectorSteps() { return LowerTable; }

} // namespace dagwood
