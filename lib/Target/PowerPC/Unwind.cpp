/// \file
/// Unwind directives for PowerPC, found by reading the prologue and the epilogues back.

#include "dagwood/CodeGen/Unwind.h"
#include "Instructions.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ppc {
namespace {

bool writes(const MachineInstruction &instruction, Register reg) {
  return instruction.info->clobbers.contains(reg) ||
         (instruction.info->defCount != 0 && instruction.operands[0].reg == reg);
}

void describePrologue(MachineFunction &function, MachineBlock &entry) {
  const MachineFrame &frame = function.frame;
  RegisterSet unsaved = frame.savedRegisters;
  bool awaitsFramePointer = frame.needsFramePointer;
  bool hasFrame = false;
  for (MachineInstruction &instruction : entry) {
    if (!hasFrame) {
      hasFrame = writes(instruction, SP);
      if (hasFrame)
        noteFrameAddress(function, entry, instruction, SP, frame.size);
      else if (instruction.is(MR)) // A large frame, which may be made a page at a time.
        noteFrameAddress(function, entry, instruction, instruction.operands[0].reg, 0);
      else if (instruction.is(STW))
        noteSavedRegister(function, entry, instruction, LR, instruction.address()[2].value);
    } else if (!unsaved.empty()) {
      // A large frame is reached from its top, and a small one from its bottom.
      std::span<MachineOperand> address = instruction.address();
      std::int64_t offset = address[2].value - std::int64_t{address[0].reg == SP ? frame.size : 0};
      noteSavedRegister(function, entry, instruction, instruction.operands[0].reg, offset);
      unsaved.erase(instruction.operands[0].reg);
    } else {
      if (awaitsFramePointer)
        noteFrameAddress(function, entry, instruction, FP, frame.size);
      return;
    }
  }
}

MachineInstruction &lastWriter(MachineInstruction &before, Register reg) {
  MachineInstruction *at = before.previous;
  while (!writes(*at, reg))
    at = at->previous;
  return *at;
}

void describeEpilogue(MachineFunction &function, MachineBlock &block) {
  MachineInstruction &release = lastWriter(*block.last(), SP);
  // The frame pointer is about to be restored, so the back chain takes over from it.
  Register base = release.operands[1].reg;
  if (base != SP)
    noteFrameAddress(function, block, lastWriter(release, base), base, 0);
  noteFrameAddress(function, block, release, SP, 0);
}

void describe(MachineFunction &function) {
  if (function.frame.size == 0)
    return;
  describePrologue(function, *function.blocks.front());
  for (MachineBlock *block : function.blocks)
    if (block->last() && block->last()->has(Trait::Return))
      describeEpilogue(function, *block);
}

} // namespace

void addUnwinding(Target &target) { target.frames.describeUnwinding = describe; }

} // namespace dagwood::ppc
