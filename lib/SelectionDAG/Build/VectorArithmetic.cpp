/// \file
/// The operations on each lane of a vector for which the scalar's row will not do.
///
/// Most rows do, since they only copy an opcode and a type. The pass `scalarize` has already taken
/// apart whatever has no row at all.
#include "Rows.h"
#include "VectorValues.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

using ir::Opcode;

Value buildSelect(DAGBuilder &builder, const ir::Instruction &select) {
  Value mask =
      builder.dag.signResize(input(builder, select, 0), builder.typeOf(select.type).asInteger());
  Value ifTrue = input(builder, select, 1);
  return builder.dag.select(mask, ifTrue, input(builder, select, 2));
}

/// The lanes of a mask may be wider than those that it is extended to.
Value buildMaskExtension(DAGBuilder &builder, const ir::Instruction &cast) {
  Value mask = builder.dag.signResize(input(builder, cast, 0), builder.typeOf(cast.type));
  return cast.is(Opcode::SExt) ? mask : builder.dag.get(Op::And, mask, 1);
}

Value buildTruncationToMask(DAGBuilder &builder, const ir::Instruction &cast) {
  return maskOfLowBits(builder.dag, input(builder, cast, 0));
}

/// One operand moves by the amount, and the other by the rest of the width. That takes two steps,
/// since it may be the whole width.
template <Op Forwards, Op Backwards>
Value buildFunnelShift(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value kept = input(builder, call, Forwards == Op::ShlEach ? 0 : 1);
  Value other = input(builder, call, Forwards == Op::ShlEach ? 1 : 0);
  Value amount = dag.get(Op::And, input(builder, call, 2), kept.laneBits() - 1);
  other = dag.get(plainShift(Backwards), other, 1);
  other = dag.get(Backwards, other, dag.get(Op::Xor, amount, kept.laneBits() - 1));
  return dag.get(Op::Or, dag.get(Forwards, kept, amount), other);
}

Value buildCopySign(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value magnitude = input(builder, call, 0);
  Value signs = dag.constant(magnitude.type().asInteger(),
                             static_cast<std::int64_t>(signBit(magnitude.laneBits())));
  return dag.select(signs, input(builder, call, 1), magnitude);
}

/// The base or any index may be a scalar, and then serves for every lane.
Value buildElementAddresses(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  ValueType addresses = builder.typeOf(instruction.type);
  auto spread = [&](const ir::Value *operand) {
    Value value = builder.valueOf(operand);
    return dag.signResize(
        operand->type->isVector() ? value : splat(dag, value, addresses.laneCount()), addresses);
  };
  Value sum = spread(instruction.operand(0));
  const ir::Type *type = nullptr;
  for (const ir::Value *operand : instruction.operands.subspan(1)) {
    Value index = spread(operand);
    if (type && type->isStruct()) {
      std::int64_t field = index->lanes()[0];
      sum = dag.get(Op::Add, sum, static_cast<std::int64_t>(type->offsetOf(field)));
      type = type->member(field);
    } else {
      type = type ? type->element : instruction.sourceType;
      sum = dag.get(Op::Add, sum, dag.get(Op::Mul, index, static_cast<std::int64_t>(type->size)));
    }
  }
  return sum;
}

/// Combines the low half with the high half, until one lane is left.
template <Op Operation>
Value buildReduction(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value vector = input(builder, call, 0);
  for (unsigned half = vector.laneCount() / 2; half > 0; half /= 2) {
    // Below two lanes, the last step would leave the vector registers twice.
    unsigned count = std::max(half, 2U);
    Value low = takeLanes(dag, vector, 0, count);
    vector = dag.get(Operation, low, takeLanes(dag, vector, half, count));
  }
  return extractLane(dag, vector, 0);
}

bool givesVector(const ir::Instruction &instruction) { return instruction.type->isVector(); }
bool givesMask(const ir::Instruction &instruction) { return isMask(instruction.type); }
bool takesMask(const ir::Instruction &instruction) { return isMask(instruction.operand(0)->type); }

constexpr BuildRow Rows[] = {
    {Opcode::Shl, buildAs<Op::ShlEach, 2>, givesVector},
    {Opcode::LShr, buildAs<Op::SrlEach, 2>, givesVector},
    {Opcode::AShr, buildAs<Op::SraEach, 2>, givesVector},
    {Opcode::Select, buildSelect, takesMask},
    {Opcode::ZExt, buildMaskExtension, takesMask},
    {Opcode::SExt, buildMaskExtension, takesMask},
    {Opcode::Trunc, buildTruncationToMask, givesMask},
    {Opcode::GetElementPtr, buildElementAddresses, givesVector},
    {"uadd.sat", buildAs<Op::UAddSat, 2>, givesVector},
    {"sadd.sat", buildAs<Op::SAddSat, 2>, givesVector},
    {"usub.sat", buildAs<Op::USubSat, 2>, givesVector},
    {"ssub.sat", buildAs<Op::SSubSat, 2>, givesVector},
    {"fshl", buildFunnelShift<Op::ShlEach, Op::SrlEach>, givesVector},
    {"fshr", buildFunnelShift<Op::SrlEach, Op::ShlEach>, givesVector},
    {"copysign", buildCopySign, givesVector},
    {"vector.reduce.add", buildReduction<Op::Add>},
    {"vector.reduce.mul", buildReduction<Op::Mul>},
    {"vector.reduce.and", buildReduction<Op::And>},
    {"vector.reduce.or", buildReduction<Op::Or>},
    {"vector.reduce.xor", buildReduction<Op::Xor>},
    {"vector.reduce.smin", buildReduction<Op::SMin>},
    {"vector.reduce.smax", buildReduction<Op::SMax>},
    {"vector.reduce.umin", buildReduction<Op::UMin>},
    {"vector.reduce.umax", buildReduction<Op::UMax>},
};

} // namespace

BuildRows vectorArithmeticRows() { return Rows; }

} // namespace dagwood
