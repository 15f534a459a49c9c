/// \file
/// Makes constants and looks inside them.
#include "dagwood/IR/Constant.h"

#include <algorithm>

namespace dagwood::ir {

std::uint64_t ConstantData::elementBits(std::uint64_t index) const {
  std::uint64_t size = type->element->size, bits = 0;
  for (std::uint64_t byte = 0; byte < size; ++byte) {
    std::uint64_t position = index * size + (isBigEndian ? byte : size - 1 - byte);
    bits = bits << 8 | static_cast<unsigned char>(bytes[position]);
  }
  return bits;
}

ConstantInt *makeInteger(Arena &arena, const Type *type, std::uint64_t bits) {
  if (type->bits > 64)
    return makeInteger(arena, type, WideInt(type->bits, bits));
  auto &constant = arena.make<ConstantInt>(type);
  constant.bits = bits & lowBits(type->bits);
  return &constant;
}

ConstantInt *makeInteger(Arena &arena, const Type *type, const WideInt &value) {
  auto &constant = arena.make<ConstantInt>(type);
  constant.bits = value.bitsAt(0);
  if (type->bits > 64)
    constant.wideWords = arena.copy(value.words()).data();
  return &constant;
}

ConstantFloat *makeFloat(Arena &arena, const Type *type, std::uint64_t bits,
                         std::uint64_t extraBits) {
  auto &constant = arena.make<ConstantFloat>(type);
  constant.bits = bits;
  constant.extraBits = extraBits;
  return &constant;
}

Value *makeZero(Arena &arena, const Type *type) {
  if (type->isInteger())
    return makeInteger(arena, type, 0);
  if (type->isFloatingPoint())
    return makeFloat(arena, type, 0);
  return &arena.make<Value>(ValueKind::Zero, type);
}

Value *makeUndef(Arena &arena, const Type *type) {
  return &arena.make<Value>(ValueKind::Undef, type);
}

Value *memberOf(Arena &arena, const Value &constant, std::uint64_t index) {
  if (const auto *aggregate = constant.as<ConstantAggregate>())
    return aggregate->members[index];
  const Type *type = constant.type->member(index);
  const auto *data = constant.as<ConstantData>();
  if (!data)
    return constant.isUndef() ? makeUndef(arena, type) : makeZero(arena, type);
  if (type->isInteger())
    return makeInteger(arena, type, data->elementBits(index));
  return makeFloat(arena, type, data->elementBits(index));
}

bool isZero(const Value &value) {
  if (const auto *integer = value.as<ConstantInt>())
    return std::ranges::all_of(integer->words(), [](std::uint64_t word) { return word == 0; });
  if (const auto *number = value.as<ConstantFloat>())
    return number->bits == 0 && number->extraBits == 0;
  return value.kind == ValueKind::Zero;
}

} // namespace dagwood::ir
