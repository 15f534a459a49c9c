/// \file
/// Looks up local names, and patches the uses that came before their definitions.
#include "LocalScope.h"

namespace dagwood::ir {

/// Stands for a value until it is defined. It passes for an argument with an impossible id.
struct LocalScope::Placeholder : Argument {
  static constexpr std::uint32_t Id = UINT32_MAX;

  explicit Placeholder(const Type *type) : Argument(type) { id = Id; }

  Value *definition = nullptr;
};

void LocalScope::begin() {
  ++currentFunction;
  unusedNumber = 0;
  earlyUses.clear();
  earlyUsers.clear();
}

void LocalScope::finish() {
  for (const Token &name : earlyUses)
    if (const Slot &slot = slotFor(name); !slot.isDefined)
      fail(name.location, "the {} %{} is never defined", slot.block ? "block" : "value",
           name.name(arena));
  for (Instruction *user : earlyUsers)
    for (Value *&operand : user->operands)
      if (Argument *argument = operand->as<Argument>(); argument && argument->id == Placeholder::Id)
        operand = static_cast<Placeholder *>(argument)->definition;
}

inline LocalScope::Slot &LocalScope::slotFor(const Token &name) {
  Slot &slot = names[name];
  if (slot.function != currentFunction) {
    slot = {};
    slot.function = currentFunction;
  }
  return slot;
}

Value *LocalScope::useValue(const Token &name, const Type *type) {
  Slot &slot = slotFor(name);
  if (slot.block)
    fail(name.location, "%{} is a block, not a value", name.name(arena));
  if (!slot.value) {
    slot.value = &arena.make<Placeholder>(type);
    earlyUses.push_back(name);
  }
  if (slot.value->type != type)
    fail(name.location, "%{} has type '{}', not '{}'", name.name(arena), toString(slot.value->type),
         toString(type));
  madePlaceholder |= !slot.isDefined;
  return slot.value;
}

Block &LocalScope::useBlock(const Token &name) {
  Slot &slot = slotFor(name);
  if (slot.value)
    fail(name.location, "%{} is a value, not a block", name.name(arena));
  if (!slot.block) {
    slot.block = &arena.make<Block>();
    earlyUses.push_back(name);
  }
  return *slot.block;
}

Token LocalScope::nextNumber(SourceLocation where) {
  Token name;
  name.isNumbered = true;
  name.number = unusedNumber;
  name.location = where;
  name.text = arena.copy(std::to_string(unusedNumber));
  return name;
}

LocalScope::Slot &LocalScope::define(const Token &name) {
  Slot &slot = slotFor(name);
  if (std::exchange(slot.isDefined, true))
    fail(name.location, "%{} is defined twice", name.name(arena));
  if (name.isNumbered)
    unusedNumber = std::max(unusedNumber, name.number + 1);
  return slot;
}

void LocalScope::defineValue(const Token &name, Local &value) {
  Slot &slot = define(name);
  value.name = name.name(arena);
  if (slot.block)
    fail(name.location, "%{} is a value, but it is used above as a block", value.name);
  if (auto *placeholder = static_cast<Placeholder *>(std::exchange(slot.value, &value))) {
    if (placeholder->type != value.type)
      fail(name.location, "%{} has type '{}', but it is used above as '{}'", value.name,
           toString(value.type), toString(placeholder->type));
    placeholder->definition = &value;
  }
}

Block &LocalScope::defineBlock(const Token &name) {
  Slot &slot = define(name);
  if (slot.value)
    fail(name.location, "%{} is a block, but it is used above as a value", name.name(arena));
  if (!slot.block)
    slot.block = &arena.make<Block>();
  slot.block->name = name.name(arena);
  slot.block->location = name.location;
  return *slot.block;
}

bool LocalScope::addIncoming(SourceLocation phi, const Token &name, std::string_view valueText) {
  Slot &slot = slotFor(name);
  if (std::exchange(slot.lastPhi, phi).offset != phi.offset) {
    slot.incomingText = valueText;
    return true;
  }
  if (slot.incomingText != valueText)
    fail(name.location, "this phi has two different values for %{}", name.name(arena));
  return false;
}

} // namespace dagwood::ir
