/// \file
/// The `va_arg` that clang gets wrong on PowerPC.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ppc {

/// Corrects each of clang's expansions of `va_arg` in \p function that is wrong, or fails.
void correctVaArgs(ir::Function &function);

} // namespace dagwood::ppc
