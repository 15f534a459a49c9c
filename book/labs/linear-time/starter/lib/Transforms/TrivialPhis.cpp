/// \file
/// Sweeps the function for trivial phis until a sweep finds none. It is right, and quadratic.
#include "dagwood/IR/Pass.h"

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

/// Replaces each phi whose operands, apart from itself, are all one value, until none is left.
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

} // namespace

extern const Pass TrivialPhisPass{"trivial-phis", IRForm, runs<removeTrivialPhis>, {&TrivialPhi}};

} // namespace dagwood::ir
