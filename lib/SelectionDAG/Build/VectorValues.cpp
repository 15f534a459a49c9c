/// \file
/// Types, constants and parts of vectors.
#include "VectorValues.h"

#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {

ValueType maskType(unsigned count) {
  return ValueType::vector(
      ValueType::integer(std::clamp(VectorBits / std::bit_ceil(count), 8U, 64U)), count);
}

Value maskOfLowBits(SelectionDAG &dag, Value vector) {
  if (vector.laneBits() > 1)
    vector = dag.compare(Condition::EQ, dag.get(Op::And, vector, 1), 1);
  return dag.signResize(vector, maskType(vector.laneCount()));
}

ValueType vectorTypeOf(const ir::Type *vector, SourceLocation where) {
  return isMask(vector) ? maskType(vector->count)
                        : ValueType::vector(valueTypeOf(vector->element, where), vector->count);
}

// In a function that freezes a vector no lane is ever undefined, so there too `freeze` is free.
Value buildVectorConstant(DAGBuilder &builder, const ir::Value &constant) {
  SelectionDAG &dag = builder.dag;
  ValueType type = builder.typeOf(constant.type);
  std::vector<Value> lanes;
  while (lanes.size() < type.laneCount()) {
    const ir::Value *lane = ir::memberOf(dag.storage(), constant, lanes.size());
    lanes.push_back(lane->isUndef() && !builder.info.freezesVector
                        ? dag.undef(type.laneType())
                        : dag.signResize(builder.valueOf(lane), type.laneType()));
  }
  return buildVector(dag, lanes);
}

PartLayout vectorPartsOf(const MachineFunction &function, ValueType type, SourceLocation where) {
  if (actionFor(function, type) != VectorAction::Scalarize)
    return {function.target.lowering->vectorType, (type.bits() + VectorBits - 1) / VectorBits};
  PartLayout lane = registerPartsOf(function, type.laneType(), where);
  return {lane.type, lane.count * type.laneCount()};
}

void splitVector(SelectionDAG &dag, Value vector, PartLayout layout, std::vector<Value> &parts) {
  if (!layout.type.isVector()) {
    for (Value lane : extractLanes(dag, vector))
      splitIntoParts(dag, lane, {layout.type, layout.count / vector.laneCount()}, Op::AnyExtend,
                     parts);
    return;
  }
  unsigned perPart = VectorBits / vector.laneBits();
  for (unsigned part = 0; part < layout.count; ++part)
    parts.push_back(bitcast(dag, takeLanes(dag, vector, part * perPart, perPart), layout.type));
}

Value joinVector(SelectionDAG &dag, List<Value> parts, ValueType type) {
  unsigned count = type.laneCount();
  if (!parts[0].type().isVector()) {
    std::vector<Value> lanes;
    for (std::size_t perLane = parts.size() / count; lanes.size() < count;)
      lanes.push_back(
          joinParts(dag, parts.subspan(lanes.size() * perLane, perLane), type.laneType()));
    return buildVector(dag, lanes);
  }
  if (parts.size() == 1)
    return takeLanes(dag, bitcast(dag, parts[0], fullVector(type.laneType())), 0, count);
  ValueType low = type.withCount(lowLaneCount(count)),
            high = type.withCount(count - low.laneCount());
  std::size_t lowParts = low.bits() / VectorBits;
  Value first = joinVector(dag, parts.first(lowParts), low);
  return concat(dag, first, joinVector(dag, parts.subspan(lowParts), high));
}

} // namespace dagwood
