/// \file
/// Patterns for the addresses of symbols, for calls, and for moving the stack pointer.

#include "Calls.h"

#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood::ppc {
namespace {

constexpr InstructionInfo callRow(std::string_view mnemonic, std::string_view syntax,
                                  OperandInfo callee) {
  return InstructionInfo(mnemonic, syntax, {callee})
      .shownAs(callee.registerClass ? "bctrl" : "bl")
      .with(Trait::Call)
      .clobbering(CallerSaved);
}

constexpr auto LA_SYMBOL = constantRow("lis", "{0}, {1:h}\naddi\t{0}, {0}, {1:l}");

/// The ways to make one kind of call.
struct CallRows {
  InstructionInfo direct;
  InstructionInfo indirect;
};

constexpr CallRows Plain = {callRow("bl", "{0:t}", immediateField()),
                            callRow("mtctr", "{0}\nbctrl", use(GPR))};
// Bit 6 of the condition register tells a variadic callee whether any argument is in a
// floating-point register.
constexpr CallRows VariadicWithFloats = {callRow("crset", "6\nbl\t{0:t}", immediateField()),
                                         callRow("crset", "6\nmtctr\t{0}\nbctrl", use(GPR))};
constexpr CallRows VariadicWithoutFloats = {callRow("crclr", "6\nbl\t{0:t}", immediateField()),
                                            callRow("crclr", "6\nmtctr\t{0}\nbctrl", use(GPR))};

/// The word that the stack pointer points at is always the back chain.
constexpr auto SET_STACK_POINTER =
    InstructionInfo("lwz", "%r0, 0(%r1)\nmr\t%r1, {0}\nstw\t%r0, 0(%r1)", {use(GPR)})
        .with(Trait::SideEffects)
        .with(Trait::Stores)
        .clobbering({Scratch, SP});

Value selectAddress(Selector &selector, Node &node) {
  if (node.symbol().reach != Reach::Absolute)
    return selector.dag.offsetAddress(emitSlotLoad(selector, node.symbol()), node.offset());
  return selectWithSymbol<LA_SYMBOL>(selector, node);
}

Value selectCall(Selector &selector, Node &node) {
  const auto &site = node.callSite();
  const CallRows &rows = !site.isVariadic                 ? Plain
                         : site.usage.floatRegisters != 0 ? VariadicWithFloats
                                                          : VariadicWithoutFloats;
  Value callee = node.operand(1);
  if (callee.is(Op::GlobalAddress) && callee->offset() == 0)
    return selector.selectAs(node, rows.direct, {MachineOperand::address(callee->symbol())});
  return selector.selectAs(node, rows.indirect, {callee});
}

constexpr Pattern Patterns[] = {
    {required("ppc-global-address", "global_address -> lis and addi, or a load of its slot"),
     {Op::GlobalAddress},
     selectAddress},
    {required("ppc-call", "call_instruction -> bl, or mtctr and bctrl"),
     {Op::CallInstruction},
     selectCall},
    {required("ppc-set-stack-pointer", "set_stack_pointer -> mr, taking the back chain along"),
     {Op::SetStackPointer},
     selectChained<SET_STACK_POINTER>},
};

} // namespace

Address symbolAddress(Selector &selector, const Symbol &symbol, std::int64_t offset) {
  if (symbol.reach != Reach::Absolute)
    return {emitSlotLoad(selector, symbol), Value(), immediate(offset)};
  // Within one aligned unit the high half is the same, so those accesses can share it.
  std::int64_t unit = offset & -std::int64_t{std::min(symbol.alignment, 0x8000U)};
  return {selector.emit(LIS, {MachineOperand::address(symbol, unit, HighAdjusted)}), Value(),
          MachineOperand::address(symbol, offset, LowHalf)};
}

void addCalls(Target &target) {
  target.lowering->patterns.add(Patterns);
  target.lowering->vaListBytes = 12;
}

} // namespace dagwood::ppc
