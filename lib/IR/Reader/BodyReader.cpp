/// \file
/// The frame around each instruction: labels, the result's name, flags and metadata.
#include "BodyReader.h"

#include "ExpandConstants.h"

namespace dagwood::ir {
namespace {

template <class... Flags>
constexpr std::uint16_t setOf(Flags... flags) {
  return (static_cast<std::uint16_t>(flags) | ... | 0);
}

std::uint16_t allowedFlags(Opcode opcode) {
  switch (opcode) {
  case Opcode::Add:
  case Opcode::Sub:
  case Opcode::Mul:
  case Opcode::Shl:
  case Opcode::Trunc:
    return setOf(Flag::NoSignedWrap, Flag::NoUnsignedWrap);
  case Opcode::UDiv:
  case Opcode::SDiv:
  case Opcode::LShr:
  case Opcode::AShr:
    return setOf(Flag::Exact);
  case Opcode::Or:
    return setOf(Flag::Disjoint);
  case Opcode::ZExt:
  case Opcode::UIToFP:
    return setOf(Flag::NonNegative);
  case Opcode::GetElementPtr:
    return setOf(Flag::InBounds, Flag::NoUnsignedWrap);
  case Opcode::Load:
  case Opcode::Store:
  case Opcode::AtomicRmw:
    return setOf(Flag::Volatile);
  case Opcode::CmpXchg:
    return setOf(Flag::Volatile, Flag::Weak);
  case Opcode::Call:
    return setOf(Flag::Tail, Flag::MustTail);
  default:
    return 0;
  }
}

} // namespace

void BodyReader::read(Function &function, std::span<const Token> argumentNames) {
  scope.begin();
  function.arguments = {arena.allocate<Argument>(argumentNames.size()), argumentNames.size()};
  for (const Token &name : argumentNames) {
    std::uint32_t id = function.valueCount++;
    Argument &argument =
        *std::construct_at(&function.arguments[id], function.signature.type->parameters()[id]);
    argument.id = id;
    scope.defineValue(name.kind == TokenKind::End ? scope.nextNumber(name.location) : name,
                      argument);
  }

  lexer.expect('{');
  do
    readBlock(function);
  while (!lexer.accept('}'));

  scope.finish();
  separateReturns(function);
  for (Instruction *user : usersOfExpressions)
    expandConstants(function, *user);
  usersOfExpressions.clear();
}

void BodyReader::readBlock(Function &function) {
  Block &block = scope.defineBlock(lexer.is(TokenKind::Label) ? lexer.token
                                                              : scope.nextNumber(lexer.location()));
  lexer.accept(TokenKind::Label);
  block.id = static_cast<std::uint32_t>(function.blocks.size());
  function.blocks.push_back(&block);

  while (!block.last || !block.last->isTerminator()) {
    if (lexer.is(TokenKind::Label) || lexer.is('}'))
      fail(lexer.location(), "the block %{} must end in a terminator, such as 'br' or 'ret'",
           block.name);
    if (lexer.is(TokenKind::HashName) && lexer.token.text.starts_with("dbg_")) {
      lexer.advance();
      lexer.skipBrackets();
    } else if (Instruction *instruction = readInstruction()) {
      instruction->id = function.valueCount++;
      block.insert(*instruction);
      function.hasMustTail |= instruction->has(Flag::MustTail);
      function.usesFloatControl |= std::exchange(sawFloatControl, false);
      finishAsmGoto(function, *instruction);
    }
  }
}

Opcode BodyReader::readOpcode(std::uint16_t &flags) {
  if (lexer.token.isBetween(Keyword::Tail, Keyword::NoTail)) {
    flags = lexer.is(Keyword::Tail)       ? setOf(Flag::Tail)
            : lexer.is(Keyword::MustTail) ? setOf(Flag::Tail, Flag::MustTail)
                                          : 0;
    lexer.advance();
  }
  std::optional<Opcode> opcode = lexer.token.opcode();
  if (!opcode)
    lexer.failExpecting("an instruction");
  if (!syntaxOf(*opcode))
    fail(lexer.location(), "'{}' is not supported", spelling(*opcode));
  lexer.advance();
  flags |= readFlags(lexer);
  return *opcode;
}

/// Returns null for a call that is dropped.
Instruction *BodyReader::readInstruction() {
  Token name = lexer.token;
  bool isNamed = lexer.accept(TokenKind::LocalName);
  if (isNamed)
    lexer.expect('=');
  std::uint16_t flags = 0;
  bool isAsmGoto = lexer.accept(std::string_view("callbr"));
  bool isInvoke = !isAsmGoto && lexer.accept(Keyword::Invoke);
  Opcode opcode = isAsmGoto || isInvoke ? Opcode::Call : readOpcode(flags);
  if ((flags & ~allowedFlags(opcode)) != 0)
    fail(name.location, "'{}' has a flag that belongs to another instruction", spelling(opcode));

  auto &instruction = arena.make<Instruction>(opcode, types.voidType);
  instruction.flags = flags;
  instruction.location = name.location;
  operands.clear();
  blocks.clear();
  syntaxOf(opcode)(*this, instruction);
  if (isAsmGoto)
    readAsmLabels(*this, instruction);
  if (isInvoke)
    readInvokeLabels(*this, instruction);
  instruction.operands = arena.copy<Value *>(operands);
  if (!blocks.empty())
    instruction.blocks = arena.copy<Block *>(blocks);

  bool isDropped = opcode == Opcode::Call && operands.empty();
  while (lexer.accept(',')) {
    if (isDropped)
      reader.metadata.readAttachment();
    else
      reader.metadata.readAttachment(instruction);
  }
  scope.noteUser(instruction);
  if (std::exchange(sawExpression, false))
    usersOfExpressions.push_back(&instruction);

  if (!instruction.type->isVoid())
    scope.defineValue(isNamed ? name : scope.nextNumber(name.location), instruction);
  else if (isNamed)
    fail(name.location, "this '{}' gives no value, so it cannot have a name", spelling(opcode));
  return isDropped ? nullptr : &instruction;
}

Value *BodyReader::readValue(const Type *type) {
  if (lexer.is(TokenKind::LocalName)) {
    Value *value = scope.useValue(lexer.token, type);
    lexer.advance();
    return value;
  }
  Value *constant = reader.constants.read(type);
  sawExpression |= needsExpansion(*constant);
  return constant;
}

void BodyReader::addTypedOperands(unsigned count) {
  addTypedOperand();
  while (--count != 0) {
    lexer.expect(',');
    addTypedOperand();
  }
}

void BodyReader::addLabel() {
  lexer.expect(Keyword::Label);
  blocks.push_back(&scope.useBlock(lexer.take(TokenKind::LocalName, "the name of a block")));
}

void BodyReader::readAlignment(Instruction &instruction, std::uint32_t fallback) {
  instruction.alignment = fallback;
  if (lexer.acceptListComma()) {
    lexer.expect(Keyword::Align);
    instruction.alignment = lexer.takeAlignment();
  }
}

} // namespace dagwood::ir
