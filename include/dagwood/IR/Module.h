/// \file
/// One translation unit. Including this header gives all of the IR's records.
///
/// Names in a module point into the text that it was read from, which must outlive it.
#pragma once

#include "dagwood/IR/Constant.h"
#include "dagwood/IR/Function.h"
#include "dagwood/IR/TypeTable.h"

namespace dagwood::ir {

struct DebugFile {
  std::string_view directory; ///< Where the compiler ran; may be empty.
  std::string_view name;      ///< Absolute, or relative to the directory.
};

/// A place in the program's own source, from `!dbg`.
struct DebugLocation {
  std::uint32_t file = 0;   ///< An index into Module::debugFiles.
  std::uint32_t line = 0;   ///< 0 for code that belongs to no line.
  std::uint32_t column = 0; ///< 0 if it is not known.
};

/// A function that runs before `main` or after it.
struct Initializer {
  static constexpr std::uint32_t DefaultPriority = 65535; ///< That of a plain constructor.

  std::uint32_t priority; ///< Constructors with lower numbers run first.
  const Symbol *function;
  const Global
      *subject; ///< What it sets up, if that is stated. The two are kept or dropped together.
};

/// Owns the types, globals and functions of a translation unit.
class Module {
public:
  /// An empty module, laid out as \p layoutText says. An error in that is reported at \p where.
  explicit Module(std::string_view layoutText, SourceLocation where = {});
  ~Module();

  ///  The declaration of `llvm.NAME` with the function type \p type, for a pass that wants to call
  /// it. \p suffixes are the types that its full name ends in. Safe on any thread.
  Function &intrinsic(std::string_view name, const Type *type,
                      std::span<const Type *const> suffixes);

  /// For a step that has to see every function's blocks at once. It fails if they are not there.
  void requireAllBodies() const {
    if (!hasAllBodies)
      fail({}, "this module has to be read as a whole");
  }

  std::string sourceFileName;            ///< From `source_filename`; may be empty.
  std::string triple;                    ///< From `target triple`; may be empty.
  std::string layoutText;                ///< The data layout in force, as a string.
  std::string assembly;                  ///< Every `module asm` line, each ending in a newline.
  AttributeList flags;                   ///< From `!llvm.module.flags`.
  std::vector<std::string> libraries;    ///< From `!llvm.dependent-libraries`.
  std::vector<std::string> commandLines; ///< From `!llvm.commandline`.
  std::vector<Warning> warnings;         ///< What the reader found doubtful.
  Reach labelReach = Reach::Absolute;    ///< Of the constants and tables that code generation adds.
  Reach libraryReach = Reach::Absolute;  ///< Of the library functions that it calls.

  bool hasAllBodies = true; ///< False if its functions are read one at a time.

  DataLayout layout;
  TypeTable types;
  Arena arena; ///< Holds what the reader made. Passes use Function::arena.

  std::vector<Global *> variables;                  ///< Declared and defined, in input order.
  std::vector<Global *> aliases;                    ///< In input order.
  std::vector<std::unique_ptr<Function>> functions; ///< Declared and defined, in input order.

  /// `llvm.global_ctors`, `llvm.used` and the like: instructions to the compiler, never emitted.
  std::vector<Global *> specialVariables;
  std::vector<Initializer> constructors; ///< From `llvm.global_ctors`, in input order.
  std::vector<Initializer> destructors;  ///< From `llvm.global_dtors`, in input order.

  std::vector<DebugFile> debugFiles;         ///< Empty without debug information.
  std::vector<DebugLocation> debugLocations; ///< Entry 0 stands for no location.

  /// What intrinsic() has declared, by full name. They are not among `functions`.
  std::map<std::string, std::unique_ptr<Function>> addedIntrinsics;

private:
  struct Lock;
  std::unique_ptr<Lock> intrinsicLock;
};

} // namespace dagwood::ir
