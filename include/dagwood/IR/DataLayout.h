/// \file
/// Byte order and alignments, as a module's `target datalayout` string gives them.
///
/// Pointers are always 32 bits wide: a layout that says otherwise is refused.
#pragma once

#include "dagwood/Support/Diagnostic.h"

#include <cstdint>
#include <map>
#include <string_view>

namespace dagwood::ir {

/// The width of every pointer.
inline constexpr unsigned PointerBits = 32;

/// How a target lays values out in memory. Alignments are in bytes.
class DataLayout {
public:
  /// What the ABI requires of a type, and what is best when the compiler is free to choose.
  struct Alignment {
    std::uint32_t required = 1;  ///< Decides the layout of structs.
    std::uint32_t preferred = 1; ///< Used for variables that state no alignment.
  };

  /// Reads \p text, on top of the language's defaults. Errors point at \p where.
  static DataLayout parse(std::string_view text, SourceLocation where = {});

  /// The alignment of an integer \p bits wide.
  Alignment ofInteger(unsigned bits) const;

  /// The alignment of a floating-point number \p bits wide.
  Alignment ofFloat(unsigned bits) const;

  /// The alignment of a vector \p bits wide in all.
  Alignment ofVector(unsigned bits) const;

  bool isBigEndian = false;  ///< The most significant byte has the lowest address.
  Alignment pointer{4, 4};   ///< The alignment of a pointer.
  Alignment aggregate{1, 8}; ///< The least alignment of a struct.

private:
  using AlignmentByWidth = std::map<unsigned, Alignment>;

  void apply(std::string_view specification, SourceLocation where);

  AlignmentByWidth integers{{8, {1, 1}}, {16, {2, 2}}, {32, {4, 4}}, {64, {4, 8}}};
  AlignmentByWidth floats;
  AlignmentByWidth vectors;
};

} // namespace dagwood::ir
