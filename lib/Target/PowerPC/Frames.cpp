/// \file
/// Prologues, epilogues, and offsets that do not fit a displacement.
///
/// A function saves its return address in its caller's frame, and other registers at the top of its
/// own. A signal may overwrite anything below the stack pointer, so the frame is made before those
/// are saved and given up after they are restored. One `stwu` both makes it and stores the back
/// chain.

#include "Instructions.h"
#include "Variadics.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/Support/Bits.h"

namespace dagwood::ppc {
namespace {

using Operand = MachineOperand;

constexpr auto MFLR = InstructionInfo("mflr", "{0}", {def(GPR)});
constexpr auto MTLR = InstructionInfo("mtlr", "{0}", {use(GPR)}).clobbering({LR});
/// Stores the stack pointer at an address, which then becomes the stack pointer.
constexpr auto PUSH_FRAME = storeRow("stwu{1:x}").with(Trait::SideEffects).clobbering({SP});

/// Where the return address goes, from the caller's stack pointer.
constexpr std::int64_t ReturnAddressOffset = 4;

/// Puts an offset that is too large for a displacement in the scratch register, as an index.
void fitOffset(MachineFunction &function, MachineBlock &block, MachineInstruction &instruction) {
  MachineAddress address = instruction.address();
  if (fitsSigned(address.displacement.value(), 16))
    return;
  block.insert(&instruction, function.create(LI32, {Operand::def(Scratch), address.displacement},
                                             instruction.origin));
  address.index = Operand::use(Scratch);
  address.displacement = Operand::immediate(0);
}

/// The class that covers all of the callee-saved register \p reg.
const RegisterClassInfo &widestClassOf(const MachineFunction &function, Register reg) {
  const std::vector<RegisterClassInfo> &classes = function.target.registers.classes;
  return GPR.members.contains(reg) ? classes[GPR.id] : classes.back();
}

std::uint32_t savedBytes(const MachineFunction &function) {
  std::uint32_t bytes = 0;
  for (Register reg : function.frame.savedRegisters)
    bytes += widestClassOf(function, reg).registerClass->type.bytes();
  return bytes;
}

/// Stores or loads the saved registers, which end \p top bytes above \p base.
void transferSaved(FrameWriter &writer, bool isStore, Register base, std::int64_t top) {
  std::int64_t fromTop = -std::int64_t{savedBytes(writer.function)};
  for (Register reg : writer.frame.savedRegisters) {
    const RegisterClassInfo &info = widestClassOf(writer.function, reg);
    if (isStore)
      writer.access(*info.store, reg, base, top + fromTop).saving(reg, fromTop);
    else
      writer.access(*info.load, reg, base, top + fromTop);
    fromTop += info.registerClass->type.bytes();
  }
}

/// Whether a displacement from the stack pointer reaches the saved return address.
bool isSmall(const MachineFrame &frame) { return fitsSigned(frame.size + ReturnAddressOffset, 16); }

void writePrologue(FrameWriter &writer) {
  MachineFrame &frame = writer.frame;
  if (frame.size == 0)
    return;
  if (frame.makesCalls) {
    writer.add(MFLR, {Operand::def(Scratch)});
    writer.access(STW, Scratch, SP, ReturnAddressOffset).saving(LR, ReturnAddressOffset);
  }
  if (!isSmall(frame))
    writer.add(MR, {Operand::def(FrameTop), Operand::use(SP)}).leavingTopAt(FrameTop, 0);
  writer.access(PUSH_FRAME, SP, SP, -std::int64_t{frame.size}).leavingTopAt(SP, frame.size);
  frame.growth = &writer.lastStep();
  fitOffset(writer.function, writer.block, *frame.growth);
  transferSaved(writer, true, isSmall(frame) ? SP : FrameTop, isSmall(frame) ? frame.size : 0);
  if (frame.needsFramePointer)
    writer.add(MR, {Operand::def(FP), Operand::use(SP)}).leavingTopAt(FP, frame.size);
  saveVariadicRegisters(writer);
}

/// If the stack pointer has moved or lies too far down, the back chain finds the top of the frame.
void writeEpilogue(FrameWriter &writer) {
  const MachineFrame &frame = writer.frame;
  if (frame.size == 0)
    return;
  bool followsBackChain = frame.needsFramePointer || !isSmall(frame);
  Register base = followsBackChain ? FrameTop : SP;
  std::int64_t top = followsBackChain ? 0 : frame.size;
  if (followsBackChain)
    writer.access(LWZ, FrameTop, SP, 0).leavingTopAt(FrameTop, 0);
  if (frame.makesCalls)
    writer.access(LWZ, Scratch, base, top + ReturnAddressOffset);
  transferSaved(writer, false, base, top);
  writer.access(LA, SP, base, top).leavingTopAt(SP, 0);
  if (frame.makesCalls)
    writer.add(MTLR, {Operand::use(Scratch)});
}

} // namespace

void addFrames(Target &target) {
  target.frames = {.linkageBytes = LinkageBytes,
                   .savedBytes = savedBytes,
                   .writePrologue = writePrologue,
                   .writeEpilogue = writeEpilogue,
                   .fitOffset = fitOffset};
}

} // namespace dagwood::ppc
