/// \file
/// The share that variable arguments have in a prologue.
#pragma once

#include "dagwood/CodeGen/Frame/FrameWriter.h"

namespace dagwood::ppc {

/// If \p function uses `va_start`, stores the argument registers that its named arguments leave
/// over, just before \p position in the entry block.
void saveVariadicRegisters(FrameWriter &prologue);

} // namespace dagwood::ppc
