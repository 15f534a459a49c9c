/// \file
/// The steps of a prologue or an epilogue, and their notes.
#include "dagwood/CodeGen/Frame/FrameWriter.h"

namespace dagwood {

FrameWriter &FrameWriter::add(const InstructionInfo &row,
                              std::initializer_list<MachineOperand> operands) {
  block.insert(position, function.create(row, operands));
  return *this;
}

FrameWriter &FrameWriter::access(const InstructionInfo &row, Register reg, Register base,
                                 std::int64_t offset) {
  return add(row, {row.defCount != 0 ? MachineOperand::def(reg) : MachineOperand::use(reg),
                   MachineOperand::use(base), MachineOperand::none(),
                   MachineOperand::immediate(offset)});
}

FrameWriter &FrameWriter::leavingTopAt(Register base, std::int64_t offset) {
  note().base = base;
  note().offset = offset;
  return *this;
}

FrameWriter &FrameWriter::saving(Register reg, std::int64_t offset) {
  note().saved = reg;
  note().savedAt = offset;
  return *this;
}

UnwindNote &FrameWriter::note() {
  if (!lastStep().unwind)
    lastStep().unwind = &function.arena.make<UnwindNote>();
  return *lastStep().unwind;
}

} // namespace dagwood
