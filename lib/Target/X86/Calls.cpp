/// \file
/// X86's calling conventions, and the patterns for calls, returns and the stack.
///
/// Arguments are stored at the bottom of the caller's frame and never pushed, so the stack pointer
/// does not move around a call.

#include "dagwood/SelectionDAG/Calls.h"
#include "Patterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

constexpr Register IntegerRegisters[] = {EAX, EDX, ECX};
constexpr Register X87Result[] = {ST0};
constexpr std::span<const Register> Sse = FloatOrder;

constexpr CallingConvention SystemV = {
    .arguments = {.integerRegisters = IntegerRegisters,
                  .floatRegisters = Sse.first(3),
                  .vectorRegisters = Sse.first(3),
                  .onlyInRegArguments = true,
                  .slotBytes = 4},
    .results = {.integerRegisters = IntegerRegisters,
                .floatRegisters = X87Result,
                .vectorRegisters = Sse.first(4)},
    .returnsStructPointer = true,
    .calleePopsStructPointer = true,
};

/// Uses every register that a call overwrites anyway, and keeps clear of the x87.
constexpr CallingConvention Fast = {
    .arguments = {.integerRegisters = IntegerRegisters,
                  .floatRegisters = Sse,
                  .vectorRegisters = Sse,
                  .slotBytes = 4},
    .results = {.integerRegisters = IntegerRegisters,
                .floatRegisters = Sse,
                .vectorRegisters = Sse},
};

Value selectCall(Selector &selector, Node &call) {
  Value callee = call.operand(1);
  bool isDirect = callee.is(Op::GlobalAddress);
  Input target = isDirect ? Input(immediate(callee)) : Input(callee);
  if (std::uint32_t popped = call.callSite().bytesPopped)
    return selector.selectAs(call, isDirect ? CALLPopping.i : CALLPopping.r,
                             {immediate(popped), target});
  const Call &rows = CALL[callee.type()];
  return selector.selectAs(call, isDirect ? rows.i : rows.r, {target});
}

Value selectReturn(Selector &selector, Node &node) {
  std::uint32_t popped = selector.dag.function().bytesPoppedOnReturn;
  if (!fitsUnsigned(popped, 16))
    failAt(node, "a function can pop at most 65535 bytes of arguments");
  return popped != 0 ? selector.selectAs(node, RETPopping, {immediate(popped)})
                     : selector.selectAs(node, RET[selector.dag.wordType()], {});
}

Value selectStackChange(Selector &selector, Node &node) {
  return selector.selectAs(node, STACK[selector.dag.wordType()].set, {node.operand(1)});
}

Value selectCopyBytes(Selector &selector, Node &node) {
  ValueType word = selector.dag.wordType();
  Value count = selector.dag.constant(word, static_cast<std::int64_t>(node.constant()));
  return selector.selectAs(node, REPMOVS[word], {node.operand(1), node.operand(2), count});
}

/// A va_list is just the address of the next argument.
Value lowerVaStart(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  MachineFunction &function = dag.function();
  FrameIndex first =
      function.frame.add({.kind = FrameObject::Kind::Incoming,
                          .alignment = 4,
                          .offset = static_cast<std::int32_t>(function.namedArguments.stackEnd)});
  return dag.store(node.chain(), dag.frameAddress(first), node.operand(1), {I32, 4});
}

constexpr Pattern Patterns[] = {
    {required("x86-call", "(call_instruction) -> call"), {Op::CallInstruction}, selectCall},
    {required("x86-return", "(return) -> ret"), {Op::Return}, selectReturn},
    {required("x86-trap", "(trap) -> ud2"), {Op::Trap}, selectBare<UD2>},
    {required("x86-set-stack-pointer", "(set_stack_pointer) -> mov to %esp"),
     {Op::SetStackPointer},
     selectStackChange},
    {required("x86-copy-bytes", "(copy_bytes) -> rep movsb"), {Op::CopyBytes}, selectCopyBytes},
};

constexpr LegalizeStep Steps[] = {
    {required("x86-va-start", "(va_start) -> a store of the first variable argument's address"),
     {Op::VaStart},
     lowerVaStart},
};

} // namespace

void addCalls(Target &target) {
  target.convention = SystemV;
  target.fastConvention = Fast;
  target.lowering->patterns.add(Patterns);
  target.lowering->customSteps.add(Steps);
}

} // namespace dagwood::x86
