/// \file
/// Sweeps the function for trivial phis until a sweep finds none. It is right, and quadratic.
#include "dagwood/Transforms/TrivialPhis.h"

namespace dagwood::ir {
namespace {

constexpr Rule TrivialPhi{"trivial-phi", "a phi of itself and one other value is that value"};

/// The one operand of \p phi other than itself, or null if it has several.
Value *soleValue(const Instruction &phi) {
  Value *sole = nullptr;
  for (Value *operand : phi.operands) {
    if (operand == &phi || operand == sole)
      continue;
    if (sole)
      return nullptr;
    sole = operand;
  }
  return sole;
}

void replaceEverywhere(Function &function, const Value *old, Value *replacement) {
  for (Block *block : function.blocks)
    for (Instruction &instruction : block->instructions())
      for (Value *&operand : instruction.operands)
        if (operand == old)
          operand = replacement;
}

} // namespace

void removeTrivialPhis(Function &function, RuleGate &gate) {
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (Block *block : function.blocks)
      for (Instruction &phi : block->phis())
        if (Value *sole = soleValue(phi); sole && gate.fire(TrivialPhi)) {
          replaceEverywhere(function, &phi, sole);
          block->remove(phi);
          hasChanged = true;
        }
  }
}

RuleList trivialPhiRules() { return {&TrivialPhi}; }

} // namespace dagwood::ir
