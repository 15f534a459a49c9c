/// \file
/// Building a function's frame, once allocation has decided what goes in it.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"

namespace dagwood {

/// The largest frame, in bytes. Any offset within it, or to an argument above it, fits an i32.
inline constexpr std::uint32_t MaxFrameBytes = 0x7F000000;

/// Gives each frame object its offset, inserts the prologue and the epilogues, and replaces every
/// frame object in an address with the stack pointer or the frame pointer.
void layOutFrame(MachineFunction &function);

} // namespace dagwood
