/// \file
/// Widening: a vector that is shorter than a register lives in its low lanes.
///
/// It is PromoteOp with lanes for bits. The other lanes may be anything, so a step must keep them
/// out of memory, and out of any result that sums up the lanes.
#include "VectorSteps.h"

namespace dagwood {
namespace {

ValueType wideTypeOf(const Node &node) { return fullVector(node.type().laneType()); }

/// (op x, y) -> (low_lanes (op wide x, wide y))
Value widenOperation(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto operands = mapVectors(node, [&](Value vector) { return widened(dag, vector); });
  return narrowed(dag, dag.get(node.op(), wideTypeOf(node), operands, node.payload()), node.type());
}

/// The scalar that moves the bytes of \p vector. A float is in a vector register already.
ValueType carrierOf(ValueType vector) {
  return vector.bits() == 64 ? F64 : vector.bits() == 32 ? F32 : ValueType::integer(vector.bits());
}

/// A load of the whole register might reach into a page that is not there.
Value widenLoad(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  Node &bytes =
      dag.load(load.chain(), load.address(), load.access().part(carrierOf(load.type()), 0));
  Value wide = bitcast(dag, scalarToVector(dag, bytes), wideTypeOf(load));
  return legalizer.combineTo(load, {narrowed(dag, wide, load.type()), bytes.result(1)});
}

Value widenStore(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  ValueType carrier = carrierOf(store.memoryType());
  Value wide = bitcast(dag, widened(dag, store.storedValue()), fullVector(carrier));
  return dag.store(store.chain(), extractLane(dag, wide, 0), store.address(),
                   store.access().part(carrier, 0));
}

Value widenBuiltVector(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> lanes = lanesOf(dag, node);
  lanes.resize(wideTypeOf(node).laneCount(), dag.undef(node.type().laneType()));
  return narrowed(dag, buildVector(dag, lanes), node.type());
}

Value widenExtraction(Legalizer &legalizer, Node &node) {
  return laneOf(legalizer.dag, node.operand(0), laneIndexOf(node));
}

Value widenShuffle(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  return narrowed(dag, gather(dag, node.type().laneType(), sourcesOf(node)), node.type());
}

Value widenCast(Legalizer &legalizer, Node &cast) {
  SelectionDAG &dag = legalizer.dag;
  if (!cast.type().isVector() || !cast.operand(0).type().isVector())
    return {};
  return narrowed(dag, bitcast(dag, widened(dag, cast.operand(0)), wideTypeOf(cast)), cast.type());
}

Value widenSignBits(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value vector = node.operand(0), all = dag.get(Op::SignBits, Int, {widened(dag, vector)});
  return dag.get(Op::And, all, dag.lowMask(Int, vector.laneCount()));
}

constexpr Rule WidenOperation = required("widen-operation", "do the operation on a whole register");
constexpr LegalizeStep Table[] = {
    {WidenOperation, Arithmetic, widenOperation},
    {WidenOperation, Logic, widenOperation},
    {WidenOperation, Choices, widenOperation},
    {WidenOperation, FloatArithmetic, widenOperation},
    {WidenOperation, Conversions, widenOperation},
    {WidenOperation, {Op::InsertElement}, widenOperation},
    {required("widen-load", "load just the vector's bytes, as one scalar"), {Op::Load}, widenLoad},
    {required("widen-store", "store just the vector's bytes, as one scalar"),
     {Op::Store},
     widenStore},
    {required("widen-build-vector", "the other lanes are undefined"),
     {Op::BuildVector, Op::VConstant},
     widenBuiltVector},
    {required("widen-extract", "extract from the whole register"),
     {Op::ExtractElement},
     widenExtraction},
    {required("widen-shuffle", "pick the same lanes from the whole registers"),
     {Op::Shuffle, Op::Concat},
     widenShuffle},
    {required("widen-bitcast", "cast the whole register"), {Op::Bitcast}, widenCast},
    {required("widen-sign-bits", "clear the signs of the other lanes"),
     {Op::SignBits},
     widenSignBits},
};

} // namespace

Steps widenSteps() { return Table; }

} // namespace dagwood
