/// \file
/// A span that a caller may also write in braces.
#pragma once

#include <initializer_list>
#include <span>

namespace dagwood {

template <class T>
struct List : std::span<const T> {
  using std::span<const T>::span;
  List(std::span<const T> items) : std::span<const T>(items) {}
  /// The list of \p items, which last to the end of the calling statement.
  List(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
};

} // namespace dagwood
