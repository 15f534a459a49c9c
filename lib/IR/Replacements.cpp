/// \file
/// Applies a batch of replacements in one sweep.
#include "dagwood/IR/Replacements.h"

namespace dagwood::ir {

void Replacements::replace(const Local &old, Value *replacement) {
  if (old.id >= byId.size())
    byId.resize(old.id + 1);
  byId[old.id] = replacement;
}

Value **Replacements::slotOf(Value *value) {
  const Local *local = value->as<Local>();
  return local && local->id < byId.size() && byId[local->id] ? &byId[local->id] : nullptr;
}

Value *Replacements::resolve(Value *value) {
  Value *result = value;
  while (Value **slot = slotOf(result))
    result = *slot;
  // Shorten the path, so that a long chain of replacements is walked only once.
  while (Value **slot = slotOf(value))
    value = std::exchange(*slot, result);
  return result;
}

void Replacements::apply(Function &function) {
  if (byId.empty())
    return;
  for (Block *block : function.blocks)
    for (Instruction &instruction : block->instructions())
      for (Value *&operand : instruction.operands)
        operand = resolve(operand);
  byId.clear();
}

} // namespace dagwood::ir
