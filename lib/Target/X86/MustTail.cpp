/// \file
/// The jump of a `musttail` call to an address in a register.
#include "Instructions.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::x86 {
namespace {

constexpr Row jumpThrough(Mnemonic name, const RegisterClass &in) {
  return Row(name, "{0:t}", {use(in)}).with(Trait::Return);
}
constexpr ByWord<Single<jumpThrough>> TAIL_JUMP("jmpl", "jmpq");

/// In 32-bit mode, arguments can take all three registers that an epilogue leaves alone. Then the
/// address waits in an SSE register, and a return goes there.
constexpr auto TAIL_RETURN = Row("pushl", "%eax\nmovd\t{0}, (%esp)\nretl", {use(FR32)})
                                 .with(Trait::Return)
                                 .shownAs("tail_return");

constexpr Register JumpRegisters[] = {ECX, EDX, EAX, xmm(7)}, JumpRegisters64[] = {r(11)};

Value selectJump(Selector &selector, Node &node) {
  if (!node.reg())
    return {};
  if (isSse(node.reg()) && selector.dag.function().source.module.flags.has("cf-protection-return"))
    fail(node.origin->location, "with -fcf-protection, this 'musttail' call needs a register for "
                                "its callee; pass at most two arguments in registers");
  const Row &row = isSse(node.reg()) ? TAIL_RETURN : TAIL_JUMP[selector.dag.wordType()];
  return selector.selectAs(node, row, {MachineOperand::use(node.reg())});
}

constexpr Pattern Patterns[] = {
    {required("x86-tail-jump", "(tail_call %reg) -> jmp *%reg"), {Op::TailCall}, selectJump},
};

} // namespace

void addMustTail(Target &target) {
  builderHooksOf(target).jumpRegisters =
      target.wordType() == I64 ? std::span<const Register>(JumpRegisters64) : JumpRegisters;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::x86
