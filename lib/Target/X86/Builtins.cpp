/// \file
/// What a program can ask about the state of an X86: its thread, its stack and its rounding mode.
#include "Patterns.h"

#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

// The first word of the segment %gs holds the segment's own address.
constexpr Row THREAD_POINTER("movl", "%gs:0, {0}", {def(GR32)});
constexpr Row THREAD_POINTER64("movq", "%fs:0, {0}", {def(GR64)});
constexpr Row LOCAL_EXEC("movl", "%gs:0, {0}\nleal\t{1:#}@ntpoff({0}), {0}",
                         {def(GR32), Immediate});
constexpr Row INITIAL_EXEC =
    settingFlags({"movl", "%gs:0, {0}\naddl\t{1:#}@indntpoff, {0}", {def(GR32), Immediate}});

constexpr Row INT3 = Row("int3", "", {}).with(Trait::SideEffects);
constexpr Row CONTROL_WORD =
    Row("fnstcw", "{1}\nmovzwl\t{1}, {0}", {def(GR32), Memory}).with(Trait::SideEffects);

/// The buffer holds the frame pointer, the address to return to and the stack pointer. No other
/// register survives the jump.
constexpr Row SETJMP = Row("movl",
                           "%ebp, (%eax)\nmovl\t%esp, 8(%eax)\ncalll\t1f\nmovl\t$1, %eax\njmp\t2f\n"
                           "1:\npopl\t4(%eax)\nmovl\t$0, %eax\n2:",
                           {def(GR32, EAX), use(GR32, EAX)})
                           .shownAs("setjmp")
                           .with(Trait::Call)
                           .clobbering((CallerSaved | CalleeSaved) - RegisterSet{EBP});
constexpr Row LONGJMP =
    Row("movl", "(%eax), %ebp\nmovl\t8(%eax), %esp\njmpl\t*4(%eax)", {use(GR32, EAX)})
        .shownAs("longjmp")
        .with(Trait::Call);

constexpr Row SETJMP64 =
    Row("movq",
        "%rbp, (%rax)\nmovq\t%rsp, 16(%rax)\nleaq\t1f(%rip), %rcx\nmovq\t%rcx, 8(%rax)\n"
        "movl\t$0, %eax\njmp\t2f\n1:\nmovl\t$1, %eax\n2:",
        {def(GR32, EAX), use(GR64, EAX)})
        .shownAs("setjmp")
        .with(Trait::Call)
        .clobbering((CallerSaved64 | CalleeSaved64) - RegisterSet{EBP});
constexpr Row LONGJMP64 =
    Row("movq", "(%rax), %rbp\nmovq\t16(%rax), %rsp\njmpq\t*8(%rax)", {use(GR64, EAX)})
        .shownAs("longjmp")
        .with(Trait::Call);

Value buildThreadPointer(DAGBuilder &builder, const ir::Instruction &) {
  return builder.dag.machine(builder.dag.wordType() == I64 ? THREAD_POINTER64 : THREAD_POINTER, {});
}

/// Where the function keeps its caller's frame pointer, if it does.
Value ownLink(SelectionDAG &dag) {
  return callerStackAddress(dag, -2 * static_cast<std::int32_t>(dag.target().wordBytes()));
}

/// The word at which a frame pointer points holds the caller's, and the return address is next. So
/// the walk is as good as the callers are at keeping frame pointers.
Value buildFrameAddress(DAGBuilder &builder, const ir::Instruction &call) {
  builder.dag.function().frame.needsFramePointer = true;
  return followLinks(builder, ownLink(builder.dag), frameLevelOf(call));
}

Value buildReturnAddress(DAGBuilder &builder, const ir::Instruction &call) {
  Value link = frameLevelOf(call) == 0 ? ownLink(builder.dag) : buildFrameAddress(builder, call);
  return builder.load(builder.dag.offsetAddress(link, link.type().bytes()),
                      builder.dag.wordAccess());
}

/// Unlike `ud2`, a breakpoint lets the program go on.
Value buildDebugTrap(DAGBuilder &builder, const ir::Instruction &) {
  appendEffect(builder, INT3, {});
  return {};
}

void refuseIfFlowIsProtected(const DAGBuilder &builder) {
  const ir::AttributeList &flags = builder.dag.function().source.module.flags;
  if (flags.numberOf("cf-protection-branch") != 0 || flags.numberOf("cf-protection-return") != 0)
    fail(builder.location, "__builtin_setjmp and __builtin_longjmp are not supported under "
                           "-fcf-protection; use those of <setjmp.h>");
}

Value buildSetjmp(DAGBuilder &builder, const ir::Instruction &call) {
  refuseIfFlowIsProtected(builder);
  MachineFrame &frame = builder.dag.function().frame;
  frame.needsFramePointer = frame.callsReturnsTwice = true;
  return appendEffect(builder, builder.dag.wordType() == I64 ? SETJMP64 : SETJMP,
                      {builder.valueOf(call.arguments()[0])});
}

Value buildLongjmp(DAGBuilder &builder, const ir::Instruction &call) {
  refuseIfFlowIsProtected(builder);
  appendEffect(builder, builder.dag.wordType() == I64 ? LONGJMP64 : LONGJMP,
               {builder.valueOf(call.arguments()[0])});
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
    {"flt.rounds", buildRoundingMode},      {"debugtrap", buildDebugTrap},
};

constexpr BuildRow Rows32[] = {{ir::Opcode::VaArg, buildVaArg}};

} // namespace

void addBuiltins(Target &target) {
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.rows.add(Rows);
  if (target.wordType() == I64)
    return;
  hooks.rows.add(Rows32);
  hooks.localThreadVariable = &LOCAL_EXEC;
  hooks.externalThreadVariable = &INITIAL_EXEC;
}

} // namespace dagwood::x86
