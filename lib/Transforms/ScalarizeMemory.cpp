/// \file
/// The operations that depend on how a vector lies in memory: bit casts, loads and stores.
///
/// A vector is its elements packed with no gaps, the first at the lowest address.
#include "Scalarizer.h"
#include "dagwood/IR/Limits.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

/// Bits [start, start + width) of the number whose digits, lowest first, are the integers \p parts.
Value *extractBits(Scalarizer &scalarizer, const Lanes &parts, unsigned start, const Type *type) {
  unsigned partBits = parts.front()->type->bits;
  Value *result = nullptr;
  for (unsigned bit = start; bit < start + type->bits; bit += partBits - bit % partBits) {
    Value *piece = parts[bit / partBits];
    if (bit % partBits != 0)
      piece = scalarizer.binary(Opcode::LShr, piece, bit % partBits);
    piece = scalarizer.resize(piece, type);
    result = result ? scalarizer.binary(Opcode::Or, result,
                                        scalarizer.binary(Opcode::Shl, piece, bit - start))
                    : piece;
  }
  return result;
}

/// The integer that is loaded or stored in place of a vector whose elements share bytes.
const Type *packedType(Scalarizer &scalarizer, const Type *vector, SourceLocation where) {
  if (vector->bits > MaxIntegerBits)
    fail(where, "a vector whose elements are not whole bytes may have at most {} bits",
         MaxIntegerBits);
  return scalarizer.types.integer(vector->bits);
}

/// Loads part \p index of what \p access covers, or stores \p stored there if that is not null.
Instruction *accessPart(Scalarizer &scalarizer, const Instruction &access, const Type *type,
                        std::size_t index, Value *stored) {
  auto offset = static_cast<std::int64_t>(index * type->storeSize);
  Value *address = scalarizer.offset(access.address(), offset);
  std::uint32_t alignment = alignmentAt(access.alignment, offset);
  Instruction *part = stored ? scalarizer.store(stored, address, alignment)
                             : scalarizer.load(type, address, alignment);
  part->flags = access.flags;
  return part;
}

/// The operands of any of the masked intrinsics.
struct MaskedAccess {
  explicit MaskedAccess(const Instruction &call) : isLoad(!call.type->isVoid()) {
    std::span<Value *> arguments = call.arguments();
    address = arguments[isLoad ? 0 : 1];
    data = isLoad ? arguments.back() : arguments.front();
    mask = arguments[arguments.size() - (isLoad ? 2 : 1)];
    isCompressed = call.intrinsicName() == "masked.expandload" ||
                   call.intrinsicName() == "masked.compressstore";
  }

  bool isLoad;
  bool isCompressed; ///< Only the selected elements take room in memory.
  Value *address;    ///< One pointer, or one for each element.
  Value *data;       ///< What is stored, or what an unselected element of a load becomes.
  Value *mask;
};

} // namespace

Lanes reinterpretLanes(Scalarizer &scalarizer, Lanes source, const Type *type) {
  const Type *element = type->laneType();
  Lanes result(type->bits / element->bits);
  if (result.size() == source.size()) {
    std::ranges::transform(source, result.begin(), [&](Value *lane) {
      return scalarizer.cast(Opcode::BitCast, lane, element);
    });
    return result;
  }

  // On a big-endian target the first element holds the most significant bits.
  bool isBigEndian = scalarizer.function.module.layout.isBigEndian;
  if (isBigEndian)
    std::ranges::reverse(source);
  for (Value *&lane : source)
    lane = scalarizer.cast(Opcode::BitCast, lane, scalarizer.types.integer(lane->type->bits));
  const Type *integer = scalarizer.types.integer(element->bits);
  for (unsigned index = 0; index < result.size(); ++index)
    result[index] = scalarizer.cast(
        Opcode::BitCast, extractBits(scalarizer, source, index * element->bits, integer), element);
  if (isBigEndian)
    std::ranges::reverse(result);
  return result;
}

Lanes scalarizeLoad(Scalarizer &scalarizer, const Instruction &load) {
  const Type *type = load.type;
  if (type->element->bits % 8 != 0) {
    Value *packed =
        accessPart(scalarizer, load, packedType(scalarizer, type, load.location), 0, nullptr);
    return reinterpretLanes(scalarizer, {packed}, type);
  }
  Lanes lanes;
  while (lanes.size() < type->count)
    lanes.push_back(accessPart(scalarizer, load, type->element, lanes.size(), nullptr));
  return lanes;
}

void scalarizeStore(Scalarizer &scalarizer, const Instruction &store) {
  const Type *type = store.operand(0)->type;
  Lanes parts = scalarizer.lanesOf(store.operand(0));
  if (type->element->bits % 8 != 0)
    parts = reinterpretLanes(scalarizer, parts, packedType(scalarizer, type, store.location));
  for (std::size_t index = 0; index < parts.size(); ++index)
    accessPart(scalarizer, store, parts[index]->type, index, parts[index]);
}

// An element that is not selected must not be touched. Its access goes to a scratch slot instead,
// which needs no branch.
Lanes scalarizeMaskedAccess(Scalarizer &scalarizer, const Instruction &call) {
  MaskedAccess access(call);
  const Type *element = access.data->type->element, *word = scalarizer.types.i32;
  if (element->bits % 8 != 0)
    fail(call.location, "a masked access to elements that are not whole bytes is not supported");

  Lanes loaded;
  Value *next = access.address, *size = scalarizer.integer(word, element->storeSize);
  for (std::size_t index = 0; index < access.data->type->count; ++index) {
    Value *isSelected = scalarizer.lane(access.mask, index),
          *data = scalarizer.lane(access.data, index);
    Value *address = scalarizer.select(isSelected, scalarizer.lane(next, index),
                                       scalarizer.scratchSlot(element));
    if (access.isLoad)
      loaded.push_back(scalarizer.select(isSelected, scalarizer.load(element, address, 1), data));
    else
      scalarizer.store(data, address, 1);
    if (!next->type->isVector())
      next = scalarizer.offset(
          next,
          access.isCompressed ? scalarizer.select(isSelected, size, scalarizer.zero(word)) : size);
  }
  return loaded;
}

} // namespace dagwood::ir
