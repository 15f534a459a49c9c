/// \file
/// Unwind directives for X86: one after each instruction that moves the stack pointer, for as long
/// as the frame is found through that.

#include "dagwood/CodeGen/Unwind.h"
#include "Instructions.h"
#include "Probes.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

bool defines(const MachineInstruction &instruction, Register reg) {
  return instruction.info->defCount != 0 && instruction.operands[0].reg == reg;
}

/// How many bytes \p instruction adds to the frame.
std::int32_t growthOf(const MachineInstruction &instruction) {
  if (instruction.is(PUSH) || instruction.is(POP))
    return instruction.is(PUSH) ? 4 : -4;
  if (instruction.is(PROBE_PAGES))
    return instruction.operands[1].value;
  if (!defines(instruction, ESP) || !instruction.operands.back().isImmediate())
    return 0;
  return instruction.is(SUB.i32.ri) ? instruction.operands[2].value
                                    : -instruction.operands[2].value;
}

/// Follows the stack pointer through one block.
struct Tracker {
  void visit(MachineInstruction &instruction) {
    bool isLink = function.frame.needsFramePointer && defines(instruction, EBP);
    if (isLink && instruction.is(POP)) {
      isOnFramePointer = false;
      depth = 8;
    }
    if (isLink && !instruction.is(POP)) {
      isOnFramePointer = true;
      noteFrameAddress(function, block, instruction, EBP, depth);
    } else if (instruction.is(PROBE_LIMIT) && !isOnFramePointer) {
      noteFrameAddress(function, block, instruction, EAX, depth + instruction.operands[0].value);
    } else if (instruction.has(Trait::Call) && !isOnFramePointer) {
      visitCall(instruction);
    } else if (std::int32_t bytes = growthOf(instruction)) {
      grow(instruction, bytes);
      if (instruction.is(PUSH) && depth <= 4 + 4 * function.frame.savedRegisters.size())
        noteSavedRegister(function, block, instruction, instruction.operands[0].reg, -depth);
    }
  }

  /// A debugger stops between a call and the instruction that undoes the callee's pop, so the two
  /// become separate rows with a directive between them.
  void visitCall(MachineInstruction &call) {
    for (const Row Call::*form : {&Call::i, &Call::r, &Call::m})
      if (call.is(CALLPopping.*form)) {
        Operand bytes = call.operands[0];
        call.info = &(CALL.*form);
        call.operands = call.operands.subspan(1);
        MachineInstruction &undo = block.insert(
            call.next, function.create(SUB.i32.ri, {Operand::def(ESP), Operand::use(ESP), bytes}));
        grow(call, -bytes.value);
        grow(undo, bytes.value);
      }
  }

  void grow(MachineInstruction &instruction, std::int32_t bytes) {
    depth += bytes;
    if (!isOnFramePointer)
      noteFrameAddress(function, block, instruction, ESP, depth);
  }

  MachineFunction &function;
  MachineBlock &block;
  std::int64_t depth; ///< From the stack pointer up to the caller's.
  bool isOnFramePointer;
};

void describe(MachineFunction &function) {
  for (MachineBlock *block : function.blocks) {
    bool isEntry = block == function.blocks.front();
    Tracker tracker = {function, *block, isEntry ? 4 : function.frame.size,
                       !isEntry && function.frame.needsFramePointer};
    for (MachineInstruction &instruction : *block)
      tracker.visit(instruction);
  }
}

} // namespace

void addUnwinding(Target &target) { target.frames.describeUnwinding = describe; }

} // namespace dagwood::x86
