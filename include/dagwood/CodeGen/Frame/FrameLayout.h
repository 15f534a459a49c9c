/// \file
/// Building a function's frame, once allocation has decided what goes in it.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// The register and the offset at which \p object lies, once the frame of \p function is laid out.
std::pair<Register, std::int64_t> locate(const MachineFunction &function, FrameIndex object);

} // namespace dagwood
