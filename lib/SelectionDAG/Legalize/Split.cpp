/// \file
/// Splitting: a vector that is longer than a register is two shorter ones.
///
/// It is ExpandOp without carries. No lane needs its neighbour, so nearly every step does the same
/// operation twice. A piece that is still too long is split in its turn.
#include "VectorSteps.h"

namespace dagwood {
namespace {

/// The types of the two pieces of a \p type.
std::pair<ValueType, ValueType> pieceTypesOf(ValueType type) {
  unsigned lowCount = lowLaneCount(type.laneCount());
  return {type.withCount(lowCount), type.withCount(type.laneCount() - lowCount)};
}

/// (op x, y) -> (concat (op x.low, y.low), (op x.high, y.high))
Value splitOperation(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [lowType, highType] = pieceTypesOf(node.type());
  auto lows = mapVectors(node, [&](Value vector) { return piecesOf(dag, vector).low; });
  auto highs = mapVectors(node, [&](Value vector) { return piecesOf(dag, vector).high; });
  Value low = dag.get(node.op(), lowType, lows, node.payload());
  return concat(dag, low, dag.get(node.op(), highType, highs, node.payload()));
}

/// Widening would touch bytes that are not the vector's, so a short one of three lanes comes here
/// too.
bool isOnePiece(ValueType type) {
  return type.bits() < VectorBits && std::has_single_bit(type.laneCount());
}

Value splitLoad(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  if (isOnePiece(load.type()))
    return {};
  auto [lowType, highType] = pieceTypesOf(load.type());
  std::int64_t offset = lowType.bytes();
  Node &low = dag.load(load.chain(), load.address(), load.access().part(lowType, 0));
  Node &high = dag.load(load.chain(), dag.offsetAddress(load.address(), offset),
                        load.access().part(highType, offset));
  Value both = concat(dag, low, high);
  return legalizer.combineTo(load, {both, dag.tokenFactor({low.result(1), high.result(1)})});
}

Value splitStore(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  if (isOnePiece(store.memoryType()))
    return {};
  auto [low, high] = piecesOf(dag, store.storedValue());
  std::int64_t offset = low.type().bytes();
  return dag.tokenFactor(
      {dag.store(store.chain(), low, store.address(), store.access().part(low.type(), 0)),
       dag.store(store.chain(), high, dag.offsetAddress(store.address(), offset),
                 store.access().part(high.type(), offset))});
}

Value splitBuiltVector(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> lanes = lanesOf(dag, node);
  unsigned lowCount = lowLaneCount(lanes.size());
  Value low = buildVector(dag, List<Value>(lanes).first(lowCount));
  return concat(dag, low, buildVector(dag, List<Value>(lanes).subspan(lowCount)));
}

Value splitExtraction(Legalizer &legalizer, Node &node) {
  return laneOf(legalizer.dag, node.operand(0), laneIndexOf(node));
}

Value splitInsertion(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = piecesOf(dag, node.operand(0));
  unsigned index = laneIndexOf(node);
  if (index < low.laneCount())
    return concat(dag, insertLane(dag, low, node.operand(1), index), high);
  return concat(dag, low, insertLane(dag, high, node.operand(1), index - low.laneCount()));
}

/// Each piece of the result may pick from anywhere. Once it fits a register, it is gathered from
/// the registers that hold its lanes.
Value splitShuffle(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.bits() <= VectorBits)
    return narrowed(dag, gather(dag, node.type().laneType(), sourcesOf(node)), node.type());
  LaneList picks = node.lanes();
  auto middle = picks.begin() + lowLaneCount(picks.size());
  Value low = shuffle(dag, node.operand(0), node.operand(1), Picks(picks.begin(), middle));
  return concat(dag, low,
                shuffle(dag, node.operand(0), node.operand(1), Picks(middle, picks.end())));
}

/// With lanes of whole powers of two, both types are cut at the same bit.
Value splitCast(Legalizer &legalizer, Node &cast) {
  SelectionDAG &dag = legalizer.dag;
  if (!cast.type().isVector() || !cast.operand(0).type().isVector())
    return {};
  auto [lowType, highType] = pieceTypesOf(cast.type());
  auto [low, high] = piecesOf(dag, cast.operand(0));
  low = bitcast(dag, low, lowType);
  return concat(dag, low, bitcast(dag, high, highType));
}

Value splitSignBits(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = piecesOf(dag, node.operand(0));
  Value above = dag.get(Op::Shl, dag.get(Op::SignBits, Int, {high}), low.laneCount());
  return dag.get(Op::Or, above, dag.get(Op::SignBits, Int, {low}));
}

constexpr Rule SplitOperation = required("split-operation", "do the operation on each piece");
constexpr LegalizeStep MemoryTable[] = {
    {required("split-vector-load", "load each piece"), {Op::Load}, splitLoad},
    {required("split-vector-store", "store each piece"), {Op::Store}, splitStore},
};
constexpr LegalizeStep Table[] = {
    {SplitOperation, Arithmetic, splitOperation},
    {SplitOperation, Logic, splitOperation},
    {SplitOperation, Choices, splitOperation},
    {SplitOperation, FloatArithmetic, splitOperation},
    {SplitOperation, Conversions, splitOperation},
    {required("split-build-vector", "build each piece"),
     {Op::BuildVector, Op::VConstant},
     splitBuiltVector},
    {required("split-extract", "extract from the piece that has the lane"),
     {Op::ExtractElement},
     splitExtraction},
    {required("split-insert", "insert into the piece that has the lane"),
     {Op::InsertElement},
     splitInsertion},
    {required("split-shuffle", "gather each register's lanes from those that hold them"),
     {Op::Shuffle},
     splitShuffle},
    {required("split-bitcast", "cast each piece"), {Op::Bitcast}, splitCast},
    {required("split-sign-bits", "the high piece's signs go above the low piece's"),
     {Op::SignBits},
     splitSignBits},
};

} // namespace

Steps splitSteps() { return Table; }

Steps splitMemorySteps() { return MemoryTable; }

} // namespace dagwood
