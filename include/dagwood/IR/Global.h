/// \file
/// Names at the top level of a module: variables, functions and aliases.
///
/// As an operand, a global is its own address.
#pragma once

#include "dagwood/IR/Attributes.h"
#include "dagwood/IR/Value.h"
#include "dagwood/Support/Diagnostic.h"
#include "dagwood/Support/Symbol.h"

namespace dagwood::ir {

struct Function;

enum class GlobalKind : std::uint8_t { Variable, Function, Alias };

enum class Linkage : std::uint8_t {
  External,
  Private,
  Internal,
  AvailableExternally, ///< The reader drops the definition, so this acts as a declaration.
  LinkOnce,
  LinkOnceOdr,
  Weak,
  WeakOdr,
  Common,
  Appending, ///< Only for the arrays in Module::specialVariables.
  ExternWeak,
};

/// Who may see a name from outside its executable or shared library.
enum class Visibility : std::uint8_t { Default, Hidden, Protected };

/// An ELF section, in the terms of the `.section` directive.
struct Section {
  std::string_view name;              ///< Such as ".data".
  std::string_view flags;             ///< "a" is loaded, "w" writable, "x" code, "M" mergeable...
  std::string_view type = "progbits"; ///< "nobits" takes no room in the file.
  unsigned entrySize = 0;             ///< Of the pieces that the linker may merge.
  std::string_view group = {};        ///< The comdat group that it is kept or dropped with.
  unsigned uniqueId = 0;              ///< If not 0, keeps it apart from others of its name.
};

/// A variable, function or alias.
struct Global : ValueOfKind<ValueKind::Global> {
  using ValueOfKind::ValueOfKind;

  GlobalKind globalKind = GlobalKind::Variable;
  Linkage linkage = Linkage::External;
  Visibility visibility = Visibility::Default;
  bool isConstant = false;       ///< A variable declared `constant`.
  bool isInOwnImage = false;     ///< `dso_local`: no other program or library takes its place.
  bool needsRelocation = false;  ///< The loader has to write addresses into its contents.
  bool isUnnamedAddress = false; ///< `unnamed_addr`: it may be merged with an equal one.
  bool isRetained = false;       ///< Listed in `llvm.used`: the linker must keep it too.
  std::uint32_t alignment = 0;   ///< As stated, or 0. Lay a variable out by `symbol.alignment`.
  SourceLocation location;
  std::string_view name;              ///< As it is spelled after the `@`.
  Symbol symbol;                      ///< What code generation knows it by.
  std::string_view section;           ///< Empty unless stated.
  std::string_view comdat;            ///< The name of its section group; empty if it has none.
  AttributeList attributes;           ///< Of a variable.
  const Section *placement = nullptr; ///< Its section, if that is not the usual one for its kind.
  const Type *valueType = nullptr;    ///< The type of what lies at the address.
  Value *initializer = nullptr; ///< A defined variable's contents, or what an alias stands for.
  Function *function = nullptr; ///< Null unless it names a function.

  /// Whether another module defines it.
  bool isDeclaration() const { return !symbol.isDefinedHere; }
  /// Whether other modules cannot see it.
  bool isLocal() const { return linkage == Linkage::Private || linkage == Linkage::Internal; }
  /// Whether the linker may prefer another definition, or do without any.
  bool isWeak() const {
    return (linkage >= Linkage::LinkOnce && linkage <= Linkage::WeakOdr) ||
           linkage == Linkage::ExternWeak;
  }
};

std::string_view spelling(Linkage linkage);
std::string_view spelling(Visibility visibility);

} // namespace dagwood::ir
