/// \file
/// Removes the operand of `__builtin_constant_p`, `__builtin_object_size` and `__builtin_assume`.
///
/// C never evaluates it, so it may well follow a null pointer. But clang writes it out as ordinary
/// instructions, and counts on the back end to drop them, even at -O0.
#include "UseCounts.h"
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Pass.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule UnevaluatedOperand =
    required("unevaluated-operand", "what only is.constant, objectsize or assume uses is dropped");

/// An assumption may be the last user of a strict operation, which still has to raise its flags.
bool onlyInspects(const Function &function, const Instruction &instruction) {
  std::string_view name = instruction.intrinsicName();
  return name == "is.constant" || name == "objectsize" ||
         (name == "assume" && !function.attributes().has("strictfp"));
}

/// An intrinsic that is given no pointer, such as `fabs`, does nothing but compute its value.
bool onlyComputes(const Instruction &instruction) {
  if (instruction.intrinsicName().empty())
    return !instruction.hasSideEffects();
  return std::ranges::none_of(instruction.arguments(),
                              [](const Value *argument) { return argument->type->isPointer(); });
}

/// Removes those of \p operands that are now unused, and whatever only they used.
void removeUnused(Function &function, std::vector<Instruction *> operands) {
  std::vector<std::uint32_t> uses = countUses(function);
  std::vector<char> isRemoved(function.valueCount);
  while (!operands.empty()) {
    Instruction &next = *operands.back();
    operands.pop_back();
    if (uses[next.id] != 0 || !onlyComputes(next) || std::exchange(isRemoved[next.id], true))
      continue;
    for (Value *operand : next.operands)
      if (auto *definition = operand->as<Instruction>()) {
        --uses[definition->id];
        operands.push_back(definition);
      }
    next.parent->remove(next);
  }
}

void dropUnevaluated(Function &function, RuleGate &gate) {
  std::vector<Instruction *> operands;
  for (Block *block : function.blocks)
    for (Instruction &call : block->instructions()) {
      auto *operand =
          onlyInspects(function, call) ? call.arguments()[0]->as<Instruction>() : nullptr;
      if (operand && gate.fire(UnevaluatedOperand)) {
        call.arguments()[0] = makeUndef(function.arena, operand->type);
        operands.push_back(operand);
        if (call.intrinsicName() == "assume") // To assume undef would be undefined.
          block->remove(call);
      }
    }
  if (!operands.empty())
    removeUnused(function, std::move(operands));
}

} // namespace

extern const Pass UnevaluatedPass{
    "drop-unevaluated", IRForm, runs<dropUnevaluated>, {&UnevaluatedOperand}};

} // namespace dagwood::ir
