/// \file
/// The syntax of each opcode, and the table that finds it.
///
/// These functions check only what they need in order to work out the result's type. The rest is
/// left to the verifier.
#include "../TypeRules.h"
#include "BodyReader.h"

#include <array>

namespace dagwood::ir {
namespace {

void readNothing(BodyReader &, Instruction &) {}

void readReturn(BodyReader &body, Instruction &) {
  // "ret void ()* @f" returns a pointer, so the whole type is read before looking for "void".
  SourceLocation start = body.lexer.location();
  const Type *type = body.reader.types.read();
  if (type->isSized)
    body.addOperand(type);
  else if (!type->isVoid())
    fail(start, "a function cannot return '{}'", toString(type));
}

void readBranch(BodyReader &body, Instruction &branch) {
  if (!body.lexer.is(Keyword::Label)) {
    branch.opcode = Opcode::CondBr;
    body.addTypedOperand();
    body.lexer.expect(',');
    body.addLabel();
    body.lexer.expect(',');
  }
  body.addLabel();
}

void readSwitch(BodyReader &body, Instruction &) {
  auto readPair = [&] {
    body.addTypedOperand();
    body.lexer.expect(',');
    body.addLabel();
  };
  readPair();
  body.lexer.expect('[');
  while (!body.lexer.accept(']'))
    readPair();
}

void readIndirectBranch(BodyReader &body, Instruction &) {
  body.addTypedOperand();
  body.lexer.expect(',');
  body.lexer.expect('[');
  body.lexer.readList(']', [&] { body.addLabel(); });
}

void readUnary(BodyReader &body, Instruction &instruction) {
  instruction.type = body.addTypedOperand()->type;
}

void readBinary(BodyReader &body, Instruction &instruction) {
  readUnary(body, instruction);
  body.lexer.expect(',');
  body.addOperand(instruction.type);
}

void readCast(BodyReader &body, Instruction &cast) {
  body.addTypedOperand();
  body.lexer.expect(Keyword::To);
  cast.type = body.reader.types.readSized();
}

void readComparison(BodyReader &body, Instruction &comparison) {
  comparison.predicate = readPredicate(body.lexer, comparison.opcode);
  readBinary(body, comparison);
  comparison.type = withLanesOf(body.types, body.types.i1, body.operands);
}

void readSelect(BodyReader &body, Instruction &select) {
  body.addTypedOperands(3);
  select.type = body.operands[1]->type;
}

void readPhi(BodyReader &body, Instruction &phi) {
  Lexer &lexer = body.lexer;
  phi.type = body.reader.types.readSized();
  if (!lexer.is('[')) // In a block without predecessors.
    return;
  do {
    lexer.expect('[');
    SourceLocation start = lexer.location();
    Value *value = body.readValue(phi.type);
    std::string_view valueText = lexer.textSince(start);
    lexer.expect(',');
    Token name = lexer.take(TokenKind::LocalName, "the name of a block");
    Block &block = body.scope.useBlock(name);
    if (body.scope.addIncoming(phi.location, name, valueText)) {
      body.operands.push_back(value);
      body.blocks.push_back(&block);
    }
    lexer.expect(']');
  } while (lexer.acceptListComma());
}

void readAlloca(BodyReader &body, Instruction &slot) {
  Lexer &lexer = body.lexer;
  slot.type = body.types.pointer;
  slot.sourceType = body.reader.types.readSized();
  slot.alignment = slot.sourceType->preferredAlignment;
  while (lexer.acceptListComma()) {
    if (lexer.accept(Keyword::Align))
      slot.alignment = lexer.takeAlignment();
    else if (lexer.is(Keyword::AddressSpace))
      body.reader.types.skipAddressSpace();
    else
      body.addTypedOperand();
  }
  if (body.operands.empty())
    body.operands.push_back(makeInteger(body.arena, body.types.i32, 1));
}

void readLoad(BodyReader &body, Instruction &load) {
  bool isAtomic = acceptAtomic(body, load);
  load.type = body.reader.types.readSized();
  body.lexer.expect(',');
  body.addTypedOperand();
  if (isAtomic)
    readOrdering(body, load);
  body.readAlignment(load, load.type->alignment);
}

void readStore(BodyReader &body, Instruction &store) {
  bool isAtomic = acceptAtomic(body, store);
  body.addTypedOperands(2);
  if (isAtomic)
    readOrdering(body, store);
  body.readAlignment(store, body.operands[0]->type->alignment);
}

void readAddress(BodyReader &body, Instruction &address) {
  address.flags &= static_cast<std::uint16_t>(Flag::InBounds);
  address.sourceType = body.reader.types.readSized();
  body.lexer.expect(',');
  do
    body.addTypedOperand();
  while (body.lexer.acceptListComma());
  address.type = withLanesOf(body.types, body.types.pointer, body.operands);
}

void readVariadicArgument(BodyReader &body, Instruction &argument) {
  body.addTypedOperand();
  body.lexer.expect(',');
  argument.type = body.reader.types.readSized();
}

/// Reads the path into the first operand, and returns the type that it leads to.
const Type *readIndices(BodyReader &body, Instruction &instruction) {
  const Type *type = body.operands[0]->type;
  std::uint32_t *indices = body.arena.allocate<std::uint32_t>(type->depth);
  instruction.indexList = indices;
  body.lexer.expect(',');
  do {
    SourceLocation where = body.lexer.location();
    std::uint64_t index = body.lexer.takeCount("an index");
    if (!type->isAggregate() || index >= type->count || index > UINT32_MAX)
      fail(where, "'{}' has no member {}", toString(type), index);
    indices[instruction.indexCount++] = static_cast<std::uint32_t>(index);
    type = type->member(index);
  } while (body.lexer.acceptListComma());
  return type;
}

void readExtractValue(BodyReader &body, Instruction &extract) {
  body.addTypedOperand();
  extract.type = readIndices(body, extract);
}

void readInsertValue(BodyReader &body, Instruction &insert) {
  body.addTypedOperands(2);
  readIndices(body, insert);
  insert.type = body.operands[0]->type;
}

/// The syntax of the opcodes from `first` to `last`.
struct SyntaxRow {
  Syntax *syntax;
  Opcode first;
  Opcode last = first;
};

constexpr SyntaxRow SyntaxRows[] = {
    {readReturn, Opcode::Ret},
    {readBranch, Opcode::Br},
    {readSwitch, Opcode::Switch},
    {readIndirectBranch, Opcode::IndirectBr},
    {readNothing, Opcode::Unreachable},
    {readBinary, Opcode::Add, Opcode::FRem},
    {readCast, Opcode::Trunc, Opcode::BitCast},
    {readUnary, Opcode::FNeg, Opcode::Freeze},
    {readComparison, Opcode::ICmp, Opcode::FCmp},
    {readSelect, Opcode::Select},
    {readPhi, Opcode::Phi},
    {readAlloca, Opcode::Alloca},
    {readLoad, Opcode::Load},
    {readStore, Opcode::Store},
    {readAddress, Opcode::GetElementPtr},
    {readCall, Opcode::Call},
    {readVariadicArgument, Opcode::VaArg},
    {readExtractValue, Opcode::ExtractValue},
    {readInsertValue, Opcode::InsertValue},
    {readExtractElement, Opcode::ExtractElement}, // ch16
    {readInsertElement, Opcode::InsertElement},   // ch16
    {readShuffle, Opcode::ShuffleVector},         // ch16
    {readOrdering, Opcode::Fence},                // ch16
    {readCompareExchange, Opcode::CmpXchg},       // ch16
    {readAtomicUpdate, Opcode::AtomicRmw},        // ch16
    {readLandingPad, Opcode::LandingPad},         // ch20
    {readResume, Opcode::Resume},                 // ch20
};

constexpr auto SyntaxByOpcode = [] {
  std::array<Syntax *, OpcodeCount> table{};
  for (const SyntaxRow &row : SyntaxRows)
    for (auto index = static_cast<unsigned>(row.first); index <= static_cast<unsigned>(row.last);
         ++index)
      table[index] = row.syntax;
  return table;
}();

} // namespace

Syntax *syntaxOf(Opcode opcode) { return SyntaxByOpcode[static_cast<unsigned>(opcode)]; }

} // namespace dagwood::ir
