/// \file
/// Single lanes, as `extractelement` and `insertelement`. The DAG cancels most of them.
#include "Scalarizer.h"

namespace dagwood::ir {

Value *Scalarizer::lane(Value *value, std::size_t index) {
  if (!value->type->isVector())
    return value;
  if (!value->is<Local>())
    return memberOf(function.arena, *value, index);
  return create(Opcode::ExtractElement, value->type->element, {value, integer(types.i32, index)});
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

Value *Scalarizer::putTogether(const Type *type, const Lanes &members) {
  Value *whole = undef(type);
  for (std::uint32_t index = 0; index < members.size(); ++index)
    whole = type->isVector() ? create(Opcode::InsertElement, type,
                                      {whole, members[index], integer(types.i32, index)})
                             : insertValue(whole, members[index], {&index, 1});
  return whole;
}

Value *Scalarizer::scratchSlot(const Type *type) {
  for (Instruction *slot : scratchSlots)
    if (slot->sourceType == type)
      return slot;
  return scratchSlots.emplace_back(stackSlot(type));
}

} // namespace dagwood::ir
