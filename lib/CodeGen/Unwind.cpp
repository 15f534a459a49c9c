/// \file
/// The rows that stand for unwind directives, and the part of their placing that all targets share.

#include "dagwood/CodeGen/Unwind.h"

#include "dagwood/IR/Function.h"
#include "dagwood/Target/Target.h"

namespace dagwood {
namespace {

constexpr InstructionInfo directive(std::string_view name) {
  return {name, "{0}, {1:#}", {{OperandInfo::Role::Use}, immediateField()}};
}

constexpr InstructionInfo FRAME_ADDRESS = directive(".cfi_def_cfa");
constexpr InstructionInfo SAVED_REGISTER = directive(".cfi_offset");

MachineInstruction &create(MachineFunction &function, const InstructionInfo &row, Register reg,
                           std::int64_t offset) {
  return function.create(row, {MachineOperand::use(reg), MachineOperand::immediate(offset)});
}

} // namespace

void noteFrameAddress(MachineFunction &function, MachineBlock &block,
                      MachineInstruction &instruction, Register base, std::int64_t offset) {
  block.insert(instruction.next, create(function, FRAME_ADDRESS, base, offset));
}

void noteSavedRegister(MachineFunction &function, MachineBlock &block,
                       MachineInstruction &instruction, Register reg, std::int64_t offset) {
  block.insert(instruction.next, create(function, SAVED_REGISTER, reg, offset));
}

bool needsUnwinding(const MachineFunction &function) {
  const ir::AttributeList &attributes = function.source.attributes();
  return attributes.has("uwtable") || !attributes.has("nounwind") ||
         function.source.debugLocation != 0;
}

void describeUnwinding(MachineFunction &function, RuleGate &) {
  if (!needsUnwinding(function))
    return;
  function.target.frames.describeUnwinding(function);
  const RegisterFile &registers = function.target.registers;
  Register base =
      function.frame.needsFramePointer ? registers.framePointer : registers.stackPointer;
  bool followsEpilogue = false;
  for (MachineBlock *block : function.blocks) {
    if (followsEpilogue)
      block->insert(block->first(),
                    create(function, FRAME_ADDRESS, base,
                           function.frame.size - function.frame.framePointerOffset));
    followsEpilogue = block->last() && block->last()->has(Trait::Return);
  }
}

} // namespace dagwood
