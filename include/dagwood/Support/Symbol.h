/// \file
/// A name whose address the linker fills in.
///
/// Globals, library functions, pooled constants, jump tables and address-taken blocks are all
/// symbols, so the DAG needs one kind of node for them and machine code one kind of operand.
#pragma once

#include <cstdint>
#include <string_view>

namespace dagwood {

/// How code finds the address of a symbol.
enum class Reach : std::uint8_t {
  Absolute, ///< The linker writes it into the instruction.
  Relative, ///< It is at a fixed distance from the code, wherever the two are loaded.
  /// Another image may define it, so the loader writes it into a slot of the global offset table.
  /// As the displacement of a machine address, such a symbol stands for its slot.
  Indirect,
};

/// How much is known about the place of a thread-local variable, from least to most.
enum class ThreadModel : std::uint8_t {
  GeneralDynamic, ///< Nothing.
  LocalDynamic,   ///< It is in this library.
  InitialExec,    ///< Its image was loaded when the program started.
  LocalExec,      ///< It is in the program itself, and so is this code.
};

/// As it stands in the brackets after `thread_local`.
constexpr std::string_view spelling(ThreadModel model) {
  constexpr std::string_view Words[] = {"", "localdynamic", "initialexec", "localexec"};
  return Words[static_cast<unsigned>(model)];
}

/// What code generation may know about an address. Two symbols are the same if they are one object.
struct Symbol {
  /// The linker's name for it, as raw bytes: the printer quotes it if the assembler needs that.
  /// The name of a private symbol already begins with ".L".
  std::string_view name;
  std::uint32_t alignment = 1; ///< In bytes. The address is a multiple of this.
  bool isReadOnly = false;     ///< Nothing writes to the memory there.
  bool isThreadLocal = false;
  bool isDefinedHere = false;
  Reach reach = Reach::Absolute;
  ThreadModel threadModel = ThreadModel::GeneralDynamic;
  /// A second label of an Indirect function, if calls from this module need not look for another.
  const Symbol *ownEntry = nullptr;

  /// Whether a call goes through the procedure linkage table.
  bool isCalledThroughTable() const { return reach == Reach::Indirect && !ownEntry; }
};

} // namespace dagwood
