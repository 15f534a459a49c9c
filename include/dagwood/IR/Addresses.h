/// \file
/// Reads an address as a base and a constant offset.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// An address that lies a known distance from another.
struct SplitAddress {
  Value *base;         ///< The other.
  std::int64_t offset; ///< In bytes.
};

/// Looks through a few bit casts and `getelementptr`s with constant indices. With \p within, only
/// through those in that block.
SplitAddress splitAddress(Value *address, const Block *within = nullptr);

} // namespace dagwood::ir
