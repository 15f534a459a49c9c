/// \file
/// `extractelement`, `insertelement` and `shufflevector`. Every index is a constant by now.
#include "Rows.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// An index out of range gives poison, so any lane will do for it.
unsigned indexOf(const ir::Instruction &access) {
  return access.operands.back()->cast<ir::ConstantInt>().bits % access.operand(0)->type->count;
}

Value buildExtract(DAGBuilder &builder, const ir::Instruction &extract) {
  std::span<const Value> whole = builder.valuesOf(extract.operand(0));
  if (extract.operand(0)->type->isWholeVector())
    return builder.dag.anyResize(extractLane(builder.dag, whole[0], indexOf(extract)),
                                 builder.typeOf(extract.type));
  std::size_t count = extract.type->leafCount;
  builder.define(extract, whole.subspan(indexOf(extract) * count, count));
  return {};
}

/// \p vector as one node, if the insertions that lead to it have given it every lane. Otherwise a
/// scalarized vector would be copied for each of them.
Value asBuiltVector(SelectionDAG &dag, Value vector) {
  std::vector<Value> lanes(vector.laneCount());
  Value rest = vector;
  for (std::size_t found = 0; found < lanes.size(); ++found, rest = rest.operand(0)) {
    if (!rest.is(Op::InsertElement) || lanes[laneIndexOf(rest.node())])
      return vector;
    lanes[laneIndexOf(rest.node())] = rest.operand(1);
  }
  return buildVector(dag, lanes);
}

Value buildInsert(DAGBuilder &builder, const ir::Instruction &insert) {
  SelectionDAG &dag = builder.dag;
  std::span<const Value> lane = builder.valuesOf(insert.operand(1));
  if (!insert.type->isWholeVector()) {
    builder.defineChanged(insert, lane, indexOf(insert) * lane.size());
    return {};
  }
  Value vector = input(builder, insert, 0);
  Value scalar = dag.signResize(lane[0], vector.type().laneType());
  return asBuiltVector(dag, insertLane(dag, vector, scalar, indexOf(insert)));
}

Value buildShuffle(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  Picks picks = picksOf(instruction.type->count, [&](std::int64_t lane) {
    const auto *pick =
        ir::memberOf(dag.storage(), *instruction.operand(2), lane)->as<ir::ConstantInt>();
    return pick ? pick->signedValue() : builder.info.freezesVector ? 0 : AnyLane;
  });
  Value first = input(builder, instruction, 0);
  // A mask that changes its length changes the width of its lanes.
  return dag.signResize(shuffle(dag, first, input(builder, instruction, 1), std::move(picks)),
                        builder.typeOf(instruction.type));
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::ExtractElement, buildExtract},
    {ir::Opcode::InsertElement, buildInsert},
    {ir::Opcode::ShuffleVector, buildShuffle},
};

} // namespace

BuildRows laneRows() { return Rows; }

} // namespace dagwood
