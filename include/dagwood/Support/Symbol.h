/// \file
/// A name whose address the linker fills in.
///
/// Globals, library functions, pooled constants, jump tables and address-taken blocks are all
/// symbols, so the DAG needs one kind of node for them and machine code one kind of operand.
#pragma once

#include <cstdint>
#include <string_view>

namespace dagwood {

/// What code generation may know about an address. Two symbols are the same if they are one object.
struct Symbol {
  /// The linker's name for it, as raw bytes: the printer quotes it if the assembler needs that.
  /// The name of a private symbol already begins with ".L".
  std::string_view name;
  std::uint32_t alignment = 1; ///< In bytes. The address is a multiple of this.
  bool isReadOnly = false;     ///< Nothing writes to the memory there.
  bool isThreadLocal = false;
  bool isDefinedHere = false;
};

} // namespace dagwood
