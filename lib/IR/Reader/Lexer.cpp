/// \file
/// Recognises tokens. This is the reader's inner loop: each byte is looked at about once.
#include "Lexer.h"

#include "../Spelling.h"
#include "dagwood/IR/Limits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <numeric>

namespace dagwood::ir {
namespace {

/// A set of characters that is tested with one load.
class CharacterSet {
public:
  template <class Test>
  constexpr explicit CharacterSet(Test test) {
    for (unsigned code = 0; code < members.size(); ++code)
      members[code] = test(static_cast<char>(code));
  }

  static constexpr CharacterSet of(std::string_view characters) {
    return CharacterSet(
        [=](char character) { return characters.find(character) != characters.npos; });
  }

  bool contains(char character) const { return members[static_cast<unsigned char>(character)]; }

private:
  std::array<bool, 256> members{};
};

constexpr CharacterSet NameCharacters(isNameCharacter);
constexpr CharacterSet Spaces = CharacterSet::of(" \t\r\n\f\v");
constexpr CharacterSet StartsGap = CharacterSet::of(" \t\r\n\f\v;/");
constexpr CharacterSet Marks = CharacterSet::of(",=*()[]{}<>|");
constexpr CharacterSet Structural = CharacterSet::of("()[]{}\";/");

constexpr bool isBeyondAscii(char character) { return static_cast<unsigned char>(character) > 127; }

/// What can follow the start of a word or a label, and be part of it.
constexpr CharacterSet MayGoOn([](char next) {
  return isNameCharacter(next) || isBeyondAscii(next) || next == ':';
});

constexpr std::string_view KeywordSpellings[] = {
#define KEYWORD(enumerator, spelling) spelling,
#include "Keywords.def"
};

/// The last eight characters of a word, as a number. The lexer gathers it as it scans.
constexpr std::uint64_t withCharacter(std::uint64_t tail, char next) {
  return tail << 8 | static_cast<unsigned char>(next);
}

/// An open-addressed table from words to keywords. It is sparse, so most searches take one probe.
class KeywordTable {
public:
  KeywordTable() {
    for (unsigned opcode = 0; opcode < OpcodeCount; ++opcode)
      add(spelling(static_cast<Opcode>(opcode)), opcode);
    for (unsigned keyword = OpcodeCount; std::string_view word : KeywordSpellings)
      add(word, ++keyword);
    add("ptrtoaddr", static_cast<unsigned>(Opcode::PtrToInt)); // The same on flat addresses.
  }

  Keyword find(std::string_view word, std::uint64_t tail) const {
    return slots[slotFor(word, tail)].keyword;
  }

private:
  struct Slot {
    std::uint64_t tail = 0;
    std::string_view word;
    Keyword keyword = Keyword::None;
  };

  /// The first keyword to claim a spelling keeps it.
  void add(std::string_view word, unsigned keyword) {
    std::uint64_t tail = std::accumulate(word.begin(), word.end(), std::uint64_t{0}, withCharacter);
    if (Slot &slot = slots[slotFor(word, tail)]; slot.word.empty())
      slot = {tail, word, static_cast<Keyword>(keyword)};
  }

  /// A word of under eight characters is known by its tail alone.
  std::size_t slotFor(std::string_view word, std::uint64_t tail) const {
    for (std::size_t index = tail * 0x9E3779B97F4A7C15 >> 54;; ++index)
      if (const Slot &slot = slots[index % slots.size()];
          (slot.tail == tail && (word.size() < 8 || slot.word == word)) || slot.word.empty())
        return index % slots.size();
  }

  std::array<Slot, 1024> slots;
};

const KeywordTable Keywords;

} // namespace

std::string_view Token::bytes(Arena &arena) const {
  return text.find('\\') == text.npos ? text : arena.copy(unescape(text));
}

std::string_view Token::respell(Arena &arena) const {
  return arena.copy(spellName(unescape(text)));
}

Lexer::Lexer(std::string_view text) : begin(text.data()), end(begin + text.size()), cursor(begin) {
  if (constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF"; text.starts_with(ByteOrderMark))
    cursor += ByteOrderMark.size();
  advance();
}

SourceLocation Lexer::locationOf(const char *position) const {
  return {static_cast<std::uint32_t>(position - begin)};
}

void Lexer::seek(SourceLocation location) {
  cursor = begin + location.offset;
  advance();
}

/// Comments run from `;` to the end of the line, or are written as in C.
const char *Lexer::skipComment(const char *position) const {
  if (*position == ';')
    return std::find_if(position, end, [](char next) { return next == '\n' || next == '\r'; });
  std::string_view rest(position, end);
  if (!rest.starts_with("/*"))
    fail(locationOf(position), "unexpected '/': a comment starts with ';'");
  std::size_t close = rest.find("*/", 2);
  if (close == rest.npos)
    fail(locationOf(position), "this comment is never closed");
  return position + close + 2;
}

inline const char *Lexer::skipSpace(const char *position) const {
  // Most tokens have one space before them or none, and no branch could predict which.
  position += position != end && *position == ' ' ? 1 : 0;
  while (position != end && StartsGap.contains(*position))
    position = Spaces.contains(*position) ? position + 1 : skipComment(position);
  return position;
}

inline const char *Lexer::skipName(const char *position) const {
  while (position != end && NameCharacters.contains(*position))
    ++position;
  return position;
}

const char *Lexer::skipString(const char *openingQuote) const {
  std::size_t length = std::string_view(openingQuote + 1, end).find('"');
  if (length == std::string_view::npos)
    fail(locationOf(openingQuote), "this string has no closing quote");
  return openingQuote + length + 2;
}

inline const char *Lexer::scanDigits(const char *position) {
  std::uint64_t number = 0;
  for (; position != end && isDigit(*position); ++position)
    number = number * 10 + (*position - '0');
  token.number = number;
  return position;
}

/// Ends the name that began at \p start and has been scanned as far as \p position.
inline void Lexer::scanRest(const char *start, const char *position) {
  for (; position != end && MayGoOn.contains(*position) && *position != ':'; ++position)
    token.isQuoted |= isBeyondAscii(*position);
  token.text = {start, position};
  cursor = position;
}

inline bool Lexer::acceptColon() {
  if (cursor == end || *cursor != ':')
    return false;
  ++cursor;
  token.kind = TokenKind::Label;
  return true;
}

void Lexer::advance() {
  cursor = skipSpace(cursor);
  token.location = locationOf(cursor);
  token.keyword = Keyword::None;
  token.isNumbered = token.isQuoted = false;
  if (cursor == end) {
    token.kind = TokenKind::End;
    return;
  }

  char first = *cursor;
  if (first >= 'a' && first <= 'z') {
    lexWord();
  } else if (Marks.contains(first)) {
    token.kind = static_cast<TokenKind>(first);
    ++cursor;
  } else if (first == '%') {
    lexName(TokenKind::LocalName);
  } else if (isDigit(first)) {
    lexNumber();
  } else {
    lexUnusual();
  }
}

void Lexer::lexUnusual() {
  switch (*cursor) {
  case '!':
    if (cursor + 1 != end && (NameCharacters.contains(cursor[1]) || cursor[1] == '\\'))
      return lexName(TokenKind::MetadataName);
    token.kind = static_cast<TokenKind>(*cursor++);
    return;
  case '@':
    return lexName(TokenKind::GlobalName);
  case '#':
    return lexName(TokenKind::HashName);
  case '^':
    return lexName(TokenKind::SummaryName);
  case '"':
    return lexString();
  case '-':
  case '+':
    return lexNumber();
  case '$':
    if (const char *stop = skipName(cursor); stop == end || *stop != ':')
      return lexName(TokenKind::ComdatName);
    break;
  default:
    if (!NameCharacters.contains(*cursor) && !isBeyondAscii(*cursor))
      fail(location(), "unexpected character {}", quote({cursor, 1}));
  }
  lexWord();
  if (is("..."))
    token.kind = TokenKind::Ellipsis;
}

void Lexer::lexName(TokenKind kind) {
  token.kind = kind;
  const char *start = cursor + 1;
  if (start != end && *start == '"') {
    cursor = skipString(start);
    token.text = {start + 1, cursor - 1};
    token.isQuoted = true;
  } else {
    const char *afterDigits = scanDigits(start);
    scanRest(start, afterDigits);
    token.isNumbered = cursor == afterDigits;
    token.isQuoted |= afterDigits != start && !token.isNumbered;
  }
  if (token.text.empty())
    fail(location(), "expected a name after '{}'", start[-1]);
}

void Lexer::lexString() {
  const char *start = cursor;
  cursor = skipString(start);
  token.text = {start + 1, cursor - 1};
  token.kind = TokenKind::String;
  token.isQuoted = acceptColon();
}

void Lexer::lexWord() {
  const char *start = cursor, *position = start;
  if (*start == 'i') {
    position = scanDigits(start + 1);
    if (position > start + 1 && (position == end || !MayGoOn.contains(*position))) {
      token.kind = TokenKind::IntegerType;
      token.text = {start, cursor = position};
      return;
    }
  }
  std::uint64_t tail = 0;
  for (position = start; position != end && NameCharacters.contains(*position); ++position)
    tail = withCharacter(tail, *position);
  scanRest(start, position);
  if (acceptColon())
    return;
  token.kind = TokenKind::Word;
  token.keyword = token.isQuoted ? Keyword::None : Keywords.find(token.text, tail);
  // Hexadecimal literals such as f0x3F800000 and u0xFF start like words.
  if (token.keyword == Keyword::None && token.text.substr(1).starts_with("0x"))
    token.kind = TokenKind::Number;
}

void Lexer::lexNumber() {
  const char *start = cursor;
  const char *digits = isDigit(*start) ? start : start + 1;
  const char *afterDigits = scanDigits(digits);
  scanRest(start, afterDigits);
  bool isInteger = cursor == afterDigits && afterDigits != digits;
  if (acceptColon()) {
    token.isNumbered = isInteger && digits == start;
    token.isQuoted = !token.isNumbered;
    return;
  }
  if (!isInteger && cursor != end && *cursor == '+') // The sign of an exponent.
    scanRest(start, cursor + 1);
  token.kind = isInteger ? TokenKind::Integer : TokenKind::Number;
  if (*start == '-')
    token.number = 0 - token.number;
}

void Lexer::skipBrackets() {
  if (!is('(') && !is('[') && !is('{'))
    return;
  const char *position = cursor;
  for (std::size_t open = 1; open != 0;) {
    position = std::find_if(position, end, [](char next) { return Structural.contains(next); });
    if (position == end)
      fail(location(), "this bracket is never closed");
    if (*position == '"') {
      position = skipString(position);
    } else if (*position == ';' || *position == '/') {
      position = skipComment(position);
    } else {
      bool opens = *position == '(' || *position == '[' || *position == '{';
      open = opens ? open + 1 : open - 1;
      ++position;
    }
  }
  cursor = position;
  advance();
}

char Lexer::nextCharacter() const {
  const char *position = skipSpace(cursor);
  return position == end ? '\0' : *position;
}

bool Lexer::startsLine() const {
  std::string_view before(begin, location().offset);
  std::size_t last = before.find_last_not_of(" \t");
  return last == before.npos || before[last] == '\n' || before[last] == '\r';
}

std::string_view Lexer::textSince(SourceLocation start) const {
  const char *first = begin + start.offset, *last = begin + location().offset;
  while (last != first && Spaces.contains(last[-1]))
    --last;
  return {first, last};
}

void Lexer::expect(Keyword keyword) {
  if (!accept(keyword))
    failExpecting(
        fmt::format("'{}'", KeywordSpellings[static_cast<unsigned>(keyword) - OpcodeCount - 1]));
}

std::uint64_t Lexer::takeCount(std::string_view what) {
  constexpr std::size_t SafeDigits = 19;
  if (is(TokenKind::Integer) && token.text.size() > SafeDigits)
    fail(location(), "this number is too large for {}", what);
  if (!is(TokenKind::Integer) || token.text[0] == '-')
    failExpecting(what);
  std::uint64_t count = token.number;
  advance();
  return count;
}

std::uint32_t Lexer::takeAlignment() {
  SourceLocation where = location();
  std::uint64_t alignment = takeCount("an alignment");
  if (!std::has_single_bit(alignment) || alignment > MaxAlignment)
    fail(where, "an alignment is a power of two, at most {}", MaxAlignment);
  return static_cast<std::uint32_t>(alignment);
}

void Lexer::failExpecting(char mark) const { failExpecting(fmt::format("'{}'", mark)); }

void Lexer::failExpecting(std::string_view what) const {
  refuseIfUnsupported();
  if (is(TokenKind::End))
    fail(location(), "expected {}, found the end of the file", what);
  constexpr std::size_t Shown = 40;
  std::string found(std::string_view(begin + location().offset, cursor).substr(0, Shown));
  if (!std::ranges::all_of(found, [](char next) { return next >= ' ' && next <= '~'; }))
    fail(location(), "expected {}, found {}", what, quote(found));
  fail(location(), "expected {}, found '{}'", what, found);
}

Lexer::Nesting::Nesting(Lexer &lexer) : lexer(lexer) {
  if (lexer.depth == MaxNesting)
    fail(lexer.location(), "this nests too deeply: the limit is {} levels", MaxNesting);
  ++lexer.depth;
}

} // namespace dagwood::ir
