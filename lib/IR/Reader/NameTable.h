/// \file
/// A table keyed by the names of IR text, which are either numbers or words.
///
/// clang numbers its values from zero, so numbers index an array and need no hashing.
#pragma once

#include "Lexer.h"

#include <tsl/robin_map.h>

#include <algorithm>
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
    return name.isNumbered ? (*this)[name.number]
                           : named[name.isQuoted ? name.bytes(arena) : name.text];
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
  tsl::robin_map<std::string_view, T> named;
};

} // namespace dagwood::ir
