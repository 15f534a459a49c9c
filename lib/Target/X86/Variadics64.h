/// \file
/// What the prologue does for a function that takes variable arguments in 64-bit mode.
#pragma once

#include "dagwood/CodeGen/Frame/FrameWriter.h"

namespace dagwood::x86 {

/// Stores the argument registers that no named argument has taken, if `va_start` needs them.
void saveVariadicRegisters(FrameWriter &prologue);

} // namespace dagwood::x86
