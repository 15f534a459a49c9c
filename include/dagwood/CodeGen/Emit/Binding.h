/// \file
/// Which symbols may belong to another program or library, and so how code reaches each.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/IR/Module.h"
#include "dagwood/Target/Platform.h"

namespace dagwood {

/// Sets the Reach and the ThreadModel of every symbol in \p module.
void bindSymbols(ir::Module &module, const Options &options, const Platform &platform);

} // namespace dagwood
