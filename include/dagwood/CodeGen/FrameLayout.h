/// \file
/// Building a function's frame, once allocation has decided what goes in it.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"

namespace dagwood {

/// Gives each frame object its offset, inserts the prologue and the epilogues, and replaces every
/// frame object in an address with the stack pointer or the frame pointer.
void layOutFrame(MachineFunction &function);

/// The register and the offset at which \p object lies, once the frame of \p function is laid out.
std::pair<Register, std::int64_t> locate(const MachineFunction &function, FrameIndex object);

} // namespace dagwood
