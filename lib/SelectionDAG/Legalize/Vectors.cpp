/// \file
/// The choice among splitting, widening and scalarizing, and how steps read what those have left.
#include "VectorSteps.h"
#include "dagwood/IR/Instruction.h"

namespace dagwood {
namespace {

/// Whether the users of \p node can read its pieces, its register or its lanes straight off it.
bool isVectorMemo(const Node &node, VectorAction action) {
  switch (action) {
  case VectorAction::Split:
    return node.is(Op::Undef) || node.is(Op::Concat);
  case VectorAction::Widen:
    return node.is(Op::Undef) || node.is(Op::LowLanes);
  case VectorAction::Scalarize:
    return node.is(Op::Undef) || node.is(Op::BuildVector) || node.is(Op::VConstant);
  default:
    return false;
  }
}

/// Widening comes last, so that no operation is done one by one for lanes that are only padding.
/// One of those might divide by zero.
VectorAction actionFor(const SelectionDAG &dag, const Node &node) {
  VectorAction action = actionFor(dag.function(), node.type());
  for (const Use &use : node.operands())
    action = std::max(action, actionFor(dag.function(), use.value.type()));
  ValueType type = actionType(node);
  if (action < VectorAction::Split && type.isVector() &&
      dag.lowering().action(node.op(), fullVector(type.laneType())) == Action::Scalarize)
    return VectorAction::Scalarize;
  return action;
}

LaneSource locate(Value vector, unsigned index) {
  while (vector.is(Op::Concat)) {
    unsigned lowCount = vector.operand(0).laneCount();
    vector = vector.operand(index < lowCount ? 0 : 1);
    index -= index < lowCount ? 0 : lowCount;
  }
  if (vector.is(Op::LowLanes) || vector.is(Op::BuildVector))
    vector = vector.operand(vector.is(Op::LowLanes) ? 0 : std::exchange(index, 0));
  return vector.is(Op::Undef) ? LaneSource() : LaneSource{vector, index};
}

} // namespace

/// Returns false if the vectors are legal already.
bool Legalizer::mendVectorTypes(Node &node) {
  if (isVectorMemo(node, actionFor(dag.function(), node.type())))
    return true;
  VectorAction action = actionFor(dag, node);
  if (action == VectorAction::Legal)
    return false;
  const LegalizeSteps &steps = legalizeSteps();
  if (attemptAny(*this,
                 action == VectorAction::Split   ? steps.split
                 : action == VectorAction::Widen ? steps.widen
                                                 : steps.scalarize,
                 node))
    return true;
  if (!dag.function().hasVectorRegisters && node.origin)
    refuseWithoutVectors(dag.function(), "this operation", node.origin->location);
  failAt(node, "no step splits, widens or scalarizes this operation");
}

Halves piecesOf(SelectionDAG &dag, Value vector) {
  if (vector.is(Op::Concat))
    return {vector.operand(0), vector.operand(1)};
  unsigned lowCount = lowLaneCount(vector.laneCount());
  return {takeLanes(dag, vector, 0, lowCount),
          takeLanes(dag, vector, lowCount, vector.laneCount() - lowCount)};
}

Value widened(SelectionDAG &dag, Value vector) {
  if (vector.is(Op::Undef))
    return dag.undef(fullVector(vector.type().laneType()));
  return vector.is(Op::LowLanes) ? vector.operand(0) : vector;
}

Value narrowed(SelectionDAG &dag, Value wide, ValueType type) {
  return wide.type() == type ? wide : dag.node(Op::LowLanes, {type}, {wide});
}

Value scalarAt(SelectionDAG &dag, LaneSource source, ValueType type) {
  if (!source.holder)
    return extractLane(dag, dag.undef(type.withCount(1)), 0);
  return source.holder.type().isVector() ? extractLane(dag, source.holder, source.index)
                                         : source.holder;
}

Value laneOf(SelectionDAG &dag, Value vector, unsigned index) {
  return scalarAt(dag, locate(vector, index), vector.type().laneType());
}

std::vector<Value> lanesOf(SelectionDAG &dag, Value vector) {
  std::vector<Value> lanes;
  for (unsigned index = 0; index < vector.laneCount(); ++index)
    lanes.push_back(vector.is(Op::BuildVector) ? vector.operand(index)
                                               : laneOf(dag, vector, index));
  return lanes;
}

std::vector<LaneSource> sourcesOf(Node &node) {
  std::vector<LaneSource> sources;
  std::int64_t count = node.operand(0).laneCount();
  for (unsigned lane = 0; lane < node.type().laneCount(); ++lane) {
    std::int64_t pick = node.is(Op::Shuffle) ? node.lanes()[lane] : lane;
    sources.push_back(pick == AnyLane ? LaneSource()
                                      : locate(node.operand(pick / count), pick % count));
  }
  return sources;
}

// A shuffle reads two registers. So the holders are merged in pairs, and then the results are.
Value gather(SelectionDAG &dag, ValueType lane, std::vector<LaneSource> sources) {
  ValueType type = fullVector(lane);
  unsigned count = type.laneCount();
  sources.resize(count);
  std::vector<Value> holders;
  for (LaneSource &source : sources) {
    if (source.holder && source.holder.type() != type)
      source = {scalarToVector(dag, scalarAt(dag, source, lane))};
    if (source.holder && std::ranges::count(holders, source.holder) == 0)
      holders.push_back(source.holder);
  }
  if (holders.size() == 1)
    holders.push_back(dag.undef(type));
  for (std::size_t next = 0; next + 1 < holders.size(); next += 2) {
    Picks picks = picksOf(count, [&](std::int64_t index) -> std::int64_t {
      auto [holder, from] = sources[index];
      return holder == holders[next] ? from : holder == holders[next + 1] ? count + from : AnyLane;
    });
    holders.push_back(shuffle(dag, holders[next], holders[next + 1], picks));
    for (unsigned index = 0; index < count; ++index)
      if (picks[index] != AnyLane)
        sources[index] = {holders.back(), index};
  }
  return holders.empty() ? dag.undef(type) : holders.back();
}

} // namespace dagwood
