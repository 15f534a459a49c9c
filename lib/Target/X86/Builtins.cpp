/// \file
/// What a program can ask about the state of an X86: its thread, its stack and its rounding mode.
#include "Patterns.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

// The first word of the segment %gs holds the segment's own address.
constexpr Row THREAD_POINTER("movl", "%gs:0, {0}", {def(GR32)});
constexpr Row LOCAL_EXEC("movl", "%gs:0, {0}\nleal\t{1:#}@ntpoff({0}), {0}",
                         {def(GR32), Immediate});
constexpr Row INITIAL_EXEC =
    settingFlags({"movl", "%gs:0, {0}\naddl\t{1:#}@indntpoff, {0}", {def(GR32), Immediate}});

constexpr Row CONTROL_WORD =
    Row("fnstcw", "{1}\nmovzwl\t{1}, {0}", {def(GR32), Memory}).with(Trait::SideEffects);

/// The buffer holds the frame pointer, the address to return to and the stack pointer. No other
/// register survives the jump.
constexpr Row SETJMP = Row("movl",
                           "%ebp, (%eax)\nmovl\t$1f, 4(%eax)\nmovl\t%esp, 8(%eax)\n"
                           "movl\t$0, %eax\njmp\t2f\n1:\nmovl\t$1, %eax\n2:",
                           {def(GR32, EAX), use(GR32, EAX)})
                           .with(Trait::Call)
                           .clobbering((CallerSaved | CalleeSaved) - RegisterSet{EBP});
constexpr Row LONGJMP =
    Row("movl", "(%eax), %ebp\nmovl\t8(%eax), %esp\njmpl\t*4(%eax)", {use(GR32, EAX)})
        .with(Trait::Call);

Value buildThreadPointer(DAGBuilder &builder, const ir::Instruction &) {
  return builder.dag.machine(THREAD_POINTER, {});
}

/// The address of the word below the return address, where other compilers save %ebp.
Value buildFrameAddress(DAGBuilder &builder, const ir::Instruction &call) {
  if (!ir::isZero(*call.arguments()[0]))
    fail(call.location,
         "'llvm.{}' is supported only for level 0 on X86, whose frames are not linked together; "
         "use backtrace() to look further",
         call.intrinsicName());
  return callerStackAddress(builder.dag, -8);
}

Value buildReturnAddress(DAGBuilder &builder, const ir::Instruction &call) {
  return builder.load(builder.dag.offsetAddress(buildFrameAddress(builder, call), 4), {I32, 4});
}

Value buildSetjmp(DAGBuilder &builder, const ir::Instruction &call) {
  MachineFrame &frame = builder.dag.function().frame;
  frame.needsFramePointer = frame.callsReturnsTwice = true;
  return appendEffect(builder, SETJMP, {builder.valueOf(call.arguments()[0])});
}

Value buildLongjmp(DAGBuilder &builder, const ir::Instruction &call) {
  appendEffect(builder, LONGJMP, {builder.valueOf(call.arguments()[0])});
  return {};
}

/// Bits 10 and 11 of the control word pick one of FLT_ROUNDS's numbers from a list of four.
Value buildRoundingMode(DAGBuilder &builder, const ir::Instruction &) {
  SelectionDAG &dag = builder.dag;
  Value word =
      appendEffect(builder, CONTROL_WORD,
                   {MachineOperand::frame(dag.function().scratchSlot()), Value(), immediate(0)});
  Value position = dag.get(Op::And, dag.get(Op::Srl, word, 9), 6);
  return dag.get(Op::And, dag.get(Op::Srl, dag.constant(I32, 0b00'10'11'01), position), 3);
}

/// A va_list is the address of the next argument, and each takes a whole number of words.
Value buildVaArg(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  Value list = builder.valueOf(instruction.operand(0)), next = builder.load(list, {I32, 4});
  builder.define(instruction, builder.loadAll(instruction.type, next, {.alignment = 4}));
  auto size = static_cast<std::int64_t>(alignUp(instruction.type->size, 4));
  builder.setChain(dag.store(builder.chain(), dag.offsetAddress(next, size), list, {I32, 4}));
  return {};
}

constexpr BuildRow Rows[] = {
    {"thread.pointer", buildThreadPointer}, {"frameaddress", buildFrameAddress},
    {"returnaddress", buildReturnAddress},  {"eh.sjlj.setjmp", buildSetjmp},
    {"eh.sjlj.longjmp", buildLongjmp},      {"get.rounding", buildRoundingMode},
    {"flt.rounds", buildRoundingMode},      {ir::Opcode::VaArg, buildVaArg},
};

} // namespace

void addBuiltins(Target &target) {
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.rows.add(Rows);
  hooks.localThreadVariable = &LOCAL_EXEC;
  hooks.externalThreadVariable = &INITIAL_EXEC;
}

} // namespace dagwood::x86
