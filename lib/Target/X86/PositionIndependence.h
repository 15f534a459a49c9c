/// \file
/// What the rest of X86 needs from its position-independent code.
#pragma once

#include "dagwood/CodeGen/Frame/FrameWriter.h"

namespace dagwood::x86 {

/// If \p call finds the global offset table, tells the unwinder of the word that it pushes.
void describeTableSearch(const FrameWriter &writer, MachineInstruction &call);

} // namespace dagwood::x86
