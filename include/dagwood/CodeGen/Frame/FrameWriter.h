/// \file
/// Writes a prologue or an epilogue a step at a time, each step with what it means to an unwinder.
///
/// The notes ride on their instructions, where no pass has to step round them. The last pass before
/// printing turns them into directives.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// Inserts instructions in order, before one position in a block.
class FrameWriter {
public:
  FrameWriter(MachineFunction &function, MachineBlock &block, MachineInstruction *position)
      : function(function), frame(function.frame), block(block), position(position) {}

  FrameWriter &add(const InstructionInfo &row, std::initializer_list<MachineOperand> operands);
  /// Adds a \p row that takes \p reg and an address: a load, a store, or the address itself.
  FrameWriter &access(const InstructionInfo &row, Register reg, Register base, std::int64_t offset);

  /// Notes that after the last step, the stack pointer as the caller had it is \p base + \p offset.
  FrameWriter &leavingTopAt(Register base, std::int64_t offset);
  /// Notes that the last step has put the caller's \p reg at \p offset from that address.
  FrameWriter &saving(Register reg, std::int64_t offset);

  MachineInstruction &lastStep() const { return position ? *position->previous : *block.last(); }

  MachineFunction &function;
  MachineFrame &frame;
  MachineBlock &block;
  MachineInstruction *position; ///< Null for the end of the block.

private:
  UnwindNote &note();
};

} // namespace dagwood
