/// \file
/// The choice of a section for each definition that does not go in the usual one.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/IR/Module.h"

namespace dagwood {

/// Sets Global::placement throughout \p module. It fails if a section cannot hold what is put in
/// it.
void assignSections(ir::Module &module, const Options &options);

} // namespace dagwood
