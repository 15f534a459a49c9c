/// \file
/// The shorthands for making the nodes of vectors.
#include "dagwood/SelectionDAG/Vectors.h"

#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {
namespace {

LaneList keep(SelectionDAG &dag, std::span<const std::int64_t> numbers) {
  return {dag.storage().copy(numbers)};
}

Value scalarConstant(SelectionDAG &dag, ValueType type, std::int64_t bits) {
  if (type.isInteger())
    return dag.constant(type, bits);
  return dag.node(Op::FConstant, {type}, {},
                  static_cast<std::uint64_t>(bits) & lowBits(type.bits()));
}

bool isScalarConstant(Value value) { return value.isConstant() || value.is(Op::FConstant); }

bool hasByteLanes(ValueType type) { return type.laneBits() % 8 == 0 && type.laneBits() <= 64; }

/// The constant of type \p type that has the same bytes in memory as \p constant.
Value castConstant(SelectionDAG &dag, Value constant, ValueType type) {
  auto shiftOf = [&](ValueType vector, unsigned byte) {
    unsigned size = vector.laneBits() / 8;
    return 8 * (dag.target().isBigEndian ? size - 1 - byte % size : byte % size);
  };
  std::vector<std::int64_t> lanes(type.laneCount());
  for (unsigned byte = 0; byte < type.bytes(); ++byte) {
    std::int64_t from = constant->lanes()[8 * byte / constant.laneBits()];
    lanes[8 * byte / type.laneBits()] |= (from >> shiftOf(constant.type(), byte) & 0xFF)
                                         << shiftOf(type, byte);
  }
  for (std::int64_t &lane : lanes)
    lane = signExtend(lane, type.laneBits());
  if (!type.isVector())
    return scalarConstant(dag, type, lanes[0]);
  return dag.node(Op::VConstant, {type}, {}, keep(dag, lanes));
}

} // namespace

VectorAction actionFor(const MachineFunction &function, ValueType type) {
  if (!type.isVector())
    return VectorAction::Legal;
  if (!function.hasVectorRegisters || type.laneCount() == 1 ||
      !function.target.lowering->isLegal(fullVector(type.laneType())))
    return VectorAction::Scalarize;
  return type.bits() < VectorBits   ? VectorAction::Widen
         : type.bits() > VectorBits ? VectorAction::Split
                                    : VectorAction::Legal;
}

void refuseWithoutVectors(const MachineFunction &function, std::string_view what,
                          SourceLocation where) {
  fail(where,
       "{} needs the vector registers, and '{}' forbids them; compile it without -mno-sse, "
       "-mno-sse2 and -mgeneral-regs-only",
       what, function.symbol.name);
}

Value bitcast(SelectionDAG &dag, Value value, ValueType type) {
  if (value.type() == type)
    return value;
  if (value.is(Op::Undef) && type.isVector())
    return dag.undef(type);
  if (value.is(Op::VConstant) && hasByteLanes(value.type()) && hasByteLanes(type))
    return castConstant(dag, value, type);
  return dag.node(Op::Bitcast, {type}, {value});
}

// An undefined lane of a constant repeats the first defined one, so that a splat stays a splat.
Value buildVector(SelectionDAG &dag, List<Value> lanes) {
  ValueType type = ValueType::vector(lanes[0].type(), lanes.size());
  auto isUndefined = [](Value lane) { return lane.is(Op::Undef); };
  auto defined = std::ranges::find_if_not(lanes, isUndefined);
  if (defined == lanes.end())
    return dag.undef(type);
  std::vector<std::int64_t> numbers;
  for (Value lane : lanes) {
    if (!isScalarConstant(lane) && !(isUndefined(lane) && isScalarConstant(*defined)))
      return dag.node(Op::BuildVector, {type}, lanes);
    numbers.push_back((isUndefined(lane) ? *defined : lane).signedConstant());
  }
  return dag.node(Op::VConstant, {type}, {}, keep(dag, numbers));
}

Value splat(SelectionDAG &dag, Value scalar, unsigned count) {
  return buildVector(dag, std::vector(count, scalar));
}

Value splatConstant(SelectionDAG &dag, ValueType type, std::int64_t bits) {
  return splat(dag, scalarConstant(dag, type.laneType(), bits), type.laneCount());
}

Value scalarToVector(SelectionDAG &dag, Value scalar) {
  ValueType type = fullVector(scalar.type());
  if (isScalarConstant(scalar))
    return splat(dag, scalar, type.laneCount());
  return dag.node(Op::ScalarToVector, {type}, {scalar});
}

Value extractLane(SelectionDAG &dag, Value vector, unsigned index) {
  ValueType type = vector.type().laneType();
  if (vector.is(Op::Undef) || vector.is(Op::VConstant))
    return scalarConstant(dag, type, vector.is(Op::Undef) ? 0 : vector->lanes()[index]);
  return dag.node(Op::ExtractElement, {type}, {vector, dag.constant(Int, index)});
}

std::vector<Value> extractLanes(SelectionDAG &dag, Value vector) {
  std::vector<Value> lanes;
  while (lanes.size() < vector.laneCount())
    lanes.push_back(extractLane(dag, vector, lanes.size()));
  return lanes;
}

Value insertLane(SelectionDAG &dag, Value vector, Value scalar, unsigned index) {
  return dag.node(Op::InsertElement, {vector.type()}, {vector, scalar, dag.constant(Int, index)});
}

// In the node, the first operand is always read, and the second is `undef` unless it is read too.
Value shuffle(SelectionDAG &dag, Value first, Value second, Picks picks) {
  std::int64_t count = first.laneCount();
  ValueType type = first.type().withCount(picks.size());
  std::array sources = {first, second};
  std::array isRead = {false, false};
  for (std::int64_t &pick : picks) {
    if (pick == AnyLane || sources[pick / count].is(Op::Undef)) {
      pick = AnyLane;
      continue;
    }
    pick = first == second ? pick % count : pick;
    isRead[pick / count] = true;
  }
  if (!isRead[0] && !isRead[1])
    return dag.undef(type);
  if (!isRead[0])
    return shuffle(dag, second, second, std::move(picks));

  bool isIdentity = type == first.type();
  for (std::int64_t lane = 0; lane < std::ssize(picks); ++lane)
    isIdentity &= picks[lane] == lane || picks[lane] == AnyLane;
  if (isIdentity)
    return first;
  if (!first.is(Op::VConstant) || (isRead[1] && !second.is(Op::VConstant)))
    return dag.node(Op::Shuffle, {type}, {first, isRead[1] ? second : dag.undef(first.type())},
                    keep(dag, picks));
  std::vector<Value> lanes;
  for (std::int64_t pick : picks)
    lanes.push_back(pick == AnyLane ? dag.undef(type.laneType())
                                    : extractLane(dag, sources[pick / count], pick % count));
  return buildVector(dag, lanes);
}

Value takeLanes(SelectionDAG &dag, Value vector, unsigned first, unsigned count) {
  return shuffle(dag, vector, vector, picksOf(count, [&](std::int64_t lane) {
                   return first + lane < vector.laneCount() ? first + lane : AnyLane;
                 }));
}

Value concat(SelectionDAG &dag, Value low, Value high) {
  return dag.node(Op::Concat, {low.type().withCount(low.laneCount() + high.laneCount())},
                  {low, high});
}

Value foldVectorConstants(SelectionDAG &dag, Op op, ValueType type, List<Value> operands) {
  auto isConstant = [](Value value) { return value.is(Op::VConstant) || value.isConstant(); };
  Shape shape = infoOf(op).shape;
  if (shape == Shape::Special || shape == Shape::Convert || operands.empty() ||
      !std::ranges::all_of(operands, isConstant) || operands[0].laneCount() != type.laneCount())
    return {};
  std::vector<Value> lanes, scalars;
  while (lanes.size() < type.laneCount()) {
    scalars.clear();
    for (Value operand : operands)
      scalars.push_back(operand.isConstant() ? operand : extractLane(dag, operand, lanes.size()));
    std::optional<std::uint64_t> bits = foldConstants(op, type.laneType(), scalars, {});
    if (!bits)
      return {};
    lanes.push_back(dag.constant(type.laneType(), static_cast<std::int64_t>(*bits)));
  }
  return buildVector(dag, lanes);
}

std::optional<std::int64_t> splatOf(Value value) {
  if (!value.is(Op::VConstant))
    return std::nullopt;
  LaneList lanes = value->lanes();
  return std::ranges::count(lanes, lanes[0]) == std::ssize(lanes) ? std::optional(lanes[0])
                                                                  : std::nullopt;
}

Value withoutCasts(Value value) {
  while (value.is(Op::Bitcast) && value.operand(0).type().isVector())
    value = value.operand(0);
  return value;
}

} // namespace dagwood
