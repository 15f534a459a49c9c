/// \file
/// The globals of a module by name. A global is made when it is first mentioned and filled in when
/// it is declared, so a use before the declaration needs no patching.
#pragma once

#include "NameTable.h"
#include "dagwood/IR/Module.h"

namespace dagwood::ir {

class GlobalTable {
public:
  GlobalTable(const Lexer &lexer, Module &module) : module(module), names(lexer, module.arena) {}

  /// The global called \p name.
  Global &use(const Token &name);
  /// The same, for its declaration or definition, of which there may be only one.
  Global &declare(const Token &name);
  /// Makes \p global a function of the module.
  Function &addFunction(Global &global, const Signature &signature);
  /// Fails if a global was used and never declared.
  void finish();

private:
  Module &module;
  NameTable<Global *> names;
  std::vector<const Global *> mentioned;
};

/// Whether \p name is that of an intrinsic which only carries metadata. The reader drops these.
bool isAnnotation(std::string_view name);

} // namespace dagwood::ir
