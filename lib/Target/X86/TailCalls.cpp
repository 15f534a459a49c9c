/// \file
/// A `return` that names a callee leaves the function by jumping there.

#include "dagwood/SelectionDAG/Selector.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

constexpr auto TAIL_JUMP = InstructionInfo("jmp", "{0:t}", {immediateField()}).with(Trait::Return);

Value selectTailCall(Selector &selector, Node &exit) {
  if (!exit.attributes().pointer)
    return {};
  return selector.selectAs(exit, TAIL_JUMP, {MachineOperand::address(exit.symbol())});
}

constexpr Pattern Patterns[] = {
    {{"x86-tail-call", "(return @callee) -> jmp", 0, true}, {Op::Return}, selectTailCall},
};

} // namespace

void addTailCalls(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
