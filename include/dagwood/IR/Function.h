/// \file
/// A function's arguments and blocks.
///
/// A pass changes only the function that it is given and allocates only in that function's arena,
/// so passes over different functions may run at the same time.
#pragma once

#include "dagwood/IR/Global.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/Support/Arena.h"

namespace dagwood::ir {

class Module;

/// A declared or defined function.
struct Function {
  /// The function that \p global names in \p module.
  Function(Module &module, Global &global) : module(module), global(global) {}

  Module &module;          ///< Where it belongs.
  Global &global;          ///< Its name, symbol and linkage.
  std::uint32_t index = 0; ///< Its position in Module::functions.
  Signature signature;     ///< How it is called.

  /// For an intrinsic, the name without `llvm.` and type suffixes, such as "sadd.with.overflow".
  std::string_view intrinsicName;

  std::uint32_t debugLocation = 0; ///< An index into Module::debugLocations; 0 for none.

  std::span<Argument> arguments; ///< Of a definition.
  std::vector<Block *> blocks;   ///< The entry first. Empty for a declaration.
  std::uint32_t valueCount = 0;  ///< One more than the largest Local::id: a side array's size.
  Arena arena;                   ///< Holds what passes add.

  /// Whether it has no body here.
  bool isDeclaration() const { return blocks.empty(); }
  /// Whether the compiler itself provides it.
  bool isIntrinsic() const { return !intrinsicName.empty(); }
  /// What it asks of code generation.
  const AttributeList &attributes() const { return signature.attributes; }
  /// Whether it is to be small rather than fast.
  bool optimizesForSize() const {
    return attributes().has("optsize") || attributes().has("minsize");
  }
  /// Where execution starts. Nothing branches to it.
  Block &entry() const { return *blocks.front(); }

  /// Appends an empty block.
  Block &addBlock();
  /// Makes \p order the list of blocks, and renumbers them.
  void setBlocks(std::vector<Block *> order);
};

} // namespace dagwood::ir
