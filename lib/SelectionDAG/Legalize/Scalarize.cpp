/// \file
/// Scalarizing: each lane of a vector is a scalar of its own.
///
/// This is what becomes of every vector on a machine without vector registers. Elsewhere it serves
/// for lanes of odd widths, and for operations that the machine lacks. The scalars are promoted or
/// expanded in their turn.
#include "VectorSteps.h"

namespace dagwood {
namespace {

/// The boolean that \p lane of a mask was made from, if that is plain to see.
Value booleanBehind(Value lane) {
  while (lane.is(Op::Truncate) || (lane.is(Op::BuildPair) && lane.operand(0) == lane.operand(1)))
    lane = lane.operand(0);
  bool isMask =
      lane.is(Op::Select) && lane.operand(1).isConstant(-1) && lane.operand(2).isConstant(0);
  return isMask ? lane.operand(0) : Value();
}

Value selectLane(SelectionDAG &dag, Value mask, Value ifOne, Value ifZero) {
  if (Value boolean = booleanBehind(mask))
    return dag.select(boolean, ifOne, ifZero);
  Value base = bitcast(dag, ifZero, mask.type());
  Value changes = dag.get(Op::Xor, bitcast(dag, ifOne, mask.type()), base);
  return bitcast(dag, dag.get(Op::Xor, dag.get(Op::And, changes, mask), base), ifOne.type());
}

/// What \p node does to one lane of its \p operands.
Value scalarOperation(SelectionDAG &dag, const Node &node, List<Value> operands) {
  ValueType type = node.type().laneType();
  Value x = operands.front(), y = operands.back();
  switch (node.op()) {
  case Op::SetCC: {
    Value holds = dag.compare(node.condition(), x, y), ones = dag.constant(type, -1);
    return dag.select(holds, ones, dag.constant(type, 0));
  }
  case Op::VSelect:
    return selectLane(dag, x, operands[1], y);
  case Op::ShlEach:
  case Op::SrlEach:
  case Op::SraEach:
    return dag.get(plainShift(node.op()), x, dag.zeroResize(y, Int));
  case Op::UAddSat:
  case Op::SAddSat:
  case Op::USubSat:
  case Op::SSubSat:
    return saturate(dag, node.op(), x, y);
  case Op::UMulHi:
  case Op::SMulHi:
    return highHalfOfProduct(dag, node.op(), x, y);
  default:
    return dag.get(node.op(), type, operands);
  }
}

/// (op x, y) -> (build_vector (op x0, y0), (op x1, y1), ...)
Value scalarizeOperation(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> lanes;
  while (lanes.size() < node.type().laneCount()) {
    auto operands =
        mapVectors(node, [&](Value vector) { return laneOf(dag, vector, lanes.size()); });
    lanes.push_back(scalarOperation(dag, node, operands));
  }
  return buildVector(dag, lanes);
}

/// Lanes that are not whole bytes have no addresses, so they move as one integer.
ValueType pieceInMemory(ValueType vector) {
  return vector.laneBits() % 8 == 0 ? vector.laneType() : ValueType::integer(vector.bits());
}

Value scalarizeLoad(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  ValueType piece = pieceInMemory(load.type());
  std::vector<Value> values, chains;
  for (std::int64_t offset = 0; offset < load.type().bytes(); offset += piece.bytes()) {
    Node &part = dag.load(load.chain(), dag.offsetAddress(load.address(), offset),
                          load.access().part(piece, offset));
    values.push_back(part);
    chains.push_back(part.result(1));
  }
  Value vector = piece == load.type().laneType() ? buildVector(dag, values)
                                                 : bitcast(dag, values[0], load.type());
  return legalizer.combineTo(load, {vector, dag.tokenFactor(chains)});
}

Value scalarizeStore(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  Value vector = store.storedValue();
  ValueType piece = pieceInMemory(vector.type());
  std::vector<Value> chains;
  for (std::int64_t offset = 0; offset < vector.type().bytes(); offset += piece.bytes()) {
    Value value = piece == vector.type().laneType() ? laneOf(dag, vector, chains.size())
                                                    : bitcast(dag, vector, piece);
    chains.push_back(dag.store(store.chain(), value, dag.offsetAddress(store.address(), offset),
                               store.access().part(piece, offset)));
  }
  return dag.tokenFactor(chains);
}

Value scalarizeExtraction(Legalizer &legalizer, Node &node) {
  return laneOf(legalizer.dag, node.operand(0), laneIndexOf(node));
}

Value scalarizeInsertion(Legalizer &legalizer, Node &node) {
  std::vector<Value> lanes = lanesOf(legalizer.dag, node.operand(0));
  lanes[laneIndexOf(node)] = node.operand(1);
  return buildVector(legalizer.dag, lanes);
}

Value scalarizeShuffle(Legalizer &legalizer, Node &node) {
  std::vector<Value> lanes;
  for (LaneSource source : sourcesOf(node))
    lanes.push_back(scalarAt(legalizer.dag, source, node.type().laneType()));
  return buildVector(legalizer.dag, lanes);
}

Value scalarizeSignBits(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value bits = dag.constant(Int, 0);
  for (unsigned index = 0; index < node.operand(0).laneCount(); ++index) {
    Value lane = laneOf(dag, node.operand(0), index);
    Value sign = dag.zeroResize(dag.get(Op::Srl, lane, lane.bits() - 1), Int);
    bits = dag.get(Op::Or, dag.get(Op::Shl, sign, index), bits);
  }
  return bits;
}

constexpr Rule ScalarizeOperation =
    required("scalarize-operation", "do the operation on each lane");
constexpr LegalizeStep Table[] = {
    {ScalarizeOperation, Arithmetic, scalarizeOperation},
    {ScalarizeOperation, Logic, scalarizeOperation},
    {ScalarizeOperation, Choices, scalarizeOperation},
    {ScalarizeOperation, FloatArithmetic, scalarizeOperation},
    {ScalarizeOperation, Conversions, scalarizeOperation},
    {required("scalarize-load", "load each lane"), {Op::Load}, scalarizeLoad},
    {required("scalarize-store", "store each lane"), {Op::Store}, scalarizeStore},
    {required("scalarize-extract", "the lane is a scalar already"),
     {Op::ExtractElement},
     scalarizeExtraction},
    {required("scalarize-insert", "one of the scalars changes"),
     {Op::InsertElement},
     scalarizeInsertion},
    {required("scalarize-shuffle", "the same scalars, in another order"),
     {Op::Shuffle, Op::Concat},
     scalarizeShuffle},
    {required("scalarize-sign-bits", "shift each lane's sign to its place"),
     {Op::SignBits},
     scalarizeSignBits},
};

} // namespace

Steps scalarizeSteps() { return Table; }

} // namespace dagwood
