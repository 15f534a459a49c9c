/// \file
/// What other passes ask about a function's frame.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// The register and the offset at which \p object lies, once the frame of \p function is laid out.
std::pair<Register, std::int64_t> locate(const MachineFunction &function, FrameIndex object);

/// Whether \p function gets unwind directives: it asks for them, an exception may pass through
/// it, or it has debug information.
bool needsUnwinding(const MachineFunction &function);

/// How far apart \p function may touch the stack as it grows it; 0 if it need not probe.
std::uint32_t probeDistanceOf(const MachineFunction &function);

/// Tells a function that has no code yet what it may assume of its stack, and what it may use.
void applyAssumptions(MachineFunction &function);

} // namespace dagwood
