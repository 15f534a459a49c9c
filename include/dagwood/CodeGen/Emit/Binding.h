/// \file
/// Which symbols may belong to another program or library, and so how code reaches each.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/IR/Module.h"

namespace dagwood {

/// Sets the Reach and the ThreadModel of every symbol in \p module.
void bindSymbols(ir::Module &module, const Options &options);

} // namespace dagwood
