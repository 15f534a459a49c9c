/// \file
/// The arena's slow path: moving on to another slab.
#include "dagwood/Support/Arena.h"

#include <sys/mman.h>

#include <algorithm>

namespace dagwood {

void preferHugePages(void *start, std::size_t size) {
  constexpr std::size_t HugePage = std::size_t{2} << 20;
  if (std::align(HugePage, HugePage, start, size))
    madvise(start, size / HugePage * HugePage, MADV_HUGEPAGE);
}

Arena::Arena() = default;
Arena::~Arena() = default;

void Arena::swap(Arena &other) noexcept {
  std::swap(slabs, other.slabs);
  std::swap(slabsInUse, other.slabsInUse);
  std::swap(next, other.next);
  std::swap(limit, other.limit);
}

void Arena::reset() {
  slabsInUse = 0;
  next = limit = nullptr;
}

void Arena::openSlab(std::size_t atLeast) {
  // Slabs double up to 16 MiB, so a small arena stays small and a large one wastes little.
  constexpr std::size_t FirstSize = 4096;
  constexpr std::size_t Doublings = 12;

  while (slabsInUse < slabs.size() && slabs[slabsInUse].size < atLeast)
    ++slabsInUse;
  if (slabsInUse == slabs.size()) {
    std::size_t size = std::max(atLeast, FirstSize << std::min(slabs.size(), Doublings));
    slabs.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
    preferHugePages(slabs.back().bytes.get(), size);
  }
  Slab &slab = slabs[slabsInUse++];
  next = slab.bytes.get();
  limit = next + slab.size;
}

} // namespace dagwood
