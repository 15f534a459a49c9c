/// \file
/// Byte order and alignments, as a module's `target datalayout` string gives them.
#pragma once

#include "dagwood/Support/Diagnostic.h"

#include <cstdint>
#include <map>
#include <string_view>

namespace dagwood::ir {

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

  Alignment ofInteger(unsigned bits) const;

  /// The alignment of a floating-point number \p bits wide.
  Alignment ofFloat(unsigned bits) const;

  /// The alignment of a vector \p bits wide in all.
  Alignment ofVector(unsigned bits) const;

  bool isBigEndian = false; ///< The most significant byte has the lowest address.
  unsigned pointerBits = 64;
  Alignment pointer{8, 8};
  Alignment aggregate{1, 8}; ///< The least alignment of a struct.

private:
  using AlignmentByWidth = std::map<unsigned, Alignment>;

  DataLayout();
  void apply(std::string_view specification, SourceLocation where);

  AlignmentByWidth integers;
  AlignmentByWidth floats;
  AlignmentByWidth vectors;
};

} // namespace dagwood::ir
