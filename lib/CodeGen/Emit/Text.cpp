/// \file
/// Numbers, strings and names as the assembler reads them.
///
/// Whatever bytes the input puts in a name or a string, they stay one name or one string.

#include "Spelling.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

#include <algorithm>
#include <charconv>

namespace dagwood {
namespace {

/// The most that each byte asks of a name that contains it.
constexpr std::array<Spelling, 256> SpellingByByte = [] {
  std::array<Spelling, 256> table = {};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    bool isLetter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    bool isDigit = byte >= '0' && byte <= '9';
    table[byte] = isLetter || isDigit ? Spelling::Bare : Spelling::Quoted;
  }
  table['_'] = table['.'] = table['$'] = Spelling::Bare;
  table['"'] = table['\\'] = table['@'] = table[','] = table[';'] = Spelling::StandIn;
  table['\n'] = table['\0'] = Spelling::Impossible;
  return table;
}();

/// Whether the assembler has a meaning of its own for \p name, even in quotes.
bool isReserved(std::string_view name) {
  if (name.empty() || name[0] == '%')
    return true;
  return name[0] == '.' &&
         (name == "." || name == ".text" || name == ".data" || name == ".bss" || name == ".rodata");
}

void printStandIn(std::string &out, std::string_view name) {
  constexpr std::string_view Digits = "0123456789abcdef";
  out += ".L$name$";
  for (unsigned char byte : name) {
    out += Digits[byte / 16];
    out += Digits[byte % 16];
  }
}

} // namespace

Spelling spellingOf(std::string_view name) {
  if (isReserved(name))
    return Spelling::Impossible;
  bool startsLikeNumber = name[0] == '$' || (name[0] >= '0' && name[0] <= '9');
  Spelling most = startsLikeNumber ? Spelling::Quoted : Spelling::Bare;
  for (unsigned char byte : name)
    most = std::max(most, SpellingByByte[byte]);
  return most;
}

void printQuotedName(std::string &out, std::string_view name) {
  out += '"';
  for (char byte : name) {
    if (byte == '"' || byte == '\\')
      out += '\\';
    out += byte;
  }
  out += '"';
}

void printNumber(std::string &out, std::int64_t number) {
  std::array<char, 20> digits;
  char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out.append(digits.data(), end - digits.data());
}

void printSymbol(std::string &out, const Symbol &symbol, std::int64_t offset) {
  Spelling spelling = spellingOf(symbol.name);
  if (spelling == Spelling::Bare)
    out += symbol.name;
  else if (spelling == Spelling::Quoted)
    printQuotedName(out, symbol.name);
  else
    printStandIn(out, symbol.name);
  if (offset > 0)
    out += '+';
  if (offset != 0)
    printNumber(out, offset);
}

void printString(std::string &out, std::string_view bytes) {
  out += '"';
  for (unsigned char byte : bytes) {
    if (byte == '"' || byte == '\\')
      out += {'\\', static_cast<char>(byte)};
    else if (byte == '\n')
      out += "\\n";
    else if (byte >= ' ' && byte <= '~')
      out += static_cast<char>(byte);
    else
      out += {'\\', static_cast<char>('0' + byte / 64), static_cast<char>('0' + byte / 8 % 8),
              static_cast<char>('0' + byte % 8)};
  }
  out += '"';
}

} // namespace dagwood
