/// \file
/// A bump allocator whose memory is reused from block to block and from function to function.
///
/// Nothing in an arena is destroyed, so it holds only trivially destructible records.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace dagwood {

/// Asks the system to back a buffer that is yet to be written with huge pages. One fault then does
/// the work of 512, and a walk that jumps about spends less time finding its pages.
void preferHugePages(void *start, std::size_t size);

/// Hands out memory in order, and takes it all back at once.
class Arena {
public:
  Arena();
  ~Arena();

  /// Exchanges all records and all spare memory with \p other. No record moves.
  void swap(Arena &other) noexcept;

  template <class T, class... Arguments>
  T &make(Arguments &&...arguments) {
    return *new (allocate<T>(1)) T{std::forward<Arguments>(arguments)...};
  }

  /// Constructs \p count value-initialised records in a row.
  template <class T>
  std::span<T> makeArray(std::size_t count) {
    T *first = allocate<T>(count);
    std::uninitialized_value_construct_n(first, count);
    return {first, count};
  }

  template <class T>
  std::span<T> copy(std::span<const T> items) {
    T *first = allocate<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  std::string_view copy(std::string_view text) {
    return {copy(std::span<const char>(text)).data(), text.size()};
  }

  /// Returns raw storage for \p count records, which the caller constructs.
  template <class T>
  T *allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= Granule);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
    std::size_t bytes = (count * sizeof(T) + Granule - 1) & ~(Granule - 1);
    if (bytes > static_cast<std::size_t>(limit - next))
      openSlab(bytes);
    return reinterpret_cast<T *>(std::exchange(next, next + bytes));
  }

  /// Forgets every record and keeps the memory for the next ones.
  void reset();

private:
  static constexpr std::size_t Granule = 8;

  struct Slab {
    std::unique_ptr<std::byte[]> bytes;
    std::size_t size;
  };

  void openSlab(std::size_t atLeast);

  std::vector<Slab> slabs;
  std::size_t slabsInUse = 0;
  std::byte *next = nullptr;
  std::byte *limit = nullptr;
};

} // namespace dagwood
