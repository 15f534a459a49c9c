/// \file
/// The arena's slow path: moving on to another slab.
#include "dagwood/Support/Arena.h"

#include <algorithm>

namespace dagwood {

void Arena::reset() {
  slabsInUse = 0;
  next = limit = nullptr;
}

void Arena::openSlab(std::size_t atLeast) {
  // Slabs double up to a megabyte, so a small arena stays small and a large one wastes little.
  constexpr std::size_t FirstSize = 4096;
  constexpr std::size_t Doublings = 8;

  while (slabsInUse < slabs.size() && slabs[slabsInUse].size < atLeast)
    ++slabsInUse;
  if (slabsInUse == slabs.size()) {
    std::size_t size = std::max(atLeast, FirstSize << std::min(slabs.size(), Doublings));
    slabs.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
  }
  Slab &slab = slabs[slabsInUse++];
  next = slab.bytes.get();
  limit = next + slab.size;
}

} // namespace dagwood
