/// \file
/// The names of one function's values and blocks.
///
/// A block that is named before its label is made at once. A value that is used before its
/// definition is a placeholder until the end of the function.
#pragma once

#include "NameTable.h"
#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// Resolves local names. One scope serves every function in turn.
class LocalScope {
public:
  LocalScope(const Lexer &lexer, Arena &arena) : arena(arena), names(lexer, spellings) {}

  /// Forgets the previous function's names, in constant time.
  void begin();
  /// Fails if a name was used and never defined, and replaces the placeholders.
  void finish();

  /// The value called \p name, which must have \p type.
  Value *useValue(const Token &name, const Type *type);
  /// The block called \p name.
  Block &useBlock(const Token &name);

  /// The name of a value or block that is written without one: the next number.
  Token nextNumber(SourceLocation where);
  /// Gives \p value its name.
  void defineValue(const Token &name, Local &value);
  /// The block whose label is \p name.
  Block &defineBlock(const Token &name);
  /// Notes a complete instruction, in case one of its operands is a placeholder.
  void noteUser(Instruction &user) {
    if (std::exchange(madePlaceholder, false))
      earlyUsers.push_back(&user);
  }

  /// Notes that the phi at \p phi takes \p valueText from the block \p name. False if it has said
  /// so before, as it does for each further edge from that block.
  bool addIncoming(SourceLocation phi, const Token &name, std::string_view valueText);

private:
  struct Placeholder;

  struct Slot {
    std::uint32_t function = 0; ///< The rest is stale unless this is the current one.
    bool isDefined = false;
    Value *value = nullptr;
    Block *block = nullptr;
    SourceLocation lastPhi;
    std::string_view incomingText;
  };

  Slot &slotFor(const Token &name);
  Slot &define(const Token &name);

  Arena &arena;
  Arena spellings; // The table outlasts any one function, so its keys must too.
  NameTable<Slot> names;
  std::uint32_t currentFunction = 0;
  std::uint64_t unusedNumber = 0;
  std::vector<Token> earlyUses;
  std::vector<Instruction *> earlyUsers;
  bool madePlaceholder = false;
};

} // namespace dagwood::ir
