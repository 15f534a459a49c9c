/// \file
/// What a function keeps on the stack.
///
/// From the stack pointer upwards, a frame holds the arguments of the calls that the function
/// makes, its spill slots and locals, and the registers that it saves. Its own arguments lie above.
/// The stack pointer stays put after the prologue, unless a variable `alloca` moves it: then the
/// frame pointer stays where the prologue left it, and objects are found from that.
#pragma once

#include "dagwood/CodeGen/Machine/MachineOperand.h"
#include "dagwood/Target/Target.h"

#include <algorithm>
#include <vector>

namespace dagwood {

struct MachineInstruction;

/// The largest frame, in bytes. Any offset within it, or to an argument above it, fits an i32.
inline constexpr std::uint32_t MaxFrameBytes = 0x7F000000;

struct FrameObject {
  /// Who decides where it goes.
  enum class Kind : std::uint8_t {
    Local,       ///< An `alloca` or a temporary.
    SpillSlot,   ///< Holds a register. Nothing else knows its address.
    Incoming,    ///< An argument, #offset bytes above the stack pointer as the caller had it.
    Bottom,      ///< Takes no room, and marks the stack pointer as the prologue left it.
    OutgoingEnd, ///< Takes no room, and marks the aligned end of the outgoing arguments.
  };

  Kind kind = Kind::Local;
  std::uint32_t size = 0;      ///< In bytes.
  std::uint32_t alignment = 1; ///< In bytes, and at most MachineFrame::alignment.
  std::int32_t offset = 0;     ///< After layout, from the stack pointer as the prologue left it.
  std::uint8_t height = 0;     ///< A local lies above those of less height.
  bool isInAssembly = false;   ///< Inline assembly names it, so it stays though no operand does.
};

/// A function's frame objects, and what laying them out needs to know.
struct MachineFrame {
  FrameIndex add(FrameObject object);
  FrameObject &operator[](FrameIndex index) { return objects[static_cast<unsigned>(index)]; }
  const FrameObject &operator[](FrameIndex index) const {
    return objects[static_cast<unsigned>(index)];
  }

  /// What the size of the frame is a multiple of, if the function makes calls.
  std::uint32_t callAlignment() const { return std::max(alignment, StackAlignment); }

  std::uint32_t alignment = StackAlignment; ///< What callers keep the stack pointer a multiple of.
  std::vector<FrameObject> objects;         ///< By FrameIndex.
  std::uint32_t outgoingBytes = 0; ///< How far above the stack pointer any call's arguments reach.
  bool makesCalls = false;         ///< So the stack must be aligned and the return address kept.
  bool callsReturnsTwice = false;  ///< So no two values may share a spill slot.
  bool needsFramePointer = false;  ///< Known before allocation, which then leaves it alone.
  RegisterSet savedRegisters;      ///< After layout: the callee-saved registers that it changes.
  std::uint32_t size = 0;          ///< After layout: from its stack pointer up to the caller's.
  /// After layout: from its stack pointer up to where its frame pointer points.
  std::uint32_t framePointerOffset = 0;
  /// After layout: the step of the prologue that makes the room, if there is one.
  MachineInstruction *growth = nullptr;
};

} // namespace dagwood
