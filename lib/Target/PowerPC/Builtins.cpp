/// \file
/// What a program can ask about the state of a PowerPC: its thread, its stack and its rounding
/// mode.
#include "Floats.h"
#include "Patterns.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::ppc {
namespace {

// r2 is the thread pointer.
constexpr InstructionInfo THREAD_POINTER("mr", "{0}, %r2", {def(GPR)});
constexpr auto LOCAL_EXEC =
    constantRow("addis", "{0}, %r2, {1}@tprel@ha\naddi\t{0}, {0}, {1}@tprel@l");
constexpr InstructionInfo INITIAL_EXEC("lis",
                                       "{0}, _GLOBAL_OFFSET_TABLE_@ha\n"
                                       "addi\t{0}, {0}, _GLOBAL_OFFSET_TABLE_@l\n"
                                       "lwz\t{0}, {1}@got@tprel({0})\nadd\t{0}, {0}, {1}@tls",
                                       {def(GPR), immediateField()});

constexpr auto MFFS = InstructionInfo("mffs", "{0}", {def(F8)}).with(Trait::SideEffects);

/// The buffer holds the frame pointer, the address to return to, the stack pointer, and the back
/// chain, which a later `alloca` may overwrite. No other register survives the jump.
constexpr auto SETJMP =
    InstructionInfo("stw",
                    "%r31, 0(%r3)\nstw\t%r1, 8(%r3)\nlwz\t%r0, 0(%r1)\nstw\t%r0, 12(%r3)\n"
                    "bcl\t20, 31, 1f\nli\t%r3, 1\nb\t2f\n"
                    "1:\nmflr\t%r0\nstw\t%r0, 4(%r3)\nli\t%r3, 0\n2:",
                    {def(GPR, r(3)), use(GPR, r(3))})
        .shownAs("setjmp")
        .with(Trait::Call)
        .clobbering((CallerSaved | CalleeSaved) - RegisterSet{FP});
constexpr auto LONGJMP =
    InstructionInfo("lwz",
                    "%r0, 4(%r3)\nmtctr\t%r0\nlwz\t%r31, 0(%r3)\n"
                    "lwz\t%r0, 12(%r3)\nlwz\t%r1, 8(%r3)\nstw\t%r0, 0(%r1)\nbctr",
                    {use(GPR, r(3))})
        .shownAs("longjmp")
        .with(Trait::Call);

/// The bottom of the frame that is \p extra levels beyond the one that \p call asks for.
Value frameAt(DAGBuilder &builder, const ir::Instruction &call, unsigned extra) {
  unsigned level = frameLevelOf(call) + extra;
  MachineFrame &frame = builder.dag.function().frame;
  frame.makesCalls = true; // So it has a frame, and saves its return address.
  if (level == 0)
    return builder.dag.frameAddress(frame.add({.kind = FrameObject::Kind::Bottom}));
  return followLinks(builder, callerStackAddress(builder.dag, 0), level - 1);
}

Value buildFrameAddress(DAGBuilder &builder, const ir::Instruction &call) {
  return frameAt(builder, call, 0);
}

Value buildReturnAddress(DAGBuilder &builder, const ir::Instruction &call) {
  return builder.load(builder.dag.offsetAddress(frameAt(builder, call, 1), 4), {I32, 4});
}

Value buildSetjmp(DAGBuilder &builder, const ir::Instruction &call) {
  MachineFrame &frame = builder.dag.function().frame;
  frame.makesCalls = frame.needsFramePointer = frame.callsReturnsTwice = true;
  return appendEffect(builder, SETJMP, {builder.valueOf(call.arguments()[0])});
}

Value buildLongjmp(DAGBuilder &builder, const ir::Instruction &call) {
  appendEffect(builder, LONGJMP, {builder.valueOf(call.arguments()[0])});
  return {};
}

/// The machine's two lowest status bits are FLT_ROUNDS, but for 0 and 1 changing places.
Value buildRoundingMode(DAGBuilder &builder, const ir::Instruction &) {
  SelectionDAG &dag = builder.dag;
  Value status = dag.get(Op::Bitcast, I64, {appendEffect(builder, MFFS, {})});
  Value mode = dag.get(Op::And, dag.anyResize(status, I32), 3);
  return dag.get(Op::Xor, mode, dag.compare(Condition::ULT, mode, 2));
}

/// Finds the argument as assignLocations() placed it. Variadics.cpp describes the list.
Value buildVaArg(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  const ir::Type *type = instruction.type;
  bool isFloat = type->isFloatingPoint();
  if (isFloat ? type->bits % 64 != 0 : type->bits != 32 && type->bits != 64)
    fail(instruction.location,
         "'va_arg' of {} is not supported: C passes no such variable argument", ir::toString(type));
  std::int64_t size = type->bits / 8, registerBytes = isFloat ? 8 : 4,
               needed = size / registerBytes;
  auto roundUp = [&](Value value, std::int64_t multiple) {
    return dag.get(Op::And, dag.get(Op::Add, value, multiple - 1), -multiple);
  };

  Value list = builder.valueOf(instruction.operand(0));
  Value counter = dag.offsetAddress(list, isFloat ? 1 : 0), overflow = dag.offsetAddress(list, 4);
  Value used = roundUp(dag.zeroResize(builder.load(counter, {I8}), I32), isFloat ? 1 : needed);
  Value fits = dag.compare(Condition::ULE, used, 8 - needed);
  Value saved =
      dag.offsetAddress(builder.load(dag.offsetAddress(list, 8), {I32, 4}), isFloat ? 32 : 0);
  saved = dag.get(Op::Add, saved, dag.get(Op::Mul, used, registerBytes));
  Value stack = builder.load(overflow, {I32, 4}), onStack = roundUp(stack, size == 4 ? 4 : 8);
  builder.define(instruction,
                 builder.loadAll(type, dag.select(fits, saved, onStack), {.alignment = 4}));

  used = dag.select(fits, dag.get(Op::Add, used, needed), dag.constant(I32, 8));
  builder.setChain(dag.store(builder.chain(), used, counter, {I8}));
  stack = dag.select(fits, stack, dag.offsetAddress(onStack, size));
  builder.setChain(dag.store(builder.chain(), stack, overflow, {I32, 4}));
  return {};
}

constexpr BuildRow Rows[] = {
    {"thread.pointer", buildAsInstruction<THREAD_POINTER>},
    {"frameaddress", buildFrameAddress},
    {"returnaddress", buildReturnAddress},
    {"eh.sjlj.setjmp", buildSetjmp},
    {"eh.sjlj.longjmp", buildLongjmp},
    {"get.rounding", buildRoundingMode},
    {"flt.rounds", buildRoundingMode},
    {ir::Opcode::VaArg, buildVaArg},
};

} // namespace

void addBuiltins(Target &target) {
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.rows.add(Rows);
  hooks.localThreadVariable = &LOCAL_EXEC;
  hooks.externalThreadVariable = &INITIAL_EXEC;
}

} // namespace dagwood::ppc
