/// \file
/// Prologues, epilogues, and offsets that do not fit a displacement.
///
/// A function saves its return address in its caller's frame, and other registers at the top of its
/// own. A signal may overwrite anything below the stack pointer, so the frame is made before those
/// are saved and given up after they are restored. One `stwu` both makes it and stores the back
/// chain.

#include "Instructions.h"
#include "Variadics.h" // ch05
#include "dagwood/Support/Bits.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ppc {
namespace {

using Operand = MachineOperand;

constexpr auto MFLR = InstructionInfo("mflr", "{0}", {def(GPR)});
constexpr auto MTLR = InstructionInfo("mtlr", "{0}", {use(GPR)}).clobbering({LR});
/// Stores the stack pointer at an address, which then becomes the stack pointer.
constexpr auto PUSH_FRAME = storeRow("stwu{1:x}").with(Trait::SideEffects).clobbering({SP});

/// Where the return address goes, from the caller's stack pointer.
constexpr std::int64_t ReturnAddressOffset = 4;
/// Carries neither an argument nor a result, so prologues and epilogues may use it.
constexpr Register FrameTop = r(11);

/// Puts an offset that is too large for a displacement in the scratch register, as an index.
void fitOffset(MachineFunction &function, MachineBlock &block, MachineInstruction &instruction) {
  std::span<Operand> address = instruction.address();
  if (fitsSigned(address[2].value, 16))
    return;
  block.insert(&instruction,
               function.create(LI32, {Operand::def(Scratch), address[2]}, instruction.origin));
  address[1] = Operand::use(Scratch);
  address[2] = Operand::immediate(0);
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

/// Inserts the instructions of a prologue or an epilogue in order, before one position.
struct FrameWriter {
  MachineInstruction &add(const InstructionInfo &row, std::initializer_list<Operand> operands) {
    return block.insert(position, function.create(row, operands));
  }

  MachineInstruction &access(const InstructionInfo &row, Register reg, Register base,
                             std::int64_t offset) {
    return add(row, {row.defCount != 0 ? Operand::def(reg) : Operand::use(reg), Operand::use(base),
                     Operand::none(), Operand::immediate(offset)});
  }

  /// Stores or loads the saved registers, which end \p top bytes above \p base.
  void transferSaved(const InstructionInfo *RegisterClassInfo::*row, Register base,
                     std::int64_t top) {
    std::int64_t offset = top - savedBytes(function);
    for (Register reg : function.frame.savedRegisters) {
      const RegisterClassInfo &info = widestClassOf(function, reg);
      access(*(info.*row), reg, base, offset);
      offset += info.registerClass->type.bytes();
    }
  }

  MachineFunction &function;
  MachineBlock &block;
  MachineInstruction *position;
};

/// Whether a displacement from the stack pointer reaches the saved return address.
bool isSmall(const MachineFrame &frame) { return fitsSigned(frame.size + ReturnAddressOffset, 16); }

void insertPrologue(MachineFunction &function) {
  const MachineFrame &frame = function.frame;
  if (frame.size == 0)
    return;
  MachineBlock &entry = *function.blocks.front();
  FrameWriter writer = {function, entry, entry.first()};
  if (frame.makesCalls) {
    writer.add(MFLR, {Operand::def(Scratch)});
    writer.access(STW, Scratch, SP, ReturnAddressOffset);
  }
  if (!isSmall(frame))
    writer.add(MR, {Operand::def(FrameTop), Operand::use(SP)});
  fitOffset(function, entry, writer.access(PUSH_FRAME, SP, SP, -std::int64_t{frame.size}));
  if (isSmall(frame))
    writer.transferSaved(&RegisterClassInfo::store, SP, frame.size);
  else
    writer.transferSaved(&RegisterClassInfo::store, FrameTop, 0);
  if (frame.needsFramePointer)
    writer.add(MR, {Operand::def(FP), Operand::use(SP)});
  saveVariadicRegisters(function, writer.position); // ch05
}

/// If the stack pointer has moved or lies too far down, the back chain finds the top of the frame.
void insertEpilogue(MachineFunction &function, MachineBlock &block, MachineInstruction &exit) {
  const MachineFrame &frame = function.frame;
  if (frame.size == 0)
    return;
  FrameWriter writer = {function, block, &exit};
  bool followsBackChain = frame.needsFramePointer || !isSmall(frame);
  Register base = followsBackChain ? FrameTop : SP;
  std::int64_t top = followsBackChain ? 0 : frame.size;
  if (followsBackChain)
    writer.access(LWZ, FrameTop, SP, 0);
  if (frame.makesCalls)
    writer.access(LWZ, Scratch, base, top + ReturnAddressOffset);
  writer.transferSaved(&RegisterClassInfo::load, base, top);
  writer.access(LA, SP, base, top);
  if (frame.makesCalls)
    writer.add(MTLR, {Operand::use(Scratch)});
}

} // namespace

void addFrames(Target &target) {
  target.frames = {.linkageBytes = LinkageBytes,
                   .leafAlignment = StackAlignment,
                   .savedBytes = savedBytes,
                   .insertPrologue = insertPrologue,
                   .insertEpilogue = insertEpilogue,
                   .fitOffset = fitOffset};
}

} // namespace dagwood::ppc
