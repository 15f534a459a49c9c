/// \file
/// Frame layout. Short offsets are cheaper on both targets, so spill slots lie nearest the stack
/// pointer and large arrays farthest from it. An object that no instruction mentions takes no room.

#include "dagwood/CodeGen/Frame/FrameLayout.h"

#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/Support/Bits.h"

#include <algorithm>
#include <tuple>

namespace dagwood {
namespace {

using Kind = FrameObject::Kind;

/// What the instructions of a function need of its frame.
struct FrameUsage {
  RegisterSet written;
  std::vector<bool> isMentioned; ///< By FrameIndex.
};

FrameUsage findUsage(const MachineFunction &function) {
  FrameUsage usage = {{}, std::vector<bool>(function.frame.objects.size())};
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      usage.written = usage.written | instruction.info->clobbers;
      for (const MachineOperand &operand : instruction.operands) {
        if (operand.isDef())
          usage.written.insert(operand.reg);
        else if (operand.isFrame())
          usage.isMentioned[static_cast<unsigned>(operand.frameIndex())] = true;
      }
    }
  if (function.variadicSaves)
    usage.isMentioned[static_cast<unsigned>(*function.variadicSaves)] = true;
  if (function.frame.needsFramePointer)
    usage.written.insert(function.target.registers.framePointer);
  return usage;
}

/// The objects that take room, from the stack pointer upwards.
std::vector<FrameObject *> orderObjects(MachineFrame &frame, const FrameUsage &usage) {
  std::vector<FrameObject *> order;
  for (std::size_t index = 0; index < frame.objects.size(); ++index) {
    FrameObject &object = frame.objects[index];
    if ((usage.isMentioned[index] || object.isInAssembly) &&
        (object.kind == Kind::Local || object.kind == Kind::SpillSlot))
      order.push_back(&object);
  }
  std::stable_sort(order.begin(), order.end(), [](const FrameObject *a, const FrameObject *b) {
    return std::tuple(a->kind == Kind::Local, a->height, a->size) <
           std::tuple(b->kind == Kind::Local, b->height, b->size);
  });
  return order;
}

/// Where the locals may start. A variable `alloca` takes over the old outgoing arguments, so then
/// they must end at an aligned address.
std::uint32_t findOutgoingEnd(const MachineFunction &function) {
  std::uint32_t end = std::max(function.target.frames.linkageBytes, function.frame.outgoingBytes);
  return function.frame.needsFramePointer ? alignUp(end, function.frame.callAlignment()) : end;
}

void assignOffsets(MachineFunction &function, const FrameUsage &usage) {
  MachineFrame &frame = function.frame;
  const FrameLowering &lowering = function.target.frames;
  std::vector<FrameObject *> order = orderObjects(frame, usage);
  bool keepsAligned = frame.makesCalls || frame.needsFramePointer;
  bool isEmpty = order.empty() && frame.savedRegisters.empty() && !keepsAligned;

  std::uint32_t outgoingEnd = findOutgoingEnd(function);
  std::uint32_t alignment = keepsAligned ? frame.callAlignment() : lowering.leafAlignment;
  std::uint64_t end = isEmpty ? 0 : outgoingEnd;
  for (FrameObject *object : order) {
    end = alignUp(end, object->alignment);
    object->offset = static_cast<std::int32_t>(end);
    end += object->size;
    alignment = std::max(alignment, object->alignment);
  }
  end = alignUp(end + lowering.savedBytes(function), alignment);
  if (end > MaxFrameBytes)
    fail(function.location,
         "the frame of '{}' needs {} bytes, and the limit is {}; make its large variables static, "
         "or allocate them on the heap",
         function.symbol.name, end, MaxFrameBytes);
  frame.size = static_cast<std::uint32_t>(end);

  for (FrameObject &object : frame.objects) {
    if (object.kind == Kind::Incoming)
      object.offset += static_cast<std::int32_t>(frame.size);
    else if (object.kind == Kind::OutgoingEnd)
      object.offset = static_cast<std::int32_t>(outgoingEnd);
  }
}

void replaceFrameObjects(MachineFunction &function, MachineBlock &block) {
  const Target &target = function.target;
  for (MachineInstruction &instruction : block) {
    if (!instruction.hasAddress() || !instruction.address().base.isFrame())
      continue;
    MachineAddress address = instruction.address();
    auto [base, offset] = locate(function, address.base.frameIndex());
    address.base = MachineOperand::use(base);
    address.displacement.setValue(
        signExtend(address.displacement.value() + offset, target.wordBits));
    if (target.frames.fitOffset)
      target.frames.fitOffset(function, block, instruction);
  }
}

} // namespace

std::pair<Register, std::int64_t> locate(const MachineFunction &function, FrameIndex object) {
  const MachineFrame &frame = function.frame;
  const RegisterFile &registers = function.target.registers;
  if (!frame.needsFramePointer)
    return {registers.stackPointer, frame[object].offset};
  return {registers.framePointer, std::int64_t{frame[object].offset} - frame.framePointerOffset};
}

/// Gives each frame object its offset, inserts the prologue and the epilogues, and replaces every
/// frame object in an address with the stack pointer or the frame pointer.
static void layOutFrame(MachineFunction &function) {
  const Target &target = function.target;
  FrameUsage usage = findUsage(function);
  if (function.source.attributes().has("naked")) {
    if (!orderObjects(function.frame, usage).empty())
      fail(function.location, "'{}' is 'naked', and its code needs a frame", function.symbol.name);
    return;
  }

  function.frame.savedRegisters = usage.written & target.registers.calleeSaved;
  assignOffsets(function, usage);

  FrameWriter prologue(function, *function.blocks.front(), function.blocks.front()->first());
  target.frames.writePrologue(prologue);
  for (MachineBlock *block : function.blocks) {
    if (block->last() && block->last()->has(Trait::Return)) {
      FrameWriter epilogue(function, *block, block->last());
      target.frames.writeEpilogue(epilogue);
    }
    replaceFrameObjects(function, *block);
  }
}

extern const Pass FramePass{"frame", Finished, runs<layOutFrame>};

} // namespace dagwood
