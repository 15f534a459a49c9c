/// \file
/// Following lanes through the nodes that only move them.
///
/// No rule merges two shuffles. Each is likely to be one instruction, and their sum may be many.
#include "Rules.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// (bitcast (bitcast x)) -> (bitcast x)
Value mergeCasts(Combiner &combiner, Node &cast) {
  Value source = cast.operand(0);
  return bitcast(combiner.dag, source.is(Op::Bitcast) ? source.operand(0) : source, cast.type());
}

/// (bitcast (load p)) -> (load p), and (extract_element (load p), n) -> (load p + offset)
Value loadJustWhatIsUsed(Combiner &combiner, Node &user) {
  SelectionDAG &dag = combiner.dag;
  Value load = user.operand(0);
  if (!isPlainLoad(load) || !load.hasOneUse() || load->extension() != Extension::None ||
      user.bits() % 8 != 0)
    return {};
  std::int64_t offset = user.is(Op::Bitcast) ? 0 : laneIndexOf(user) * user.type().bytes();
  Node &part = dag.load(load->chain(), dag.offsetAddress(load->address(), offset),
                        load->access().part(user.type(), offset));
  combiner.combineTo(user, {part});
  combiner.combineTo(load.node(), {Value(), part.result(1)});
  return user;
}

/// (store (bitcast x), p) -> (store x, p), and a constant that fits a word is stored as an integer.
Value storeAsOtherType(Combiner &combiner, Node &store) {
  SelectionDAG &dag = combiner.dag;
  Value value = store.storedValue();
  if (store.isVolatile())
    return {};
  if (value.is(Op::VConstant) && value.bits() <= dag.wordType().bits())
    value = bitcast(dag, value, ValueType::integer(value.bits()));
  else
    value = value.is(Op::Bitcast) ? value.operand(0) : value;
  if (value == store.storedValue() || value.is(Op::Bitcast))
    return {};
  return dag.store(store.chain(), value, store.address(), store.access().part(value.type(), 0));
}

/// (extract_element (insert_element v, x, n), n) -> x, and likewise through a few other nodes that
/// only move lanes.
Value extractAtSource(Combiner &combiner, Node &node) {
  constexpr unsigned MaxSteps = 16;
  Value vector = node.operand(0);
  std::int64_t index = laneIndexOf(node);
  for (unsigned step = 0; step < MaxSteps; ++step) {
    if (vector.is(Op::BuildVector))
      return vector.operand(index).is(Op::Undef) ? Value() : vector.operand(index);
    if (vector.is(Op::ScalarToVector) && index == 0)
      return vector.operand(0);
    if (vector.is(Op::InsertElement) && index == laneIndexOf(vector.node()))
      return vector.operand(1);
    if (!vector.is(Op::InsertElement) && !vector.is(Op::Shuffle))
      return extractLane(combiner.dag, vector, index);
    std::int64_t pick = vector.is(Op::Shuffle) ? vector->lanes()[index] : index,
                 count = vector.operand(0).laneCount();
    if (pick == AnyLane)
      return {};
    vector = vector.operand(pick / count);
    index = pick % count;
  }
  return {};
}

/// A run of insertions into a constant or an undefined vector is one `build_vector`.
Value buildFromInsertions(Combiner &combiner, Node &last) {
  SelectionDAG &dag = combiner.dag;
  if (last.useCount(0) == 1 && (*last.uses()).user->is(Op::InsertElement))
    return {};
  std::vector<Value> lanes(last.type().laneCount());
  Value rest = last;
  for (; rest.is(Op::InsertElement) && (rest == Value(last) || rest.hasOneUse());
       rest = rest.operand(0))
    if (Value &lane = lanes[laneIndexOf(rest.node())]; !lane)
      lane = rest.operand(1);
  if (!rest.is(Op::Undef) && !rest.is(Op::VConstant))
    return {};
  for (unsigned index = 0; index < lanes.size(); ++index)
    if (!lanes[index])
      lanes[index] =
          rest.is(Op::Undef) ? dag.undef(last.type().laneType()) : extractLane(dag, rest, index);
  return buildVector(dag, lanes);
}

/// For a shuffle whose operands have become the same, or constants.
Value simplifyShuffle(Combiner &combiner, Node &node) {
  return shuffle(combiner.dag, node.operand(0), node.operand(1),
                 Picks(node.lanes().begin(), node.lanes().end()));
}

constexpr CombineRule Table[] = {
    {{"merge-vector-casts", "(bitcast (bitcast x)) -> (bitcast x)"}, {Op::Bitcast}, mergeCasts},
    {{"load-lanes", "(extract_element (load p), n) -> (load p + offset)"},
     {Op::Bitcast, Op::ExtractElement},
     loadJustWhatIsUsed},
    {{"store-vector-as-scalar", "(store (bitcast x), p) -> (store x, p)"},
     {Op::Store},
     storeAsOtherType},
    {{"extract-at-source", "(extract_element (insert_element v, x, n), n) -> x"},
     {Op::ExtractElement},
     extractAtSource},
    {{"inserts-to-build-vector", "a run of insertions into a constant is a build_vector"},
     {Op::InsertElement},
     buildFromInsertions,
     Phase::BeforeLegalization},
    {{"simplify-shuffle", "a shuffle that changes nothing is its operand"},
     {Op::Shuffle},
     simplifyShuffle},
};

} // namespace

CombineRules laneRules() { return Table; }

} // namespace dagwood
