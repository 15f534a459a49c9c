/// \file
/// The stack protector: a secret word, the canary, lies between a function's arrays and its return
/// address. An overrun that reaches the one has changed the other, so the function checks before it
/// returns. The locals that could be overrun lie highest, so that they damage no others first.
#include "../MustTail.h"
#include "Expander.h"
#include "dagwood/IR/Addresses.h"

namespace dagwood::ir {
namespace {

/// How exposed a local is, which is also its Instruction::height.
enum Exposure : std::uint8_t { Safe, AddressTaken, SmallArray, LargeArray, Canary };

struct Policy {
  bool isStrong;            ///< Any array counts, and so does a local whose address is taken.
  std::uint64_t largeBytes; ///< From this size on, an array is large.
};

Exposure exposureOf(const Type *type, Policy policy) {
  if (type->isArray() && (policy.isStrong || type->element->isInteger(8)))
    return type->size >= policy.largeBytes ? LargeArray : policy.isStrong ? SmallArray : Safe;
  Exposure most = type->isArray() ? exposureOf(type->element, policy) : Safe;
  for (const Type *field : type->fields)
    most = std::max(most, field->isAggregate() ? exposureOf(field, policy) : Safe);
  return most;
}

Exposure exposureOf(const Instruction &alloca, Policy policy) {
  const auto *count = alloca.operand(0)->as<ConstantInt>();
  if (count && count->bits == 1)
    return exposureOf(alloca.sourceType, policy);
  bool isLarge = !count || count->bits * alloca.sourceType->size >= policy.largeBytes;
  return isLarge ? LargeArray : policy.isStrong ? SmallArray : Safe;
}

/// Whether \p user does no more with its operand \p index than access a fixed place within \p
/// alloca.
bool staysWithin(Instruction &user, std::size_t index, const Instruction &alloca,
                 std::int64_t offset) {
  if (user.is(Opcode::Load) || (user.is(Opcode::Store) && index == 1)) {
    const Type *accessed = user.is(Opcode::Load) ? user.type : user.operand(0)->type;
    return offset >= 0 && offset + accessed->storeSize <= alloca.sourceType->size;
  }
  return splitAddress(&user).base == &alloca || user.intrinsicName().starts_with("lifetime.");
}

/// Gives each `alloca` its height, and returns whether any is exposed.
bool rankLocals(Function &function, Policy policy) {
  bool isAnyExposed = false;
  auto expose = [&](Instruction &alloca, Exposure exposure) {
    alloca.height = std::max<std::uint8_t>(alloca.height, exposure);
    isAnyExposed |= exposure != Safe;
  };
  for (const Block *block : function.blocks)
    for (Instruction &user : block->instructions()) {
      if (user.is(Opcode::Alloca))
        expose(user, exposureOf(user, policy));
      for (std::size_t index = 0; policy.isStrong && index < user.operands.size(); ++index) {
        auto [base, offset] = splitAddress(user.operand(index));
        auto *alloca = base->as<Instruction>();
        if (alloca && alloca->is(Opcode::Alloca) && !staysWithin(user, index, *alloca, offset))
          expose(*alloca, AddressTaken);
      }
    }
  return isAnyExposed;
}

/// The secret is read afresh each time. Kept in a spill slot, it could be overwritten to match.
Value *readSecret(Expander &expander) {
  const AttributeList &flags = expander.function.module.flags;
  const Type *word = expander.types.pointer;
  const Attribute *place = flags.find("stack-protector-guard");
  if (!place || place->value == "tls")
    return expander.callIntrinsic("stackguard", word, {}, {});
  if (place->value != "global")
    fail(place->location, "-mstack-protector-guard={} is not supported; use tls or global",
         place->value);
  std::string_view name = flags.valueOf("stack-protector-guard-symbol");
  Global &secret =
      expander.external(name.empty() ? "__stack_chk_guard" : name, GlobalKind::Variable, word);
  return expander.loadVolatile(word, &secret, word->alignment);
}

void checkBefore(Expander &expander, Instruction &exit, Instruction &canary, Block &smashed) {
  Block &block = *exit.parent, &intact = expander.function.addBlock();
  expander.moveBefore(exit);
  for (Instruction *next = &exit; next;) {
    Instruction &leaving = *std::exchange(next, next->next);
    block.remove(leaving);
    intact.insert(leaving);
  }
  expander.moveToEnd(block);
  Value *found = expander.loadVolatile(canary.sourceType, &canary, canary.alignment);
  expander.branch(expander.compare(Predicate::Eq, found, readSecret(expander)), intact, smashed);
}

} // namespace

void protectStack(Expander &expander) {
  Function &function = expander.function;
  const AttributeList &attributes = function.attributes();
  bool isRequired = attributes.has("sspreq"), isStrong = isRequired || attributes.has("sspstrong");
  if (!isStrong && !attributes.has("ssp"))
    return;
  auto largeBytes =
      static_cast<std::uint64_t>(attributes.numberOf("stack-protector-buffer-size", 8));
  if (!rankLocals(function, {isStrong, largeBytes}) && !isRequired)
    return;

  expander.gate.fire(ProtectStack);
  expander.moveBefore(*function.entry().first);
  Instruction &canary = *expander.stackSlot(expander.types.pointer);
  canary.height = Canary;
  expander.store(readSecret(expander), &canary, canary.alignment)->set(Flag::Volatile);

  std::vector<Instruction *> exits;
  for (const Block *block : function.blocks)
    if (block->last->is(Opcode::Ret))
      exits.push_back(&exitOf(*block));
  if (exits.empty())
    return;
  Block &smashed = function.addBlock();
  for (Instruction *exit : exits)
    checkBefore(expander, *exit, canary, smashed);
  expander.moveToEnd(smashed);
  expander.callLibrary("__stack_chk_fail", expander.types.voidType, {});
  expander.create(Opcode::Unreachable, expander.types.voidType, {});
}

} // namespace dagwood::ir
