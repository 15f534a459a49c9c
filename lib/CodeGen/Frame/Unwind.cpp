/// \file
/// Turns the notes that a FrameWriter has left into directives, by which a debugger finds the
/// caller from any instruction. The assembler reads them from top to bottom, with no regard for
/// branches, so the block after an epilogue must state the frame again.

#include "dagwood/CodeGen/Frame/FrameLayout.h"

#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/IR/Function.h"

namespace dagwood {
namespace {

constexpr InstructionInfo directive(std::string_view name) {
  return {name, "{0}, {1:#}", {{OperandInfo::Role::Use}, immediateField()}};
}

constexpr InstructionInfo FRAME_ADDRESS = directive(".cfi_def_cfa");
constexpr InstructionInfo SAVED_REGISTER = directive(".cfi_offset");

void addDirective(FrameWriter &writer, const InstructionInfo &row, Register reg,
                  std::int64_t offset) {
  if (reg)
    writer.add(row, {MachineOperand::use(reg), MachineOperand::immediate(offset)});
}

void describeBlock(MachineFunction &function, MachineBlock &block) {
  auto describeCall = function.target.frames.describeCall;
  for (MachineInstruction *step = block.first(); step; step = step->next) {
    if (FrameWriter after(function, block, step->next); describeCall && step->has(Trait::Call))
      describeCall(after, *step);
    if (FrameWriter after(function, block, step->next); const UnwindNote *note = step->unwind) {
      addDirective(after, SAVED_REGISTER, note->saved, note->savedAt);
      addDirective(after, FRAME_ADDRESS, note->base, note->offset);
    }
  }
}

void describeUnwinding(MachineFunction &function) {
  if (!needsUnwinding(function))
    return;
  const MachineFrame &frame = function.frame;
  const RegisterFile &registers = function.target.registers;
  Register base = frame.needsFramePointer ? registers.framePointer : registers.stackPointer;
  bool followsEpilogue = false;
  for (MachineBlock *block : function.blocks) {
    describeBlock(function, *block);
    if (FrameWriter start(function, *block, block->first()); followsEpilogue)
      addDirective(start, FRAME_ADDRESS, base, frame.size - frame.framePointerOffset);
    followsEpilogue = block->last() && block->last()->has(Trait::Return);
  }
}

} // namespace

bool needsUnwinding(const MachineFunction &function) {
  const ir::AttributeList &attributes = function.source.attributes();
  return attributes.has("uwtable") || !attributes.has("nounwind") ||
         function.source.debugLocation != 0 || function.source.personality;
}

extern const Pass UnwindPass{"unwind", Annotated, runs<describeUnwinding>};

} // namespace dagwood
