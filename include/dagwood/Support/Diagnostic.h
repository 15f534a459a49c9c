/// \file
/// Errors and warnings, and the places in the input that they point at.
///
/// Compilation stops at the first error: it travels as an exception to the driver, which alone
/// knows the file's name and text.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagwood {

/// A byte offset into the input. Lines and columns are worked out only when someone asks.
struct SourceLocation {
  static constexpr std::uint32_t Unknown = UINT32_MAX; ///< The offset of no place.
  std::uint32_t offset = Unknown;                      ///< Counted from the start of the text.

  bool isKnown() const { return offset != Unknown; }
};

/// A location as a person reads it.
struct SourcePosition {
  unsigned line = 0;         ///< Counted from 1; 0 if the place is unknown.
  unsigned column = 0;       ///< Counted from 1, in bytes.
  std::string_view lineText; ///< The whole line, without its line ending.
};

/// Finds the line and column of \p location in \p text.
SourcePosition locate(std::string_view text, SourceLocation location);

/// Why compilation stopped: bad input, unsupported input, or a failed self-check.
class CompileError : public std::runtime_error {
public:
  CompileError(SourceLocation where, const std::string &message)
      : std::runtime_error(message), location(where) {}

  SourceLocation location;
};

/// Something that the user should know, though compilation goes on.
struct Warning {
  SourceLocation location;
  std::string_view kind; ///< Its name after `-W`.
  std::string message;
};

/// Formats the message and throws it. Call fail(), which checks the format at compile time.
[[noreturn]] void throwError(SourceLocation where, fmt::string_view format, fmt::format_args args);

/// Stops compilation with a message about \p where.
template <class... Arguments>
[[noreturn]] void fail(SourceLocation where, fmt::format_string<Arguments...> format,
                       Arguments &&...arguments) {
  throwError(where, format, fmt::make_format_args(arguments...));
}

/// Renders "file:line:column: severity: message", the source line, and a caret under the column.
std::string renderDiagnostic(std::string_view fileName, std::string_view text, SourceLocation where,
                             std::string_view severity, std::string_view message);

inline std::string renderError(std::string_view fileName, std::string_view text,
                               const CompileError &error) {
  return renderDiagnostic(fileName, text, error.location, "error", error.what());
}

} // namespace dagwood
