/// \file
/// A table keyed by the names of IR text, which are either numbers or words.
///
/// clang numbers its values from zero, so numbers index an array and need no hashing.
#pragma once

#include "Lexer.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <deque>
#include <map>

namespace dagwood::ir {

/// Maps names to values of \p T, which start out value-initialised. A reference into the table
/// lasts until the next name is looked up.
template <class T>
class NameTable {
public:
  /// A table for the names in the text of \p lexer. Decoded names are kept in \p arena.
  NameTable(const Lexer &lexer, Arena &arena) : arena(arena), denseLimit(lexer.textSize() / 8) {}

  T &operator[](const Token &name) {
    if (name.isNumbered)
      return (*this)[name.number];
    auto [entry, isNew] =
        positions.try_emplace(name.isQuoted ? name.bytes(arena) : name.text, named.size());
    return isNew ? named.emplace_back() : named[entry->second];
  }

  T &operator[](std::uint64_t number) {
    return number < dense.size() ? dense[number] : beyondDense(number);
  }

private:
  /// The array stays in proportion to the text, however large a number the text holds.
  T &beyondDense(std::uint64_t number) {
    if (number >= denseLimit)
      return sparse[number];
    dense.resize(std::min(denseLimit, 2 * number + 64));
    return dense[number];
  }

  Arena &arena;
  std::uint64_t denseLimit;
  std::vector<T> dense;
  std::map<std::uint64_t, T> sparse;
  std::deque<T> named; // In order of first mention, so that recent ones share the cache.
  // It keeps each hash, so that growing reads no text.
  tsl::robin_map<std::string_view, std::size_t, std::hash<std::string_view>, std::equal_to<>,
                 std::allocator<std::pair<std::string_view, std::size_t>>, true>
      positions;
};

} // namespace dagwood::ir
