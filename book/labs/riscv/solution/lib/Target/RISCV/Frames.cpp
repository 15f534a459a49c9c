/// \file
/// Prologues, epilogues, and offsets that do not fit a displacement.
///
/// At the very top of its frame, a variadic function stores the argument registers that it has no
/// names for, so that they run on into the arguments on the stack. The saved registers lie below
/// those, the return address among them.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/Support/Bits.h"

namespace dagwood::riscv {
namespace {

std::span<const Register> unnamedRegisters(const MachineFunction &function) {
  return IntegerArguments.subspan(function.variadicSaves ? function.namedArguments.integerRegisters
                                                         : IntegerArguments.size());
}

std::uint32_t savedBytes(const MachineFunction &function) {
  return 8 * (function.frame.savedRegisters.size() + unnamedRegisters(function).size());
}

/// An offset that does not fit twelve bits is added to the base first.
void fitOffset(MachineFunction &function, MachineBlock &block, MachineInstruction &access) {
  MachineAddress address = access.address();
  if (fitsSigned(address.displacement.value(), 12))
    return;
  FrameWriter(function, block, &access)
      .add(LI, {Operand::def(Scratch), address.displacement})
      .add(ADD, {Operand::def(Scratch), Operand::use(Scratch), address.base});
  address.base = Operand::use(Scratch);
  address.displacement = Operand::immediate(0);
}

FrameWriter &accessFrame(FrameWriter &writer, const Row &row, Register reg, std::int64_t offset) {
  fitOffset(writer.function, writer.block, writer.access(row, reg, SP, offset).lastStep());
  return writer;
}

void writePrologue(FrameWriter &writer) {
  std::int64_t size = writer.frame.size, fromTop = -std::int64_t{savedBytes(writer.function)};
  if (size != 0)
    accessFrame(writer, ADDRESS, SP, -size).leavingTopAt(SP, size);
  for (Register reg : writer.frame.savedRegisters) {
    accessFrame(writer, D.members.contains(reg) ? FSD : SD, reg, size + fromTop)
        .saving(reg, fromTop);
    fromTop += 8;
  }
  for (Register reg : unnamedRegisters(writer.function)) {
    writer.function.liveIn.insert(reg);
    accessFrame(writer, SD, reg, size + fromTop);
    fromTop += 8;
  }
  if (writer.frame.needsFramePointer)
    accessFrame(writer, ADDRESS, FP, 0).leavingTopAt(FP, size);
}

void writeEpilogue(FrameWriter &writer) {
  std::int64_t size = writer.frame.size, offset = size - savedBytes(writer.function);
  if (writer.frame.needsFramePointer)
    writer.access(ADDRESS, SP, FP, 0).leavingTopAt(SP, size);
  for (Register reg : writer.frame.savedRegisters) {
    accessFrame(writer, D.members.contains(reg) ? FLD : LD, reg, offset);
    offset += 8;
  }
  if (size != 0)
    accessFrame(writer, ADDRESS, SP, size).leavingTopAt(SP, 0);
}

} // namespace

void addFrames(Target &target) {
  target.frames = {.savedBytes = savedBytes,
                   .writePrologue = writePrologue,
                   .writeEpilogue = writeEpilogue,
                   .fitOffset = fitOffset};
}

} // namespace dagwood::riscv
