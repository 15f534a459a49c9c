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

class ControlFlow;
class Dominators;
class Module;

/// A declared or defined function.
struct Function {
  Function(Module &module, Global &global);

  Module &module;
  Global &global;          ///< Its name, symbol and linkage.
  std::uint32_t index = 0; ///< Its position in Module::functions.
  Signature signature;

  /// For an intrinsic, the name without `llvm.` and type suffixes, such as "sadd.with.overflow".
  std::string_view intrinsicName;

  std::uint32_t debugLocation = 0; ///< An index into Module::debugLocations; 0 for none.

  const Value *personality = nullptr; ///< What an unwinder asks about its landing pads.
  /// That, and the types in its exception table. The printer notes them, to give each a slot.
  mutable std::vector<const Symbol *> unwinderSymbols;
  bool hasMustTail = false;      ///< Some call in it is `musttail`.
  bool usesFloatControl = false; ///< An intrinsic in it reads or sets the rounding mode.

  std::span<Argument> arguments; ///< Of a definition.
  std::vector<Block *> blocks;   ///< The entry first. Empty for a declaration.
  std::uint32_t valueCount = 0;  ///< One more than the largest Local::id: a side array's size.
  Arena arena;                   ///< Holds what passes add.

  bool isDeclaration() const { return global.isDeclaration(); }
  /// Whether the compiler itself provides it.
  bool isIntrinsic() const { return !intrinsicName.empty(); }
  const AttributeList &attributes() const { return signature.attributes; }
  /// Whether it is to be small rather than fast.
  bool optimizesForSize() const {
    return attributes().has("optsize") || attributes().has("minsize");
  }
  /// Where execution starts. Nothing branches to it.
  Block &entry() const { return *blocks.front(); }

  Block &addBlock();
  /// Makes \p order the list of blocks, and renumbers them.
  void setBlocks(std::vector<Block *> order);

  /// A pass that changes an edge, and calls neither of those two, must call this.
  void forgetAnalyses();
  /// What controlFlowOf() and dominatorsOf() have found.
  mutable std::shared_ptr<const ControlFlow> knownFlow;
  mutable std::shared_ptr<const Dominators> knownDominators;
};

} // namespace dagwood::ir
