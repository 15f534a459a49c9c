/// \file
/// What a function, a call, a variable or a module asks of code generation, by name.
///
/// A list holds only the attributes that some pass honours. The reader has dropped the hints,
/// refused what Dagwood cannot do, and warned of the rest.
#pragma once

#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Diagnostic.h"

#include <span>

namespace dagwood::ir {

/// One attribute or module flag.
struct Attribute {
  std::string_view name;  ///< Without its quotes.
  std::string_view value; ///< What follows its `=`, or stands in its brackets. May be empty.
  SourceLocation location;
  bool isQuoted = false; ///< As in `"frame-pointer"="all"`. Of a flag: its value is a string.
};

/// A few attributes, in an arena.
struct AttributeList {
  /// The last one called \p name, or null.
  const Attribute *find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != nullptr; }
  /// The value of \p name; empty if it is absent.
  std::string_view valueOf(std::string_view name) const;
  /// The value of \p name, which must be a whole number, or else \p absent.
  std::int64_t numberOf(std::string_view name, std::int64_t absent = 0) const;
  /// Whether `"target-features"` says \p feature, such as "+avx", and does not later take it back.
  bool hasFeature(std::string_view feature) const;
  /// Appends \p more, which must last as long as \p arena, in place of any with the same names.
  void append(Arena &arena, std::span<const Attribute> more);

  std::span<const Attribute> items; ///< In input order.
};

/// Takes the text up to the first \p separator off the front of \p list.
std::string_view takeItem(std::string_view &list, char separator);

} // namespace dagwood::ir
