/// \file
/// X86's prologues and epilogues.
///
/// The call has pushed the return address. The prologue pushes the saved registers below it, and
/// then moves the stack pointer once, to the bottom of the frame. A frame pointer is pushed first
/// and then points at that word, which links the frames into a list.
#include "Instructions.h"
#include "PositionIndependence.h"
#include "Variadics64.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

std::uint32_t savedBytes(const MachineFunction &function) {
  return function.target.wordBytes() * (1 + function.frame.savedRegisters.size());
}

/// The saved registers that are not the frame pointer.
RegisterSet savedBelowLink(const MachineFrame &frame) {
  return frame.needsFramePointer ? frame.savedRegisters - RegisterSet{EBP} : frame.savedRegisters;
}

/// Notes that the stack pointer is \p depth bytes below the caller's, unless the unwinder is
/// following the frame pointer.
void noteDepth(FrameWriter &writer, std::int64_t depth) {
  if (!writer.frame.needsFramePointer)
    writer.leavingTopAt(ESP, depth);
}

void moveStackPointer(FrameWriter &writer, const ByWidth<Binary> &rows, std::int64_t bytes) {
  writer.add(rows[writer.function.target.wordType()].ri,
             {Operand::def(ESP), Operand::use(ESP), Operand::immediate(bytes)});
}

void writePrologue(FrameWriter &writer) {
  MachineFrame &frame = writer.frame;
  ValueType word = writer.function.target.wordType();
  std::int64_t depth = word.bytes();
  if (frame.needsFramePointer) {
    depth += word.bytes();
    writer.add(STACK[word].push, {Operand::use(EBP)}).saving(EBP, -depth).leavingTopAt(ESP, depth);
    writer.add(MOV[word].rr, {Operand::def(EBP), Operand::use(ESP)}).leavingTopAt(EBP, depth);
    frame.framePointerOffset = frame.size - depth;
  }
  for (Register saved : savedBelowLink(frame)) {
    depth += word.bytes();
    noteDepth(writer.add(STACK[word].push, {Operand::use(saved)}).saving(saved, -depth), depth);
  }
  if (depth != frame.size) {
    moveStackPointer(writer, SUB, frame.size - depth);
    noteDepth(writer, frame.size);
    frame.growth = &writer.lastStep();
  }
  saveVariadicRegisters(writer);
}

void writeEpilogue(FrameWriter &writer) {
  const MachineFrame &frame = writer.frame;
  ValueType word = writer.function.target.wordType();
  RegisterSet saved = savedBelowLink(frame);
  std::int64_t depth = savedBytes(writer.function);
  if (frame.needsFramePointer) {
    writer.access(LEA[word], ESP, EBP, -std::int64_t{word.bytes()} * saved.size());
  } else if (depth != frame.size) {
    moveStackPointer(writer, ADD, frame.size - depth);
    noteDepth(writer, depth);
  }
  for (Register reg : {r(15), r(14), r(13), r(12), EDI, ESI, EBP, EBX})
    if (saved.contains(reg)) {
      depth -= word.bytes();
      noteDepth(writer.add(STACK[word].pop, {Operand::def(reg)}), depth);
    }
  if (frame.needsFramePointer)
    writer.add(STACK[word].pop, {Operand::def(EBP)}).leavingTopAt(ESP, word.bytes());
}

/// A debugger may stop between a call and the instruction that undoes the callee's pop, so the two
/// become separate steps.
void describeCall(FrameWriter &writer, MachineInstruction &call) {
  describeTableSearch(writer, call);
  for (const Row Call::*form : {&Call::i, &Call::r, &Call::m})
    if (call.is(CALLPopping.*form) && !writer.frame.needsFramePointer) {
      std::int64_t popped = call.operands[0].value();
      call.info = &(CALL.i32.*form);
      call.operands = call.operands.subspan(1);
      noteDepth(writer, writer.frame.size - popped);
      moveStackPointer(writer, SUB, popped);
      noteDepth(writer, writer.frame.size);
    }
}

} // namespace

void addFrames(Target &target) {
  target.frames = {.leafAlignment = target.wordBytes(),
                   .savedBytes = savedBytes,
                   .writePrologue = writePrologue,
                   .writeEpilogue = writeEpilogue,
                   .describeCall = describeCall};
}

} // namespace dagwood::x86
