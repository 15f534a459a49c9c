/// \file
/// Copying a few bytes with plain loads and stores.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// An address, and what it is known to be a multiple of.
struct AlignedAddress {
  Value address;
  std::uint32_t alignment; ///< In bytes.
};

/// Up to this many bytes, loads and stores are better than a call.
inline constexpr std::uint32_t InlineCopyLimit = 64;

/// The widest legal type that moves no more than \p bytes, at addresses aligned to \p alignment.
ValueType widestPiece(const SelectionDAG &dag, std::uint32_t bytes, std::uint32_t alignment);

/// Copies \p size bytes after \p chain, with nodes that are all legal, and returns the chain. If
/// the two places \p mayOverlap in part, every load comes before every store.
Value copyInline(SelectionDAG &dag, Value chain, AlignedAddress to, AlignedAddress from,
                 std::uint32_t size, bool mayOverlap = false);

/// The same for any size: it calls `memcpy` past the limit.
Value copyMemory(SelectionDAG &dag, Value chain, AlignedAddress to, AlignedAddress from,
                 std::uint32_t size);

} // namespace dagwood
