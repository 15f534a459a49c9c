/// \file
/// Vectors whose form is not the DAG's to choose: in calls, in bit casts and in memory.
///
/// There the lanes lie bit after bit, with no padding. So a vector of i1, which is a mask in the
/// DAG, takes one bit for each lane. A vector of long doubles is a list of scalars throughout.
#include "dagwood/SelectionDAG/Vectors.h"

#include "Rows.h"
#include "SpecialCases.h"
#include "VectorValues.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

/// Visits each vector in \p type and each largest part of it that has none, with their offsets.
template <class Visit>
void forEachPiece(const ir::Type *type, std::uint64_t offset, Visit visit) {
  if (!type->isAggregate() || !(type->containsVector || type->containsSoftFloat))
    visit(type, static_cast<std::int64_t>(offset));
  else if (type->leafCount != 0)
    for (std::uint64_t index = 0; index < type->count; ++index)
      forEachPiece(type->member(index), offset + type->offsetOf(index), visit);
}

List<Value> takeFront(List<Value> &values, std::size_t count) {
  List<Value> front = values.first(count);
  values = values.subspan(count);
  return front;
}

std::vector<ValueType> leafTypesOf(const DAGBuilder &builder, const ir::Type *type) {
  std::vector<ValueType> types;
  for (const ir::Leaf &leaf : DAGBuilder::leavesOf(type))
    types.push_back(builder.typeOf(leaf.type));
  return types;
}

/// An integer with one bit for each lane of \p mask.
Value packMask(SelectionDAG &dag, Value mask) {
  unsigned count = mask.laneCount();
  if (dag.target().isBigEndian)
    mask = shuffle(dag, mask, mask,
                   picksOf(count, [&](std::int64_t lane) { return count - 1 - lane; }));
  ValueType word = count <= Int.bits() ? Int : dag.wordType();
  std::vector words(argumentPartsOf(word, ValueType::integer(count)).count, dag.constant(word, 0));
  for (unsigned first = 0; first < count; first += Int.bits()) {
    Value lanes = takeLanes(dag, mask, first, std::min(count - first, Int.bits()));
    Value signs = dag.zeroResize(dag.get(Op::SignBits, Int, {lanes}), word);
    Value &own = words[first / word.bits()];
    own = first % word.bits() == 0 ? signs
                                   : dag.get(Op::Or, own, dag.get(Op::Shl, signs, Int.bits()));
  }
  return joinParts(dag, words, ValueType::integer(count));
}

/// One value that has just the bits of \p values, which stand for a \p type.
Value pack(SelectionDAG &dag, const ir::Type *type, List<Value> values) {
  if (values.size() > 1)
    return regroup(dag, values, {ValueType::integer(type->bits)})[0];
  return isMask(type) ? packMask(dag, values[0]) : values[0];
}

/// The values that stand for the \p type whose bits are those of \p packed.
std::vector<Value> unpack(DAGBuilder &builder, const ir::Type *type, Value packed) {
  SelectionDAG &dag = builder.dag;
  if (type->leafCount > 1)
    return regroup(dag, {bitcast(dag, packed, ValueType::integer(type->bits))},
                   leafTypesOf(builder, type));
  if (!isMask(type))
    return {bitcast(dag, packed, builder.typeOf(type))};
  Value bits = bitcast(dag, packed, ValueType::vector(I1, type->count));
  return {dag.signResize(bits, builder.typeOf(type))};
}

Value buildBitcast(DAGBuilder &builder, const ir::Instruction &cast) {
  const ir::Value *from = cast.operand(0);
  builder.define(cast,
                 unpack(builder, cast.type, pack(builder.dag, from->type, builder.valuesOf(from))));
  return {};
}

/// The type in which \p vector is loaded and stored.
ValueType memoryTypeOf(const DAGBuilder &builder, const ir::Type *vector) {
  return vector->isWholeVector() && !isMask(vector) ? builder.typeOf(vector)
                                                    : ValueType::integer(vector->bits);
}

bool passesInVectors(const Target &target) {
  return !target.convention.arguments.vectorRegisters.empty();
}

/// How wide each lane of \p type is in a vector register; 0 if \p function uses none for it.
unsigned laneBitsOf(const MachineFunction &function, const ir::Type *type, SourceLocation where) {
  if (type->laneType()->kind == ir::TypeKind::Fp128 && passesInVectors(function.target))
    return function.target.wordBits;
  const BuilderHooks &hooks = hooksIn(*function.target.lowering);
  return type->isVector() && hooks.laneBitsInRegister
             ? hooks.laneBitsInRegister(function.source, type, where)
             : 0;
}

/// How many lanes of that width \p type has. An fp128 counts as two.
unsigned passedLaneCount(const ir::Type *type) {
  return type->isWholeVector() ? type->count : type->leafCount;
}

unsigned registerCountOf(const ir::Type *type, unsigned laneBits) {
  return (passedLaneCount(type) * laneBits + VectorBits - 1) / VectorBits;
}

/// Whether \p piece is a `half`, or a few narrow floats, in the low word of a vector register.
bool travelsAsDouble(const Target &target, const ir::Type *piece) {
  const ir::Type *lane = piece->laneType();
  return passesInVectors(target) && target.wordBits == F64.bits() && piece->bits <= F64.bits() &&
         (lane->kind == ir::TypeKind::Half ||
          (lane->isFloatingPoint() && passedLaneCount(piece) > 1));
}

/// \p values, which stand for a \p piece, as one vector.
Value asVector(SelectionDAG &dag, const ir::Type *piece, List<Value> values) {
  return piece->isWholeVector() ? values[0] : buildVector(dag, values);
}

void passPiece(DAGBuilder &builder, const ir::Type *piece, List<Value> values,
               std::vector<Value> &parts) {
  SelectionDAG &dag = builder.dag;
  if (travelsAsDouble(dag.target(), piece)) {
    Value vector = asVector(dag, piece, values);
    parts.push_back(bitcast(dag, takeLanes(dag, vector, 0, F64.bits() / vector.laneBits()), F64));
  } else if (unsigned laneBits = laneBitsOf(dag.function(), piece, builder.location)) {
    Value vector = asVector(dag, piece, values);
    if (laneBits != vector.laneBits())
      vector = dag.anyResize(vector, vector.type().withLane(ValueType::integer(laneBits)));
    splitVector(dag, vector, {dag.lowering().vectorType, registerCountOf(piece, laneBits)}, parts);
  } else {
    std::vector<Value> scalars(values.begin(), values.end());
    for (Value scalar : piece->isWholeVector() ? extractLanes(dag, values[0]) : scalars)
      splitArgument(dag, isMask(piece) ? dag.anyResize(scalar, I1) : scalar, Op::ZeroExtend, parts);
  }
}

/// The vector of \p piece's lanes that came in \p parts, or nothing if it came a lane at a time.
Value receiveWhole(DAGBuilder &builder, const ir::Type *piece, ValueType lane,
                   std::span<Value> &parts) {
  SelectionDAG &dag = builder.dag;
  unsigned count = passedLaneCount(piece);
  if (travelsAsDouble(dag.target(), piece)) {
    ValueType padded = ValueType::vector(lane, F64.bits() / lane.bits());
    return takeLanes(dag, bitcast(dag, joinArgument(dag, parts, F64), padded), 0, count);
  }
  unsigned laneBits = laneBitsOf(dag.function(), piece, builder.location);
  if (laneBits == 0)
    return {};
  List<Value> own = parts.first(registerCountOf(piece, laneBits));
  parts = parts.subspan(own.size());
  return joinVector(dag, own,
                    ValueType::vector(lane.isFloat() ? lane : ValueType::integer(laneBits), count));
}

std::vector<Value> receivePiece(DAGBuilder &builder, const ir::Type *piece,
                                std::span<Value> &parts) {
  SelectionDAG &dag = builder.dag;
  std::vector<ValueType> types = piece->isWholeVector()
                                     ? std::vector(piece->count, builder.typeOf(piece->element))
                                     : leafTypesOf(builder, piece);
  std::vector<Value> scalars;
  Value vector = types.empty() ? Value() : receiveWhole(builder, piece, types[0], parts);
  if (!vector)
    for (ValueType type : types)
      scalars.push_back(joinArgument(dag, parts, type));
  if (!piece->isWholeVector())
    return vector ? extractLanes(dag, vector) : scalars;
  vector = vector ? vector : buildVector(dag, scalars);
  return {isMask(piece) ? maskOfLowBits(dag, vector)
                        : dag.anyResize(vector, builder.typeOf(piece))};
}

bool castsVector(const ir::Instruction &cast) {
  return cast.type != cast.operand(0)->type &&
         (involves(cast, ir::TypeKind::Vector) || involves(cast, ir::TypeKind::Half));
}

constexpr BuildRow Rows[] = {{ir::Opcode::BitCast, buildBitcast, castsVector}};

} // namespace

BuildRows vectorRows() { return Rows; }

std::vector<Value> loadVectors(DAGBuilder &builder, const ir::Type *type, Value address,
                               MemoryAccess access) {
  std::vector<Value> all;
  forEachPiece(type, 0, [&](const ir::Type *piece, std::int64_t offset) {
    Value at = builder.dag.offsetAddress(address, offset);
    std::vector<Value> values =
        piece->isVector()
            ? unpack(builder, piece,
                     builder.load(at, access.part(memoryTypeOf(builder, piece), offset)))
            : builder.loadAll(piece, at, access.part({}, offset));
    all.insert(all.end(), values.begin(), values.end());
  });
  return all;
}

void storeVectors(DAGBuilder &builder, const ir::Type *type, List<Value> values, Value address,
                  MemoryAccess access) {
  SelectionDAG &dag = builder.dag;
  forEachPiece(type, 0, [&](const ir::Type *piece, std::int64_t offset) {
    Value at = dag.offsetAddress(address, offset);
    List<Value> own = takeFront(values, piece->leafCount);
    if (!piece->isVector())
      return builder.storeAll(piece, own, at, access.part({}, offset));
    Value packed = pack(dag, piece, own);
    builder.setChain(dag.store(builder.chain(), packed, at, access.part(packed.type(), offset)));
  });
}

void describeVector(const MachineFunction &function, const ir::Type *type,
                    std::vector<ArgumentPart> &parts, SourceLocation where) {
  if (travelsAsDouble(function.target, type))
    return describeArgument(function.target, F64, parts);
  if (unsigned laneBits = laneBitsOf(function, type, where)) {
    if (!function.hasVectorRegisters)
      refuseWithoutVectors(function, fmt::format("passing {}", ir::toString(type)), where);
    parts.insert(parts.end(), registerCountOf(type, laneBits),
                 {.type = function.target.lowering->vectorType, .isInReg = true});
    return;
  }
  if (type->kind == ir::TypeKind::Half)
    fail(where, "{} has no convention for passing a half; use float", function.target.name);
  if (type->kind == ir::TypeKind::Fp128)
    return describeArgument(function.target, I128, parts);
  // Each word finds a place of its own, but the vector starts as a wide integer or a long double
  // would.
  std::size_t first = parts.size();
  for (std::uint64_t lane = 0; lane < type->count; ++lane)
    describeValue(function, type->element, parts, false, where);
  for (ArgumentPart &part : std::span(parts).subspan(first))
    part = {.type = part.type};
  if (parts.size() - first == 1)
    return;
  parts[first].isPair = parts[first].type.isInteger();
  parts[first].partCount = parts[first].type == F64 ? 2 : 1;
}

void passVectors(DAGBuilder &builder, const ir::Value &value, std::vector<Value> &parts) {
  List<Value> values = builder.valuesOf(&value);
  forEachPiece(value.type, 0, [&](const ir::Type *piece, std::int64_t) {
    passPiece(builder, piece, takeFront(values, piece->leafCount), parts);
  });
}

void receiveVectors(DAGBuilder &builder, const ir::Local &local, std::span<Value> &parts) {
  std::vector<Value> all;
  forEachPiece(local.type, 0, [&](const ir::Type *piece, std::int64_t) {
    std::vector<Value> values = receivePiece(builder, piece, parts);
    all.insert(all.end(), values.begin(), values.end());
  });
  builder.define(local, all);
}

} // namespace dagwood
