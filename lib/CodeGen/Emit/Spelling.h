/// \file
/// How the assembler can be told a name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dagwood {

/// What a name needs, from least to most.
enum class Spelling : std::uint8_t {
  Bare,   ///< Nothing.
  Quoted, ///< Double quotes.
  /// Directives take it in quotes, but within an operand the assembler would find syntax in it. So
  /// operands name a stand-in, a private label that is declared to mean the same.
  StandIn,
  /// No directive takes it. That does no harm to a local symbol, which is simply called by its
  /// stand-in.
  Impossible,
};

Spelling spellingOf(std::string_view name);

/// Appends \p name in the quotes of a symbol, which know fewer escapes than those of a string.
void printQuotedName(std::string &out, std::string_view name);

} // namespace dagwood
