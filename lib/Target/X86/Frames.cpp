/// \file
/// X86's prologues and epilogues.
///
/// The call has pushed the return address. The prologue pushes the saved registers below it, and
/// then moves the stack pointer once, to the bottom of the frame. A frame pointer is pushed first
/// and then points at that word, which links the frames into a list.
#include "Instructions.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

std::uint32_t savedBytes(const MachineFunction &function) {
  return 4 + 4 * function.frame.savedRegisters.size();
}

/// The part of the frame that no push makes.
std::uint32_t unpushedBytes(const MachineFunction &function) {
  return function.frame.size - savedBytes(function);
}

MachineInstruction &moveStackPointer(MachineFunction &function, const Binary &family) {
  return function.create(family.ri, {Operand::def(ESP), Operand::use(ESP),
                                     Operand::immediate(unpushedBytes(function))});
}

/// The saved registers that are not the frame pointer.
RegisterSet savedBelowLink(const MachineFrame &frame) {
  return frame.needsFramePointer ? frame.savedRegisters - RegisterSet{EBP} : frame.savedRegisters;
}

void insertPrologue(MachineFunction &function) {
  MachineFrame &frame = function.frame;
  MachineBlock &entry = *function.blocks.front();
  MachineInstruction *body = entry.first();
  if (frame.needsFramePointer) {
    entry.insert(body, function.create(PUSH, {Operand::use(EBP)}));
    entry.insert(body, function.create(MOV.i32.rr, {Operand::def(EBP), Operand::use(ESP)}));
    frame.framePointerOffset = frame.size - 8;
  }
  for (Register saved : savedBelowLink(frame))
    entry.insert(body, function.create(PUSH, {Operand::use(saved)}));
  if (unpushedBytes(function) != 0)
    entry.insert(body, moveStackPointer(function, SUB.i32));
}

void insertEpilogue(MachineFunction &function, MachineBlock &block, MachineInstruction &exit) {
  const MachineFrame &frame = function.frame;
  RegisterSet saved = savedBelowLink(frame);
  if (frame.needsFramePointer)
    block.insert(&exit,
                 function.create(LEA, {Operand::def(ESP), Operand::use(EBP), Operand::none(),
                                       Operand::immediate(-4 * std::int64_t{saved.size()})}));
  else if (unpushedBytes(function) != 0)
    block.insert(&exit, moveStackPointer(function, ADD.i32));

  // Each pop goes before the previous one, which reverses the order of the pushes.
  MachineInstruction *position = &exit;
  if (frame.needsFramePointer)
    position = &block.insert(position, function.create(POP, {Operand::def(EBP)}));
  for (Register reg : saved)
    position = &block.insert(position, function.create(POP, {Operand::def(reg)}));
}

} // namespace

void addFrames(Target &target) {
  target.frames.savedBytes = savedBytes;
  target.frames.insertPrologue = insertPrologue;
  target.frames.insertEpilogue = insertEpilogue;
}

} // namespace dagwood::x86
