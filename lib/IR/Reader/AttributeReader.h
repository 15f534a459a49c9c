/// \file
/// Reads the attributes of functions, calls and parameters.
///
/// An attribute that is neither modelled here nor refused in Unsupported.cpp is a hint, and is
/// skipped by its shape: a word or a string, then perhaps `(...)` or `=value`.
#pragma once

#include "GlobalTable.h"
#include "TypeReader.h"

namespace dagwood::ir {

/// Reads attributes, and applies the groups such as `#0` once the whole module is read.
class AttributeReader {
public:
  AttributeReader(Lexer &lexer, Module &module, TypeReader &types, GlobalTable &globals)
      : lexer(lexer), types(types), globals(globals), groups(lexer, module.arena) {}

  /// Reads the convention, the result's attributes and the type that follows them.
  const Type *readResult(Signature &signature);
  /// Reads the attributes between a parameter's type and its name or value.
  ParameterAttributes readParameter();
  /// Reads one attribute of \p function. False if the current token starts none.
  bool acceptForFunction(Function &function);
  /// Reads the attributes after the arguments of \p call.
  void readForCall(Instruction &call);
  /// Reads `attributes #0 = { ... }`.
  void readGroup();
  /// Applies the groups, and gives each direct call the attributes of its callee.
  void finish();

private:
  /// The attributes of a function as a whole.
  struct Traits {
    bool returnsTwice, isNoReturn, isCold;
    bool needsUnwindTable, optimizesForSize, forbidsJumpTables, realignsStack;

    void applyTo(Signature &signature, Function *function) const;
  };

  struct GroupUse {
    std::uint64_t group;
    Signature *signature;
    Function *function;
  };

  bool acceptParameterAttribute(ParameterAttributes &attributes);
  bool acceptTraitOrGroup(Signature &signature, Function *function);
  void readTrait(Traits &traits);
  std::string_view skipAttribute();
  const Type *readTypeArgument();
  void inheritFromCallee(Instruction &call);

  Lexer &lexer;
  TypeReader &types;
  GlobalTable &globals;
  NameTable<Traits> groups;
  std::vector<GroupUse> groupUses;
  std::vector<Instruction *> calls;
};

} // namespace dagwood::ir
