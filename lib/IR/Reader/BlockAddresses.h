/// \file
/// Reads `blockaddress`, which may name a block of a function that comes later in the text.
#pragma once

#include "GlobalTable.h"

namespace dagwood::ir {

/// Gives each address-taken block one constant, and so one label.
class BlockAddressTable {
public:
  /// Reads `blockaddress(@function, %block)`.
  Value *read(Lexer &lexer, Module &module, GlobalTable &globals);
  /// Links the constants and their blocks, once every function has been read.
  void finish();

private:
  struct Use {
    BlockAddress *address = nullptr;
    SourceLocation location;
  };

  /// By the names of the function and of the block.
  std::map<std::string_view, std::map<std::string_view, Use>> uses;
  std::size_t labelCount = 0;
};

} // namespace dagwood::ir
