/// \file
/// The grammar of constant expressions, such as `getelementptr (i8, ptr @table, i32 4)`.
#include "../TypeRules.h"
#include "ConstantReader.h"

namespace dagwood::ir {
namespace {

/// The number of operands that \p opcode takes in an expression, or 0 if it cannot be in one.
std::size_t leastOperandCount(Opcode opcode) {
  if (isCast(opcode) || opcode == Opcode::GetElementPtr)
    return 1;
  if (isBinary(opcode) || opcode == Opcode::ICmp || opcode == Opcode::FCmp)
    return 2;
  return opcode == Opcode::Select ? 3 : 0;
}

/// Gives \p expression its type, unless it is a cast and so states one, and checks it.
void checkTypes(ConstantExpression &expression, TypeTable &types, SourceLocation where) {
  auto operationOfType = [&](const Type *type) {
    return Operation{expression.opcode, expression.type = type, expression.operands, where};
  };
  if (isCast(expression.opcode))
    operationOfType(expression.type).checkCast();
  else if (isBinary(expression.opcode))
    operationOfType(expression.operands[0]->type).checkBinary();
  else if (expression.opcode == Opcode::Select)
    operationOfType(expression.operands[1]->type).checkSelect();
  else if (expression.opcode == Opcode::GetElementPtr)
    operationOfType(withLanesOf(types, types.pointer, expression.operands))
        .checkAddress(expression.sourceType);
  else
    operationOfType(withLanesOf(types, types.i1, expression.operands))
        .checkComparison(expression.predicate);
}

} // namespace

Value *ConstantReader::readExpression(Opcode opcode) {
  Lexer::Nesting nesting(lexer);
  SourceLocation start = lexer.location();
  std::size_t operandCount = leastOperandCount(opcode);
  if (operandCount == 0)
    lexer.failExpecting("a value");
  lexer.advance();

  auto &expression = arena.make<ConstantExpression>(module.types.voidType);
  expression.opcode = opcode;
  readFlags(lexer);
  if (opcode == Opcode::ICmp || opcode == Opcode::FCmp)
    expression.predicate = readPredicate(lexer, opcode);
  if (!lexer.accept('('))
    fail(start, "an instruction cannot be an operand: give it a name on a line of its own");
  bool isAddress = opcode == Opcode::GetElementPtr;
  if (isAddress) {
    expression.sourceType = types.readSized();
    lexer.expect(',');
  }

  std::vector<Value *> operands{readTyped()};
  while (operands.size() < operandCount || (isAddress && lexer.is(','))) {
    lexer.expect(',');
    lexer.accept(Keyword::InRange);
    operands.push_back(readTyped());
  }
  if (isCast(opcode)) {
    lexer.expect(Keyword::To);
    expression.type = types.readSized();
  }
  lexer.expect(')');

  expression.operands = arena.copy<Value *>(operands);
  checkTypes(expression, module.types, start);
  return finishExpression(arena, expression);
}

} // namespace dagwood::ir
