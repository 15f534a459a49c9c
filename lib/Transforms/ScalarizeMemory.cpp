/// \file
/// Loads and stores of vectors whose elements are whole bytes, the first at the lowest address.
#include "Scalarizer.h"

namespace dagwood::ir {
namespace {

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

Lanes scalarizeLoad(Scalarizer &scalarizer, const Instruction &load) {
  const Type *type = load.type;
  Lanes lanes;
  while (lanes.size() < type->count)
    lanes.push_back(accessPart(scalarizer, load, type->element, lanes.size(), nullptr));
  return lanes;
}

void scalarizeStore(Scalarizer &scalarizer, const Instruction &store) {
  Lanes parts = scalarizer.lanesOf(store.operand(0));
  for (std::size_t index = 0; index < parts.size(); ++index)
    accessPart(scalarizer, store, parts[index]->type, index, parts[index]);
}

// An element that is not selected must not be touched. Its access goes to a scratch slot instead,
// which needs no branch.
Lanes scalarizeMaskedAccess(Scalarizer &scalarizer, const Instruction &call) {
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
  return loaded;
}

} // namespace dagwood::ir
