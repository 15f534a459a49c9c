/// \file
/// The jumps that only a `musttail` call needs: to an address in a register, and to a variadic
/// function.
#include "Instructions.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::ppc {
namespace {

constexpr InstructionInfo jumpRow(std::string_view mnemonic, std::string_view syntax,
                                  OperandInfo callee) {
  return InstructionInfo(mnemonic, syntax, {callee}).with(Trait::Return);
}

constexpr auto THROUGH_REGISTER = jumpRow("mtctr", "{0}\nbctr", use(GPR)).shownAs("bctr");
// Bit 6 tells a variadic callee that there may be floats in registers, which is always safe to say.
constexpr auto VARIADIC = jumpRow("crset", "6\nb\t{0:t}", immediateField()).shownAs("b");
constexpr auto VARIADIC_THROUGH_REGISTER =
    jumpRow("crset", "6\nmtctr\t{0}\nbctr", use(GPR)).shownAs("bctr");

constexpr Register JumpRegisters[] = {r(12)};

Value selectJump(Selector &selector, Node &node) {
  const ir::Instruction &call = *node.origin;
  bool isVariadic = call.has(ir::Flag::MustTail) && call.signature->type->isVariadic;
  if (node.reg())
    return selector.selectAs(node, isVariadic ? VARIADIC_THROUGH_REGISTER : THROUGH_REGISTER,
                             {MachineOperand::use(node.reg())});
  return isVariadic ? selectWithSymbol<VARIADIC>(selector, node) : Value();
}

constexpr Pattern Patterns[] = {
    {required("ppc-tail-jump", "(tail_call %reg) -> mtctr and bctr"), {Op::TailCall}, selectJump},
};

} // namespace

void addMustTail(Target &target) {
  builderHooksOf(target).jumpRegisters = JumpRegisters;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
