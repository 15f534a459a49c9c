/// \file
/// The grammar of types.
#include "TypeReader.h"

#include "dagwood/IR/Limits.h"

namespace dagwood::ir {
namespace {

/// Whether values can have \p type, now or once its structs are defined.
bool isValueType(const Type *type) { return type->isSized || type->isAggregate(); }

} // namespace

TypeReader::TypeReader(Lexer &lexer, Module &module)
    : lexer(lexer), module(module), types(module.types), names(lexer, module.arena) {}

const Type *TypeReader::read() {
  SourceLocation start = lexer.location();
  const Type *type = readBase();
  for (;;) {
    if (lexer.is(Keyword::AddressSpace))
      skipAddressSpace();
    else if (lexer.accept('*'))
      type = types.pointer;
    else if (lexer.is('('))
      type = readFunction(type, start);
    else
      return type;
  }
}

const Type *TypeReader::readSized() {
  SourceLocation start = lexer.location();
  const Type *type = read();
  if (type->isSized)
    return type;
  if (type->isAggregate())
    fail(start, "'{}' has no size: it is opaque, contains itself, or is not defined above",
         toString(type));
  fail(start, "expected the type of a value, found '{}'", toString(type));
}

const Type *TypeReader::readParameter() {
  return lexer.accept(Keyword::Metadata) ? types.metadata : readMember();
}

const Type *TypeReader::readMember() {
  SourceLocation start = lexer.location();
  const Type *type = read();
  if (!isValueType(type))
    fail(start, "expected the type of a value, found '{}'", toString(type));
  return type;
}

void TypeReader::checkResult(const Type *type, SourceLocation where) {
  if (!type->isVoid() && !isValueType(type))
    fail(where, "a function cannot return '{}'", toString(type));
}

void TypeReader::skipAddressSpace() {
  if (!lexer.is(Keyword::AddressSpace))
    return;
  SourceLocation start = lexer.location();
  lexer.advance();
  lexer.expect('(');
  if (lexer.takeCount("an address space") != 0) {
    lexer.seek(start);
    lexer.refuseIfUnsupported();
  }
  lexer.expect(')');
}

const Type *TypeReader::readBase() {
  if (lexer.is(TokenKind::IntegerType))
    return readInteger();
  if (lexer.token.isBetween(Keyword::Void, Keyword::Ptr))
    return readKeyword();
  if (lexer.is(TokenKind::LocalName))
    return readNamed();
  if (lexer.is('{') || (lexer.is('<') && lexer.nextCharacter() == '{'))
    return readStruct();
  if (lexer.is('[') || lexer.is('<'))
    return readSequence();
  lexer.failExpecting("a type");
}

const Type *TypeReader::readKeyword() {
  static constexpr const Type *const TypeTable::*InKeywordOrder[] = {
      &TypeTable::voidType,   &TypeTable::label,   &TypeTable::metadata, &TypeTable::floatType,
      &TypeTable::doubleType, &TypeTable::x86Fp80, &TypeTable::ppcFp128, &TypeTable::half,
      &TypeTable::fp128,      &TypeTable::pointer};
  auto index = static_cast<unsigned>(lexer.token.keyword) - static_cast<unsigned>(Keyword::Void);
  if ((types.*InKeywordOrder[index])->isSoftFloat() && types.word != types.i64)
    lexer.refuseIfUnsupported();
  lexer.advance();
  return types.*InKeywordOrder[index];
}

const Type *TypeReader::readInteger() {
  constexpr std::size_t LongestSpelling = 10; // Any longer, and the number may have wrapped.
  std::uint64_t bits = lexer.token.number;
  if (bits == 0 || bits > MaxIntegerBits || lexer.token.text.size() > LongestSpelling)
    fail(lexer.location(), "an integer type has from 1 to {} bits", MaxIntegerBits);
  lexer.advance();
  if (bits >= integers.size())
    integers.resize(bits + 1);
  if (!integers[bits])
    integers[bits] = types.integer(static_cast<unsigned>(bits));
  return integers[bits];
}

const Type *TypeReader::readNamed() {
  Named &named = names[lexer.token];
  if (!named.type) {
    named.type = types.declare(lexer.token.name(module.arena));
    earlyUses.push_back(lexer.token);
  }
  lexer.advance();
  return named.type;
}

const Type *TypeReader::readSequence() {
  Lexer::Nesting nesting(lexer);
  SourceLocation start = lexer.location();
  bool isVector = lexer.is('<');
  lexer.advance();
  std::uint64_t count = lexer.takeCount("a number of elements");
  lexer.expect(Keyword::Times);
  const Type *element = readMember();
  lexer.expect(isVector ? '>' : ']');
  if (!isVector)
    return types.array(element, count, start);
  if (!element->isScalar())
    fail(start, "a vector holds numbers or pointers, not '{}'", toString(element));
  return types.vector(element, count, start);
}

std::vector<const Type *> TypeReader::readFields(bool isPacked) {
  Lexer::Nesting nesting(lexer);
  std::vector<const Type *> fields;
  lexer.expect('{');
  lexer.readList('}', [&] { fields.push_back(readMember()); });
  if (isPacked)
    lexer.expect('>');
  return fields;
}

const Type *TypeReader::readStruct() {
  SourceLocation start = lexer.location();
  bool isPacked = lexer.accept('<');
  return types.structure(readFields(isPacked), isPacked, start);
}

const Type *TypeReader::readFunction(const Type *result, SourceLocation start) {
  Lexer::Nesting nesting(lexer);
  checkResult(result, start);
  std::vector<const Type *> parameters;
  bool isVariadic = false;
  lexer.expect('(');
  lexer.readList(')', [&] {
    if (isVariadic)
      fail(lexer.location(), "no parameter can follow '...'");
    isVariadic = lexer.accept(TokenKind::Ellipsis);
    if (!isVariadic)
      parameters.push_back(readParameter());
  });
  return types.function(result, parameters, isVariadic, start);
}

void TypeReader::readDefinition() {
  Token name = lexer.take(TokenKind::LocalName, "the name of a type");
  lexer.expect('=');
  lexer.expect(Keyword::Type);
  Named named = names[name];
  if (named.isDefined)
    fail(name.location, "the type %{} is defined twice", name.name(module.arena));

  bool isPacked = lexer.is('<') && lexer.nextCharacter() == '{' && lexer.accept('<');
  if (lexer.is('{') || lexer.is(Keyword::Opaque)) {
    const Type *type = named.type ? named.type : types.declare(name.name(module.arena));
    names[name] = {type, true};
    if (!lexer.accept(Keyword::Opaque))
      types.define(type, readFields(isPacked), isPacked, name.location);
    return;
  }

  // A name for anything but a struct is just an abbreviation.
  const Type *type = read();
  if (names[name].type)
    fail(name.location, "%{} is not a struct, so it must be defined before it is used",
         name.name(module.arena));
  const Type *innermost = type;
  while (innermost->isArray())
    innermost = innermost->element;
  // Abbreviations inside literal structs could double the length of a type's spelling on each line.
  if (!type->isSized || (innermost->isStruct() && innermost->name.empty()))
    fail(name.location,
         "%{} must name a struct, a scalar, a vector, or an array of scalars or named structs",
         name.name(module.arena));
  names[name] = {type, true};
}

void TypeReader::finish() {
  for (const Token &name : earlyUses)
    if (!names[name].isDefined)
      fail(name.location, "the type %{} is never defined", name.name(module.arena));
  earlyUses.clear();
}

} // namespace dagwood::ir
