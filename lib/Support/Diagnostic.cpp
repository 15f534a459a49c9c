/// \file
/// Turns an error and its byte offset into the message that a person reads.
#include "dagwood/Support/Diagnostic.h"

#include <algorithm>

namespace dagwood {
namespace {

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// The source line and a caret. A table of constants can be one line of a megabyte, so only the
/// part around the column is shown.
std::string renderExcerpt(const SourcePosition &position) {
  constexpr std::size_t Reach = 100;
  std::string_view line = position.lineText;
  std::size_t column = std::min<std::size_t>(position.column - 1, line.size());
  std::size_t begin = column > Reach ? column - Reach : 0;
  std::size_t end = std::min(line.size(), column + Reach);
  while (begin > 0 && begin < column && continuesCharacter(line[begin]))
    ++begin;
  while (end < line.size() && end > column && continuesCharacter(line[end]))
    --end;

  std::string excerpt = begin > 0 ? "..." : "";
  std::string indent(excerpt.size(), ' ');
  for (std::size_t i = begin; i < end; ++i) {
    bool isControl = static_cast<unsigned char>(line[i]) < ' ' && line[i] != '\t';
    excerpt += isControl ? '?' : line[i];
    if (i < column && !continuesCharacter(line[i]))
      indent += line[i] == '\t' ? '\t' : ' ';
  }
  return fmt::format("{}{}\n{}^\n", excerpt, end < line.size() ? "..." : "", indent);
}

} // namespace

SourcePosition locate(std::string_view text, SourceLocation location) {
  if (!location.isKnown() || location.offset > text.size())
    return {};
  std::string_view before = text.substr(0, location.offset);
  std::size_t lineStart = before.rfind('\n') + 1; // npos + 1 is 0, the first line.
  std::string_view line = text.substr(lineStart);
  return {static_cast<unsigned>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<unsigned>(location.offset - lineStart) + 1,
          line.substr(0, line.find_first_of("\r\n"))};
}

void throwError(SourceLocation where, fmt::string_view format, fmt::format_args args) {
  throw CompileError(where, fmt::vformat(format, args));
}

std::string renderDiagnostic(std::string_view fileName, std::string_view text, SourceLocation where,
                             std::string_view severity, std::string_view message) {
  SourcePosition position = locate(text, where);
  if (position.line == 0)
    return fmt::format("{}: {}: {}\n", fileName, severity, message);
  return fmt::format("{}:{}:{}: {}: {}\n{}", fileName, position.line, position.column, severity,
                     message, renderExcerpt(position));
}

} // namespace dagwood
