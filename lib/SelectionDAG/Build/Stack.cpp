/// \file
/// The stack beyond a fixed frame: variable and over-aligned `alloca`, and variable arguments.
#include "Rows.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/MemoryCopies.h"

namespace dagwood {
namespace {

/// How much more than its size a block needs, so that an aligned address can be found in it.
std::uint32_t slackFor(const SelectionDAG &dag, std::uint32_t alignment) {
  return alignment - std::min(alignment, dag.function().frame.alignment);
}

/// The first multiple of \p alignment in a block at \p address that has that slack.
Value alignWithin(SelectionDAG &dag, Value address, std::uint32_t alignment) {
  if (slackFor(dag, alignment) == 0)
    return address;
  return dag.get(Op::And, dag.get(Op::Add, address, slackFor(dag, alignment)),
                 -std::int64_t{alignment});
}

Value buildStackSave(DAGBuilder &builder, const ir::Instruction &) {
  Node &copy = builder.dag.copyFromReg(builder.chain(), builder.dag.target().registers.stackPointer,
                                       builder.dag.wordType());
  builder.setChain(copy.result(1));
  return copy;
}

void setStackPointer(DAGBuilder &builder, Value address) {
  builder.dag.function().frame.needsFramePointer = true;
  builder.setChain(builder.dag.node(Op::SetStackPointer, {Chain}, {builder.chain(), address}));
}

Value buildStackRestore(DAGBuilder &builder, const ir::Instruction &call) {
  setStackPointer(builder, input(builder, call, 0));
  return {};
}

/// The size of the area for outgoing arguments, which is not known until the frame is laid out.
Value outgoingAreaSize(SelectionDAG &dag) {
  MachineFrame &frame = dag.function().frame;
  Value end = dag.frameAddress(frame.add({.kind = FrameObject::Kind::OutgoingEnd}));
  return dag.get(Op::Sub, end, dag.frameAddress(frame.add({.kind = FrameObject::Kind::Bottom})));
}

/// The area for outgoing arguments moves down with the stack pointer, and the new block is above
/// it.
Value buildAlloca(DAGBuilder &builder, const ir::Instruction &alloca) {
  SelectionDAG &dag = builder.dag;
  if (std::optional<std::uint32_t> size = fixedSizeOf(alloca))
    return allocateFixed(dag, *size, alloca.alignment, alloca.height);

  Value count = dag.zeroResize(input(builder, alloca, 0), dag.wordType());
  Value size = dag.get(Op::Mul, count, static_cast<std::int64_t>(alloca.sourceType->size));
  std::int64_t unit = dag.function().frame.callAlignment();
  size = dag.get(Op::Add, size, slackFor(dag, alloca.alignment) + unit - 1);
  size = dag.get(Op::And, size, -unit);
  Value bottom = dag.get(Op::Sub, buildStackSave(builder, alloca), size);
  setStackPointer(builder, bottom);
  return alignWithin(dag, dag.get(Op::Add, bottom, outgoingAreaSize(dag)), alloca.alignment);
}

Value buildVaStart(DAGBuilder &builder, const ir::Instruction &call) {
  Value list = input(builder, call, 0);
  builder.setChain(builder.dag.node(Op::VaStart, {Chain}, {builder.chain(), list}));
  return {};
}

Value buildVaCopy(DAGBuilder &builder, const ir::Instruction &call) {
  Value to = input(builder, call, 0), from = input(builder, call, 1);
  std::uint32_t word = to.type().bytes(), size = std::max(builder.dag.lowering().vaListBytes, word);
  builder.setChain(copyInline(builder.dag, builder.chain(), {to, word}, {from, word}, size));
  return {};
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::Alloca, buildAlloca},
    {"stacksave", buildStackSave},
    {"stackrestore", buildStackRestore},
    {"va_start", buildVaStart},
    {"va_copy", buildVaCopy},
    {"va_end", buildNothing},
};

} // namespace

BuildRows stackRows() { return Rows; }

Value allocateFixed(SelectionDAG &dag, std::uint32_t size, std::uint32_t alignment,
                    std::uint8_t height) {
  FrameIndex object = dag.function().frame.add(
      {.size = size + slackFor(dag, alignment), .alignment = alignment, .height = height});
  return alignWithin(dag, dag.frameAddress(object), alignment);
}

} // namespace dagwood
