/// \file
/// Reads the attributes of functions, calls and parameters.
///
/// Any attribute has one shape: a word or a string, then perhaps `(...)` or `=value`. The
/// Vocabulary says what becomes of it.
#pragma once

#include "GlobalTable.h"
#include "TypeReader.h"
#include "Vocabulary.h"

namespace dagwood::ir {

/// Reads attributes, and applies the groups such as `#0` once the whole module is read.
class AttributeReader {
public:
  AttributeReader(Lexer &lexer, Module &module, TypeReader &types, GlobalTable &globals,
                  Vocabulary &vocabulary)
      : lexer(lexer), arena(module.arena), types(types), globals(globals), vocabulary(vocabulary),
        groups(lexer, module.arena) {}

  /// Reads the convention, the result's attributes and the type that follows them.
  const Type *readResult(Signature &signature);
  /// Reads the attributes between a parameter's type and its name or value.
  ParameterAttributes readParameter();
  /// Reads one attribute of \p function. False if the current token starts none.
  bool acceptForFunction(Function &function);
  /// Reads the attributes after the arguments of \p call.
  void readForCall(Instruction &call);
  /// Reads the attributes that end the definition of \p variable.
  void readForVariable(Global &variable);
  /// Reads `attributes #0 = { ... }`.
  void readGroup();
  /// Applies the groups, and gives each direct call the attributes of its callee.
  void finish();

private:
  struct GroupUse {
    std::uint64_t group;
    AttributeList *list;
    Signature *signature; ///< Null for a variable.
  };

  bool acceptParameterAttribute(ParameterAttributes &attributes);
  bool acceptAttributeOrGroup(AttributeList &list, Signature *signature, bool mayStartLine);
  Attribute readAttribute();
  void add(std::span<const Attribute> attributes, AttributeList &list, Signature *signature);
  const Type *readTypeArgument();
  void inheritFromCallee(Instruction &call);

  Lexer &lexer;
  Arena &arena;
  TypeReader &types;
  GlobalTable &globals;
  Vocabulary &vocabulary;
  NameTable<std::span<const Attribute>> groups;
  std::vector<GroupUse> groupUses;
  std::vector<Instruction *> calls;
};

} // namespace dagwood::ir
