/// \file
/// The types that a node with vectors must have.
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

bool takes(const Node &node, List<ValueType> types) {
  return std::ranges::equal(node.operands(), types, {},
                            [](const Use &use) { return use.value.type(); });
}

bool hasIndexInto(const Node &node, ValueType vector) {
  return node.operand(node.operandCount() - 1).isConstant() &&
         laneIndexOf(node) < vector.laneCount();
}

bool picksAmong(const Node &shuffle, unsigned count) {
  return shuffle.lanes().size() == shuffle.type().laneCount() &&
         std::ranges::all_of(shuffle.lanes(),
                             [&](std::int64_t pick) { return pick >= AnyLane && pick < count; });
}

bool isRearrangementWellTyped(const SelectionDAG &dag, const Node &node, ValueType first) {
  ValueType type = node.type(), lane = type.laneType();
  unsigned count = type.laneCount();
  switch (node.op()) {
  case Op::BuildVector:
    return takes(node, std::vector(count, lane));
  case Op::ScalarToVector:
    return takes(node, {lane}) && type.bits() == VectorBits;
  case Op::ExtractElement:
    return takes(node, {first, Int}) && type == first.laneType() && hasIndexInto(node, first);
  case Op::InsertElement:
    return takes(node, {type, lane, Int}) && hasIndexInto(node, type);
  case Op::Shuffle:
    return takes(node, {first, first}) && first.laneType() == lane &&
           picksAmong(node, 2 * first.laneCount());
  case Op::Concat:
    return takes(
        node, {type.withCount(lowLaneCount(count)), type.withCount(count - lowLaneCount(count))});
  case Op::LowLanes:
    return takes(node, {fullVector(lane)}) && type.bits() < VectorBits;
  case Op::SetCC:
    return takes(node, {first, first}) && type == first.asInteger() &&
           first.laneType().isFloat() == isFloat(node.condition());
  case Op::Select:
    return takes(node, {dag.booleanType(), type, type});
  case Op::VSelect:
    return takes(node, {type.asInteger(), type, type});
  case Op::SPack:
  case Op::UPack:
    return takes(node, {first, first}) && type == fullVector(first.laneType().half());
  case Op::SignBits:
    return type == Int && takes(node, {first.asInteger()}) && first.laneCount() <= Int.bits();
  default:
    return node.is(Op::Machine) || node.is(Op::CopyFromReg);
  }
}

bool isConversionWellTyped(const Node &node, ValueType first) {
  ValueType type = node.type();
  if (node.is(Op::Bitcast))
    return first != type && first.bits() == type.bits();
  bool keepsKind = first.kind() == type.kind();
  bool isInRegister = first.bits() == VectorBits && type.bits() == VectorBits;
  if (!first.isVector() || !type.isVector() ||
      (first.laneCount() != type.laneCount() && !isInRegister))
    return false;
  Shape shape = infoOf(node.op()).shape;
  return shape == Shape::Widen    ? keepsKind && first.laneBits() < type.laneBits()
         : shape == Shape::Narrow ? keepsKind && first.laneBits() > type.laneBits()
                                  : !keepsKind;
}

} // namespace

bool areVectorsWellTyped(const SelectionDAG &dag, const Node &node) {
  ValueType type = node.type();
  ValueType first = node.operandCount() > 0 ? node.operand(0).type() : ValueType();
  switch (infoOf(node.op()).shape) {
  case Shape::Leaf:
    return node.is(Op::Undef) || node.lanes().size() == type.laneCount();
  case Shape::Unary:
    return takes(node, {type});
  case Shape::Binary:
  case Shape::Commutative:
    return takes(node, {type, type});
  case Shape::Ternary:
    return takes(node, {type, type, type});
  case Shape::Shift:
    return takes(node, {type, Int});
  case Shape::Widen:
  case Shape::Narrow:
  case Shape::Convert:
    return node.operandCount() == 1 && isConversionWellTyped(node, first);
  case Shape::Special:
    return isRearrangementWellTyped(dag, node, first);
  default:
    return false;
  }
}

} // namespace dagwood
