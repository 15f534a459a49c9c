/// \file
/// X86's prologues and epilogues.
///
/// The call has pushed the return address. The prologue pushes the saved registers below it, and
/// then moves the stack pointer once, to the bottom of the frame.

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

void insertPrologue(MachineFunction &function) {
  MachineBlock &entry = *function.blocks.front();
  MachineInstruction *body = entry.first();
  for (Register saved : function.frame.savedRegisters)
    entry.insert(body, function.create(PUSH, {Operand::use(saved)}));
  if (unpushedBytes(function) != 0)
    entry.insert(body, moveStackPointer(function, SUB.i32));
  if (function.frame.needsFramePointer)
    entry.insert(body, function.create(MOV.i32.rr, {Operand::def(EBP), Operand::use(ESP)}));
}

void insertEpilogue(MachineFunction &function, MachineBlock &block, MachineInstruction &exit) {
  if (function.frame.needsFramePointer)
    block.insert(&exit, function.create(LEA, {Operand::def(ESP), Operand::use(EBP), Operand::none(),
                                              Operand::immediate(unpushedBytes(function))}));
  else if (unpushedBytes(function) != 0)
    block.insert(&exit, moveStackPointer(function, ADD.i32));
  // Each pop goes before the previous one, which reverses the order of the pushes.
  MachineInstruction *position = &exit;
  for (Register saved : function.frame.savedRegisters)
    position = &block.insert(position, function.create(POP, {Operand::def(saved)}));
}

} // namespace

void addFrames(Target &target) {
  target.frames.savedBytes = savedBytes;
  target.frames.insertPrologue = insertPrologue;
  target.frames.insertEpilogue = insertEpilogue;
}

} // namespace dagwood::x86
