/// \file
/// What reaches single lanes through memory: a variable index, and a masked load or store.
#include "Scalarizer.h"

namespace dagwood::ir {
namespace {

/// A vector in a stack slot, as an array whose elements have addresses.
class Image {
public:
  Image(Scalarizer &scalarizer, Value *vector)
      : scalarizer(scalarizer), type(vector->type),
        slot(scalarizer.scratchSlot(scalarizer.types.array(type->element, type->count))) {
    if (!isPacked())
      store(vector, slot);
    for (std::size_t index = 0; isPacked() && index < type->count; ++index)
      store(scalarizer.lane(vector, index), addressOf(index));
  }

  /// An index out of range gives poison, so any lane will do for it, but nothing past the slot.
  Value *addressOf(Value *index) const {
    const Type *word = scalarizer.types.word;
    index = scalarizer.resize(index, word);
    Value *isInRange =
        scalarizer.compare(Predicate::Ult, index, scalarizer.integer(word, type->count));
    index = scalarizer.select(isInRange, index, scalarizer.zero(word));
    return scalarizer.offset(slot, scalarizer.binary(Opcode::Mul, index, type->element->size));
  }

  Value *load(const Type *loaded, Value *address) const {
    return scalarizer.load(loaded, address, type->element->alignment);
  }
  void store(Value *value, Value *address) const {
    scalarizer.store(value, address, type->element->alignment);
  }

  Value *reload() const {
    Lanes lanes;
    while (isPacked() && lanes.size() < type->count)
      lanes.push_back(load(type->element, addressOf(lanes.size())));
    return isPacked() ? scalarizer.putTogether(type, lanes) : load(type, slot);
  }

private:
  /// Whether the lanes of the vector lie closer together than the elements of an array.
  bool isPacked() const { return type->element->bits != 8 * type->element->size; }
  Value *addressOf(std::size_t index) const {
    return scalarizer.offset(slot, static_cast<std::int64_t>(type->offsetOf(index)));
  }

  Scalarizer &scalarizer;
  const Type *type;
  Value *slot;
};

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

Value *accessThroughMemory(Scalarizer &scalarizer, const Instruction &access) {
  Image image(scalarizer, access.operand(0));
  Value *address = image.addressOf(access.operands.back());
  if (access.is(Opcode::ExtractElement))
    return image.load(access.type, address);
  image.store(access.operand(1), address);
  return image.reload();
}

// An element that is not selected must not be touched. Its access goes to a scratch slot instead,
// which needs no branch.
Value *scalarizeMaskedAccess(Scalarizer &scalarizer, const Instruction &call) {
  MaskedAccess access(call);
  const Type *element = access.data->type->element, *word = scalarizer.types.word;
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
  return access.isLoad ? scalarizer.putTogether(call.type, loaded) : nullptr;
}

} // namespace dagwood::ir
