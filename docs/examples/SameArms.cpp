/// \file
/// About the least that a pass can be. docs/extending.md says how to put it in the compiler.
#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Replacements.h"

namespace dagwood::ir {
namespace {

constexpr Rule SameArms = {"select-same-arms", "select c, x, x -> x"};

void removeIdleSelects(Function &function, RuleGate &gate) {
  Replacements replacements;
  for (Block *block : function.blocks)
    for (Instruction &select : block->instructions())
      if (select.opcode == Opcode::Select && select.operand(1) == select.operand(2) &&
          gate.fire(SameArms)) {
        replacements.replace(select, select.operand(1));
        block->remove(select);
      }
  replacements.apply(function);
}

} // namespace

extern const Pass IdleSelectsPass{"idle-selects", IRForm, runs<removeIdleSelects>, {&SameArms}};

} // namespace dagwood::ir
