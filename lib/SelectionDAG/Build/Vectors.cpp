/// \file
/// Whole vectors, where the scalariser has to leave them: in calls, in bit casts and in memory.
///
/// Like an array, a vector is a list of scalars. But its lanes lie bit after bit, with no padding,
/// and an ABI may want them in vector registers. No DAG value fits such a register, so the part
/// that stands for one is the address of its 16 bytes.
#include "Rows.h"
#include "SpecialCases.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

constexpr unsigned RegisterBits = 128;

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

std::vector<ValueType> scalarTypesOf(const DAGBuilder &builder, const ir::Type *type) {
  std::vector<ValueType> types;
  for (const ir::Leaf &leaf : DAGBuilder::leavesOf(type))
    types.push_back(builder.typeOf(leaf.type));
  return types;
}

Value bitcast(SelectionDAG &dag, Value value, ValueType type) {
  return value.type() == type ? value : dag.get(Op::Bitcast, type, {value});
}

/// A long number that is written and then read a few bits at a time, from its low end. It works in
/// words, so that no step costs more than the bits that it moves.
class BitQueue {
public:
  explicit BitQueue(SelectionDAG &dag) : dag(dag) {}

  void write(Value value) {
    std::vector<Value> words;
    Value bits = bitcast(dag, value, value.type().asInteger());
    splitIntoParts(dag, bits, argumentPartsOf(dag.wordType(), bits.type()), Op::ZeroExtend, words);
    for (unsigned done = 0; done < value.bits(); done += wordBits)
      runs.push_back({words[done / wordBits], std::min(value.bits() - done, wordBits)});
  }

  Value read(ValueType type) {
    std::vector<Value> words(argumentPartsOf(dag.wordType(), type.asInteger()).count,
                             dag.constant(dag.wordType(), 0));
    for (unsigned done = 0; done < type.bits(); done += wordBits)
      words[done / wordBits] = readWord(std::min(type.bits() - done, wordBits));
    return bitcast(dag, joinParts(dag, words, type.asInteger()), type);
  }

private:
  /// Some bits at the low end of a word that is otherwise zero.
  struct Run {
    Value word;
    unsigned count;
  };

  /// What lies above the \p count bits in the result does not matter.
  Value readWord(unsigned count) {
    Value word;
    for (unsigned done = 0; done < count;) {
      Value rest = used == 0 ? runs[next].word : dag.get(Op::Srl, runs[next].word, used);
      word = done == 0 ? rest : dag.get(Op::Or, word, dag.get(Op::Shl, rest, done));
      unsigned taken = std::min(runs[next].count - used, count - done);
      done += taken;
      used = (used + taken) % runs[next].count;
      next += used == 0 ? 1 : 0;
    }
    return word;
  }

  SelectionDAG &dag;
  unsigned wordBits = dag.wordType().bits();
  std::vector<Run> runs;
  std::size_t next = 0; // The run at hand.
  unsigned used = 0;    // How much of it has been read.
};

/// The bits of \p values as scalars of \p types. Both lists are in the order of memory.
std::vector<Value> regroup(SelectionDAG &dag, List<Value> values, List<ValueType> types) {
  auto fromLowEnd = [&](std::size_t index, std::size_t count) {
    return dag.target().isBigEndian ? count - 1 - index : index;
  };
  BitQueue queue(dag);
  for (std::size_t index = 0; index < values.size(); ++index)
    queue.write(values[fromLowEnd(index, values.size())]);
  std::vector<Value> result(types.size());
  for (std::size_t index = 0; index < types.size(); ++index) {
    std::size_t at = fromLowEnd(index, types.size());
    result[at] = queue.read(types[at]);
  }
  return result;
}

Value buildBitcast(DAGBuilder &builder, const ir::Instruction &cast) {
  builder.define(cast, regroup(builder.dag, builder.valuesOf(cast.operand(0)),
                               scalarTypesOf(builder, cast.type)));
  return {};
}

/// Whether the lanes of \p vector lie closer together than those of an array.
bool isPacked(const ir::Type *vector) { return vector->element->bits != 8 * vector->element->size; }

/// The array that lies in memory as \p type does, unless that is a packed vector.
const ir::Type *withoutVector(const DAGBuilder &builder, const ir::Type *type) {
  ir::TypeTable &types = builder.dag.function().source.module.types;
  return type->isVector() ? types.array(type->element, type->count) : type;
}

/// How wide each lane of \p type is in a vector register; 0 if \p function uses none for it.
unsigned laneBitsOf(const MachineFunction &function, const ir::Type *type, SourceLocation where) {
  if (type->laneType()->kind == ir::TypeKind::Fp128)
    return function.target.wordBits;
  const BuilderHooks &hooks = hooksIn(*function.target.lowering);
  return type->isVector() && hooks.laneBitsInRegister
             ? hooks.laneBitsInRegister(function.source, type, where)
             : 0;
}

/// Whether \p piece is a `half`, or a few narrow floats, in the low word of a vector register.
bool travelsAsDouble(const Target &target, const ir::Type *piece) {
  const ir::Type *lane = piece->laneType();
  return target.wordBits == F64.bits() && piece->bits <= F64.bits() &&
         (lane->kind == ir::TypeKind::Half || (lane->isFloatingPoint() && piece->leafCount > 1));
}

Value packAsDouble(SelectionDAG &dag, List<Value> lanes) {
  std::vector<Value> padded(lanes.begin(), lanes.end());
  padded.push_back(dag.constant(I64, 0));
  return regroup(dag, padded, {F64})[0];
}

Value newRegisterImage(SelectionDAG &dag) {
  return dag.frameAddress(
      dag.function().frame.add({.size = RegisterBits / 8, .alignment = dag.target().wordBytes()}));
}

bool castsVector(const ir::Instruction &cast) {
  return involves(cast, ir::TypeKind::Vector) || involves(cast, ir::TypeKind::Half);
}

constexpr BuildRow Rows[] = {{ir::Opcode::BitCast, buildBitcast, castsVector}};

} // namespace

BuildRows vectorRows() { return Rows; }

std::vector<Value> loadVectors(DAGBuilder &builder, const ir::Type *type, Value address,
                               MemoryAccess access) {
  std::vector<Value> all;
  forEachPiece(type, 0, [&](const ir::Type *piece, std::int64_t offset) {
    Value at = builder.dag.offsetAddress(address, offset);
    MemoryAccess part = access.part(ValueType::integer(piece->bits), offset);
    std::vector<Value> values =
        piece->isVector() && isPacked(piece)
            ? regroup(builder.dag, {builder.load(at, part)}, scalarTypesOf(builder, piece))
            : builder.loadAll(withoutVector(builder, piece), at, part);
    all.insert(all.end(), values.begin(), values.end());
  });
  return all;
}

void storeVectors(DAGBuilder &builder, const ir::Type *type, List<Value> values, Value address,
                  MemoryAccess access) {
  SelectionDAG &dag = builder.dag;
  forEachPiece(type, 0, [&](const ir::Type *piece, std::int64_t offset) {
    Value at = dag.offsetAddress(address, offset);
    MemoryAccess part = access.part(ValueType::integer(piece->bits), offset);
    List<Value> own = takeFront(values, piece->leafCount);
    if (piece->isVector() && isPacked(piece))
      builder.setChain(dag.store(builder.chain(), regroup(dag, own, {part.type})[0], at, part));
    else
      builder.storeAll(withoutVector(builder, piece), own, at, part);
  });
}

void describeVector(const MachineFunction &function, const ir::Type *type,
                    std::vector<ArgumentPart> &parts, SourceLocation where) {
  if (travelsAsDouble(function.target, type))
    return describeArgument(function.target, F64, parts);
  if (unsigned laneBits = laneBitsOf(function, type, where)) {
    parts.insert(parts.end(), (type->leafCount * laneBits + RegisterBits - 1) / RegisterBits,
                 {.type = function.target.wordType(),
                  .isInReg = true,
                  .isVector = true,
                  .isStructBytes = true,
                  .structSize = RegisterBits / 8,
                  .structAlignment = RegisterBits / 8});
    return;
  }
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
  SelectionDAG &dag = builder.dag;
  List<Value> values = builder.valuesOf(&value);
  forEachPiece(value.type, 0, [&](const ir::Type *piece, std::int64_t) {
    if (travelsAsDouble(dag.target(), piece))
      return parts.push_back(packAsDouble(dag, takeFront(values, piece->leafCount)));
    unsigned laneBits = laneBitsOf(dag.function(), piece, builder.location), position = 0;
    for (Value scalar : takeFront(values, piece->leafCount)) {
      if (laneBits == 0) {
        splitArgument(dag, scalar, Op::ZeroExtend, parts);
        continue;
      }
      if (position == 0)
        parts.push_back(newRegisterImage(dag));
      if (scalar.type().isInteger())
        scalar = dag.zeroResize(scalar, ValueType::integer(laneBits));
      Value at = dag.offsetAddress(parts.back(), position / 8);
      builder.setChain(dag.store(builder.chain(), scalar, at, {scalar.type()}));
      position = (position + laneBits) % RegisterBits;
    }
  });
}

void receiveVectors(DAGBuilder &builder, const ir::Local &local, std::span<Value> &parts) {
  SelectionDAG &dag = builder.dag;
  std::vector<Value> values;
  forEachPiece(local.type, 0, [&](const ir::Type *piece, std::int64_t) {
    if (travelsAsDouble(dag.target(), piece)) {
      for (Value lane :
           regroup(dag, {joinArgument(dag, parts, F64)}, scalarTypesOf(builder, piece)))
        values.push_back(lane);
      return;
    }
    unsigned laneBits = laneBitsOf(dag.function(), piece, builder.location), position = 0;
    for (ValueType type : scalarTypesOf(builder, piece)) {
      if (laneBits == 0) {
        values.push_back(joinArgument(dag, parts, type));
        continue;
      }
      Value at = dag.offsetAddress(parts[position / RegisterBits], position % RegisterBits / 8);
      Value lane = builder.load(at, {type.isFloat() ? type : ValueType::integer(laneBits)});
      values.push_back(dag.anyResize(lane, type));
      position += laneBits;
    }
    parts = parts.subspan((position + RegisterBits - 1) / RegisterBits);
  });
  builder.define(local, values);
}

Value receiveVectorRegister(SelectionDAG &dag, Register reg) {
  MachineFunction &function = dag.function();
  Value image = newRegisterImage(dag);
  function.liveIn.insert(reg);
  dag.block().append(
      function.create(*hooksIn(dag.lowering()).vectorStore,
                      {MachineOperand::use(reg), MachineOperand::frame(image->frameIndex()),
                       MachineOperand::none(), MachineOperand::immediate(0)}));
  return image;
}

} // namespace dagwood
