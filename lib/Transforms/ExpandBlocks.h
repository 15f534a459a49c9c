/// \file
/// The book-keeping for a pass that turns one block into several.
#pragma once

#include "dagwood/IR/Function.h"

namespace dagwood::ir {

/// Moves each added block to just after its origin, and gives each phi that had a value for an
/// origin that value for every part of it that now branches there. \p origins has, for each block
/// by id, the block that it was made from, which is itself if it was not added.
void placeAddedBlocks(Function &function, std::span<Block *const> origins);

/// Calls \p expand on each block. It may add blocks, and move the block's outgoing edges to them,
/// without touching the successors' phis. All are mended at the end, in linear time.
template <class Expand>
void expandBlocks(Function &function, Expand expand) {
  std::vector<Block *> origins = function.blocks;
  std::size_t count = origins.size();
  for (std::size_t index = 0; index < count; ++index) {
    Block *block = function.blocks[index];
    expand(*block);
    origins.resize(function.blocks.size(), block);
  }
  placeAddedBlocks(function, origins);
}

} // namespace dagwood::ir
