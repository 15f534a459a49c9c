/// \file
/// Reads types. Every pointer type, whatever it points to, is read as `ptr`.
#pragma once

#include "NameTable.h"
#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// Reads the types of one module, and keeps their names.
class TypeReader {
public:
  TypeReader(Lexer &lexer, Module &module);

  const Type *read();
  /// Reads a type that has a size, as the type of every value does.
  const Type *readSized();
  const Type *readParameter();
  /// Reads `%name = type ...`.
  void readDefinition();
  /// Moves past `addrspace(0)` if it is there. Any other address space is refused.
  void skipAddressSpace();
  /// Fails if a named type was used and never defined.
  void finish();

  /// Fails unless a function can return \p type, which starts at \p where.
  static void checkResult(const Type *type, SourceLocation where);

private:
  struct Named {
    const Type *type = nullptr;
    bool isDefined = false;
  };

  const Type *readBase();
  const Type *readKeyword();
  const Type *readInteger();
  const Type *readNamed();
  const Type *readMember();
  const Type *readSequence();
  const Type *readStruct();
  const Type *readFunction(const Type *result, SourceLocation start);
  std::vector<const Type *> readFields(bool isPacked);

  Lexer &lexer;
  Module &module;
  TypeTable &types;
  NameTable<Named> names;
  std::vector<Token> earlyUses;       ///< Names that were used before their definition.
  std::vector<const Type *> integers; ///< By width. Saves asking the table, which takes a lock.
};

} // namespace dagwood::ir
