/// \file
/// Takes files, lines and columns from debug metadata. Types and variables are not read.
#pragma once

#include "MetadataReader.h"

namespace dagwood::ir {

/// Fills in the module's debug locations, and the index of one for each `!dbg` attachment.
void readDebugLines(Lexer &lexer, Module &module, MetadataReader &metadata);

} // namespace dagwood::ir
