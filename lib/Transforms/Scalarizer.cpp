/// \file
/// Keeps the lanes of each vector.
#include "Scalarizer.h"

namespace dagwood::ir {

Value *Scalarizer::lane(Value *value, std::size_t index) {
  if (!value->type->isVector())
    return value;
  if (const Local *local = value->as<Local>())
    return lanesById[local->id][index];
  return memberOf(function.arena, *value, index);
}

Lanes Scalarizer::laneOfEach(std::span<Value *const> values, std::size_t index) {
  Lanes lanes;
  for (Value *value : values)
    lanes.push_back(lane(value, index));
  return lanes;
}

Lanes Scalarizer::lanesOf(Value *value) {
  Lanes lanes(value->type->isVector() ? value->type->count : 1);
  for (std::size_t index = 0; index < lanes.size(); ++index)
    lanes[index] = lane(value, index);
  return lanes;
}

void Scalarizer::replace(Instruction &instruction, const Lanes &lanes) {
  if (instruction.type->isVector())
    lanesById[instruction.id] = function.arena.copy<Value *>(lanes);
  else if (!lanes.empty())
    replacements.replace(instruction, lanes.front());
  instruction.parent->remove(instruction);
}

void Scalarizer::takeApart(Local &vector) {
  auto lanes = lanesById[vector.id] = function.arena.makeArray<Value *>(vector.type->count);
  for (std::uint32_t index = 0; index < lanes.size(); ++index)
    lanes[index] = extractValue(&vector, {&index, 1});
}

Value *Scalarizer::putTogether(const Type *type, const Lanes &lanes) {
  Value *whole = undef(type);
  for (std::uint32_t index = 0; index < lanes.size(); ++index)
    whole = insertValue(whole, lanes[index], {&index, 1});
  return whole;
}

Value *Scalarizer::scratchSlot(const Type *type) {
  for (Instruction *slot : scratchSlots)
    if (slot->sourceType == type)
      return slot;
  return scratchSlots.emplace_back(stackSlot(type));
}

} // namespace dagwood::ir
