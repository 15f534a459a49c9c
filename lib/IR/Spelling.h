/// \file
/// How names and strings are written in IR text. The reader and the printer share these rules.
#pragma once

#include <string>
#include <string_view>

namespace dagwood::ir {

constexpr bool isDigit(char character) { return character >= '0' && character <= '9'; }

/// Whether \p character may appear in a name without quotes.
constexpr bool isNameCharacter(char character) {
  return isDigit(character) || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z') || character == '.' || character == '_' ||
         character == '-' || character == '$';
}

/// \p bytes between quotes, with anything unprintable written as a backslash and two hex digits.
std::string quote(std::string_view bytes);

/// The bytes that \p text, the inside of a quoted string, stands for.
std::string unescape(std::string_view text);

/// The one way in which Dagwood writes the name \p bytes: in quotes only if it needs them.
std::string spellName(std::string_view bytes);

} // namespace dagwood::ir
