/// \file
/// Functions that are all assembly, with no prologue and no epilogue.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// Takes from each `naked` function of \p module the attributes that would add code to it. It fails
/// if one does something that needs a frame.
void stripNakedFunctions(Module &module);

} // namespace dagwood::ir
