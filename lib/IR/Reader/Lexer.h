/// \file
/// Splits IR text into tokens, one at a time, and offers the small steps that every part of the
/// reader takes over them. Tokens point into the text: nothing is copied.
#pragma once

#include "dagwood/IR/Opcode.h"
#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Diagnostic.h"

#include <optional>

namespace dagwood::ir {

/// The kinds of token. A punctuation mark is its own character.
enum class TokenKind : char {
  End,
  Word,        ///< define, add, noundef
  IntegerType, ///< i32
  Integer,     ///< -12
  Number,      ///< Any other literal: 1.5e3, 0x3FF0000000000000, +inf
  String,      ///< "text"
  Label,       ///< name:
  LocalName,
  GlobalName,
  ComdatName,
  MetadataName, ///< !name or !12
  HashName,     ///< `#12` or `#dbg_value`
  SummaryName,  ///< ^12
  Ellipsis,
};

/// A word that means something to the reader. Those below OpcodeCount are opcodes.
enum class Keyword : std::uint8_t {
  None = OpcodeCount,
#define KEYWORD(enumerator, spelling) enumerator,
#include "Keywords.def"
};

struct Token {
  TokenKind kind = TokenKind::End;
  Keyword keyword = Keyword::None;
  bool isNumbered = false; ///< A name or label that is all digits.
  bool isQuoted = false;   ///< A name or label that is in quotes, or ought to be.
  SourceLocation location;
  std::string_view text;    ///< Without its sigil, quotes or colon.
  std::uint64_t number = 0; ///< The value of its digits, modulo 2 to the 64th.

  /// The opcode that this word spells, if any.
  std::optional<Opcode> opcode() const {
    return keyword < Keyword::None ? std::optional(static_cast<Opcode>(keyword)) : std::nullopt;
  }

  bool isBetween(Keyword first, Keyword last) const { return keyword >= first && keyword <= last; }

  /// The spelling of a name or label. It is the same however the name was quoted.
  std::string_view name(Arena &arena) const { return isQuoted ? respell(arena) : text; }

  /// The bytes of a string or name, with escapes decoded.
  std::string_view bytes(Arena &arena) const;

private:
  std::string_view respell(Arena &arena) const;
};

/// A cursor over the tokens of one text.
class Lexer {
public:
  /// Starts at the first token of \p text.
  explicit Lexer(std::string_view text);

  Token token;

  void advance();
  /// Makes the token at \p location the current one.
  void seek(SourceLocation location);

  SourceLocation location() const { return token.location; }
  std::size_t textSize() const { return end - begin; }

  bool is(TokenKind kind) const { return token.kind == kind; }
  bool is(char mark) const { return is(static_cast<TokenKind>(mark)); }
  bool is(Keyword keyword) const { return token.keyword == keyword; }
  bool is(std::string_view word) const { return is(TokenKind::Word) && token.text == word; }

  /// Moves past the current token if it is \p wanted.
  template <class Wanted>
  bool accept(const Wanted &wanted) {
    if (!is(wanted))
      return false;
    advance();
    return true;
  }

  /// Moves past a comma, unless metadata follows it and so ends the list.
  bool acceptListComma() { return is(',') && nextCharacter() != '!' && accept(','); }

  /// Moves past the word for one of the enumerators from \p first to \p last, and returns it.
  template <class Enumeration>
  std::optional<Enumeration> acceptSpelling(Enumeration first, Enumeration last) {
    for (auto index = static_cast<unsigned>(first); index <= static_cast<unsigned>(last); ++index)
      if (auto candidate = static_cast<Enumeration>(index); accept(spelling(candidate)))
        return candidate;
    return {};
  }

  /// Moves past \p mark, or fails.
  void expect(char mark) {
    if (!accept(mark))
      failExpecting(mark);
  }

  /// Moves past \p keyword, or fails.
  void expect(Keyword keyword);

  /// Returns the current token and moves on. Fails unless it has \p kind, which \p what describes.
  Token take(TokenKind kind, std::string_view what) {
    if (!is(kind))
      failExpecting(what);
    Token taken = token;
    advance();
    return taken;
  }

  /// Reads a number that is not negative.
  std::uint64_t takeCount(std::string_view what);
  /// Reads the number after `align`.
  std::uint32_t takeAlignment();

  /// Reads `item, item, ...` up to and including \p close.
  template <class ReadItem>
  void readList(char close, ReadItem readItem) {
    if (accept(close))
      return;
    do
      readItem();
    while (accept(','));
    expect(close);
  }

  /// If the current token opens a bracket, moves past the one that closes it.
  void skipBrackets();

  /// The first character of the token after the current one.
  char nextCharacter() const;
  /// Whether the current token is the first on its line.
  bool startsLine() const;
  /// The text from \p start up to the current token, without trailing space.
  std::string_view textSince(SourceLocation start) const;

  /// Fails, saying that \p what was expected instead of the current token.
  [[noreturn]] void failExpecting(std::string_view what) const;
  /// Fails, with the way out, if the current token belongs to a feature that is out of scope.
  void refuseIfUnsupported() const;

  /// Counts one level of recursion in the reader, and fails past MaxNesting.
  class Nesting {
  public:
    explicit Nesting(Lexer &lexer);
    Nesting(const Nesting &) = delete;
    ~Nesting() { --lexer.depth; }

  private:
    Lexer &lexer;
  };

private:
  [[noreturn]] void failExpecting(char mark) const;
  SourceLocation locationOf(const char *position) const;
  const char *skipSpace(const char *position) const;
  const char *skipComment(const char *position) const;
  const char *skipName(const char *position) const;
  const char *skipString(const char *openingQuote) const;
  const char *scanDigits(const char *position);
  void scanRest(const char *start, const char *position);
  bool acceptColon();
  void lexName(TokenKind kind);
  void lexString();
  void lexWord();
  void lexNumber();
  void lexUnusual();

  const char *begin;
  const char *end;
  const char *cursor; ///< Just past the current token.
  unsigned depth = 0;
};

} // namespace dagwood::ir
