/// \file
/// The syntax of inline assembly.
#pragma once

#include "Lexer.h"
#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// Reads `asm sideeffect "template", "constraints"`.
Value *readInlineAsm(Lexer &lexer, Module &module);

} // namespace dagwood::ir
