/// \file
/// Patterns for the addresses of symbols, for calls and for moving the stack pointer, and what
/// threads need.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

constexpr Row symbolRow(std::string_view mnemonic, std::string_view syntax) {
  return {mnemonic, syntax, {def(X), immediateField()}};
}

constexpr Row LLA = symbolRow("lla", "{0}, {1}").with(Trait::Rematerializable);
/// Reads the symbol's slot in the global offset table. The low half is named by where the high half
/// was taken.
constexpr Row LOAD_SLOT =
    symbolRow("1:", "auipc\t{0}, %got_pcrel_hi({1})\nld\t{0}, %pcrel_lo(1b)({0})").shownAs("la");

constexpr Row CALL =
    Row("call", "{0}", {immediateField()}).with(Trait::Call).clobbering(CallerSaved);
constexpr Row JALR = Row("jalr", "{0}", {use(X)}).with(Trait::Call).clobbering(CallerSaved);
constexpr Row TAIL = Row("tail", "{0}", {immediateField()}).with(Trait::Return);
constexpr Row SET_SP = Row("mv", "sp, {0}", {use(X)}).with(Trait::SideEffects).clobbering({SP});

constexpr Row FROM_THREAD_POINTER = symbolRow("la.tls.ie", "{0}, {1}\nadd\t{0}, {0}, tp");
constexpr Row FROM_LOADER =
    Row("la.tls.gd", "a0, {1}\ncall\t__tls_get_addr", {def(X, x(10)), immediateField()})
        .with(Trait::Call)
        .clobbering(CallerSaved);
constexpr Row FENCE = Row("fence", "rw, rw", {}).with(Trait::SideEffects);

Value selectAddress(Selector &selector, Node &node) {
  return node.symbol().reach == Reach::Indirect ? selectWithSymbol<LOAD_SLOT>(selector, node)
                                                : selectWithSymbol<LLA>(selector, node);
}

Value selectCall(Selector &selector, Node &node) {
  Value callee = node.operand(1);
  if (callee.is(Op::GlobalAddress) && callee->offset() == 0)
    return selector.selectAs(node, CALL, {Operand::address(callee->symbol())});
  return selector.selectAs(node, JALR, {callee});
}

Value buildFence(DAGBuilder &builder, const ir::Instruction &) {
  appendEffect(builder, FENCE, {});
  return {};
}

constexpr Pattern Patterns[] = {
    {required("rv-global-address", "global_address -> lla, or a load of its slot"),
     {Op::GlobalAddress},
     selectAddress},
    {required("rv-call", "call_instruction -> call or jalr"), {Op::CallInstruction}, selectCall},
    {required("rv-tail-call", "tail_call -> tail"), {Op::TailCall}, selectWithSymbol<TAIL>},
    {required("rv-set-stack-pointer", "set_stack_pointer -> mv"),
     {Op::SetStackPointer},
     selectChained<SET_SP>},
};

constexpr BuildRow Rows[] = {{ir::Opcode::Fence, buildFence}};

} // namespace

void addCalls(Target &target) {
  target.lowering->patterns.add(Patterns);
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.rows.add(Rows);
  hooks.threadModels = {&FROM_LOADER, &FROM_LOADER, &FROM_THREAD_POINTER, &FROM_THREAD_POINTER};
}

} // namespace dagwood::riscv
