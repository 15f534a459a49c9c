/// \file
/// The grammar of constants.
///
/// An array of plain numbers goes straight into bytes, with no record for each element.
#include "ConstantReader.h"

#include "FloatLiteral.h"

#include <algorithm>
#include <bit>

namespace dagwood::ir {
namespace {

/// Whether an array of \p element can be a ConstantData.
bool isPlainNumber(const Type *element) {
  return (element->isInteger() || element->isFloatingPoint()) && element->bits <= 64 &&
         std::has_single_bit(element->bits) && element->bits == 8 * element->size;
}

std::optional<Flag> flagFor(Keyword keyword) {
  constexpr Flag InKeywordOrder[] = {
      Flag::NoSignedWrap, Flag::NoUnsignedWrap, Flag::Exact,    Flag::Disjoint,
      Flag::NonNegative,  Flag::InBounds,       Flag::Volatile, Flag::Weak};
  unsigned index = static_cast<unsigned>(keyword) - static_cast<unsigned>(Keyword::NoSignedWrap);
  return index < std::size(InKeywordOrder) ? std::optional(InKeywordOrder[index]) : std::nullopt;
}

} // namespace

std::uint16_t readFlags(Lexer &lexer) {
  std::uint16_t flags = 0;
  while (lexer.token.isBetween(Keyword::NoSignedWrap, Keyword::InRange)) {
    if (std::optional<Flag> flag = flagFor(lexer.token.keyword))
      flags |= static_cast<std::uint16_t>(*flag);
    bool takesRange = lexer.is(Keyword::InRange);
    lexer.advance();
    if (takesRange && lexer.is('('))
      lexer.skipBrackets();
  }
  return flags;
}

Predicate readPredicate(Lexer &lexer, Opcode opcode) {
  bool isInteger = opcode == Opcode::ICmp;
  if (auto predicate = isInteger ? lexer.acceptSpelling(Predicate::Eq, Predicate::Sle)
                                 : lexer.acceptSpelling(Predicate::FFalse, Predicate::FTrue))
    return *predicate;
  lexer.failExpecting(isInteger ? "a predicate such as 'eq' or 'slt'"
                                : "a predicate such as 'oeq' or 'olt'");
}

Value *ConstantReader::read(const Type *type) {
  SourceLocation start = lexer.location();
  Value *constant = readAnyType(type);
  if (constant->type != type)
    fail(start, "expected a value of type '{}', found one of type '{}'", toString(type),
         toString(constant->type));
  return constant;
}

/// Some constants take their type from the context, and others have one of their own.
Value *ConstantReader::readAnyType(const Type *expected) {
  if (lexer.is(TokenKind::Integer) || lexer.is(TokenKind::Number)) {
    if (expected->isInteger())
      return readInteger(expected);
    if (expected->isFloatingPoint()) {
      FloatBits number = readFloatLiteral(lexer, expected);
      return makeFloat(arena, expected, number.bits, number.extraBits);
    }
  }
  if (lexer.is(TokenKind::GlobalName))
    return &globals.use(lexer.take(TokenKind::GlobalName, "a global"));
  if (std::optional<Opcode> opcode = lexer.token.opcode())
    return readExpression(*opcode);
  if (!expected->isScalar() && (lexer.is('[') || lexer.is('{') || lexer.is('<')))
    return readAggregate(expected);
  return readKeyword(expected);
}

Value *ConstantReader::readKeyword(const Type *type) {
  if (lexer.accept(Keyword::True))
    return makeInteger(arena, module.types.i1, 1);
  if (lexer.accept(Keyword::False))
    return makeInteger(arena, module.types.i1, 0);
  if (lexer.accept(Keyword::Null))
    return makeZero(arena, module.types.pointer);
  if (lexer.accept(Keyword::ZeroInitializer))
    return makeZero(arena, type);
  if (lexer.accept(Keyword::Undef) || lexer.accept(Keyword::Poison))
    return makeUndef(arena, type);
  if (lexer.accept(Keyword::ByteString))
    return readByteString(type);
  if (type->isVector() && lexer.accept(Keyword::Splat))
    return readSplat(type);
  if (lexer.accept(Keyword::LocalEquivalent) || lexer.accept(Keyword::NoCfi))
    return &globals.use(lexer.take(TokenKind::GlobalName, "the name of a function"));
  if (lexer.is(Keyword::BlockAddress))
    return blockAddresses.read(lexer, module, globals);
  lexer.failExpecting(fmt::format("a value of type '{}'", toString(type)));
}

Value *ConstantReader::readInteger(const Type *type) {
  std::string_view text = lexer.token.text;
  if (lexer.is(TokenKind::Number)) {
    if (!text.starts_with("u0x") ||
        text.find_first_not_of("0123456789abcdefABCDEF", 3) != text.npos)
      lexer.failExpecting("an integer in decimal");
    lexer.advance();
    return makeInteger(arena, type, WideInt::parse(type->bits, text.substr(3), 16));
  }
  std::uint64_t lowWord = lexer.token.number;
  lexer.advance();
  if (type->bits <= 64)
    return makeInteger(arena, type, lowWord);
  WideInt magnitude = WideInt::parse(type->bits, text.substr(text.find_first_not_of("+-")));
  return makeInteger(arena, type, text[0] == '-' ? -magnitude : magnitude);
}

Value *ConstantReader::readByteString(const Type *type) {
  Token string = lexer.take(TokenKind::String, "a string");
  std::string_view bytes = string.bytes(arena);
  if (!type->isArray() || !type->element->isInteger(8) || type->count != bytes.size() ||
      type->size != type->count)
    fail(string.location, "this string has type '[{} x i8]', not '{}'", bytes.size(),
         toString(type));
  return makeData(type, bytes);
}

Value *ConstantReader::readSplat(const Type *type) {
  Lexer::Nesting nesting(lexer);
  lexer.expect('(');
  expectType(type->element);
  Value *element = read(type->element);
  lexer.expect(')');
  return makeAggregate(type, std::vector(type->count, element));
}

void ConstantReader::expectType(const Type *expected) {
  SourceLocation start = lexer.location();
  if (const Type *found = types.read(); found != expected)
    fail(start, "expected a member of type '{}', found '{}'", toString(expected), toString(found));
}

/// Appends the next constant to \p bytes, if it is a plain literal.
bool ConstantReader::acceptPlainNumber(const Type *type, std::string &bytes) {
  std::uint64_t bits = lexer.token.number;
  if (type->isFloatingPoint() && lexer.is(TokenKind::Number))
    bits = readFloatLiteral(lexer, type).bits;
  else if (!type->isInteger() || !lexer.accept(TokenKind::Integer))
    return false;
  for (std::uint64_t byte = 0; byte < type->size; ++byte)
    bytes +=
        static_cast<char>(bits >> 8 * (module.layout.isBigEndian ? type->size - 1 - byte : byte));
  return true;
}

Value *ConstantReader::readAggregate(const Type *type) {
  Lexer::Nesting nesting(lexer);
  SourceLocation start = lexer.location();
  std::string_view brackets = type->isArray() ? "[]" : type->isVector() ? "<>" : "{}";
  if (type->isPacked)
    lexer.expect('<');
  lexer.expect(brackets[0]);

  // Members are kept as bytes for as long as all of them are plain numbers.
  bool isData = type->isArray() && isPlainNumber(type->element);
  std::string bytes;
  std::vector<Value *> members;
  std::uint64_t count = 0;
  lexer.readList(brackets[1], [&] {
    if (count == type->count)
      fail(lexer.location(), "'{}' has only {} members", toString(type), count);
    const Type *member = type->member(count++);
    expectType(member);
    if (isData && acceptPlainNumber(member, bytes))
      return;
    if (std::exchange(isData, false))
      for (const Value *soFar = makeData(type, bytes); members.size() < count - 1;)
        members.push_back(memberOf(arena, *soFar, members.size()));
    members.push_back(read(member));
  });

  if (type->isPacked)
    lexer.expect('>');
  if (count != type->count)
    fail(start, "'{}' has {} members, not {}", toString(type), type->count, count);
  return isData ? makeData(type, arena.copy(bytes)) : makeAggregate(type, members);
}

Value *ConstantReader::makeData(const Type *type, std::string_view bytes) {
  if (bytes.find_first_not_of('\0') == bytes.npos)
    return makeZero(arena, type);
  auto &data = arena.make<ConstantData>(type);
  data.bytes = bytes;
  data.isBigEndian = module.layout.isBigEndian;
  return &data;
}

Value *ConstantReader::makeAggregate(const Type *type, const std::vector<Value *> &members) {
  if (std::ranges::all_of(members, [](const Value *member) { return isZero(*member); }))
    return makeZero(arena, type);
  auto &aggregate = arena.make<ConstantAggregate>(type);
  aggregate.members = arena.copy<Value *>(members);
  return &aggregate;
}

} // namespace dagwood::ir
