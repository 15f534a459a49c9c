/// \file
/// Reads the callee of a call to inline assembly. The template and constraints stay as text.
#include "BodyReader.h"
#include "dagwood/IR/Builder.h"

namespace dagwood::ir {

Value *readInlineAsm(Lexer &lexer, Module &module) {
  auto &assembly = module.arena.make<InlineAsm>(module.types.pointer);
  lexer.expect(Keyword::Asm);
  assembly.hasSideEffects = lexer.accept(std::string_view("sideeffect"));
  assembly.alignsStack = lexer.accept(std::string_view("alignstack"));
  assembly.text = lexer.take(TokenKind::String, "the assembly, in quotes").bytes(module.arena);
  lexer.expect(',');
  assembly.constraints =
      lexer.take(TokenKind::String, "the constraints, in quotes").bytes(module.arena);
  return &assembly;
}

void readAsmLabels(BodyReader &body, const Instruction &call) {
  if (body.operands.empty() || !body.operands[0]->is<InlineAsm>())
    fail(call.location, "'callbr' must call inline assembly");
  body.lexer.expect(Keyword::To);
  body.addLabel();
  body.lexer.expect('[');
  body.lexer.readList(']', [&] { body.addLabel(); });
}

// The statement's labels lie within it, and each sets a number. So no later pass has to know of a
// branch that it cannot see into.
void finishAsmGoto(Function &function, Instruction &instruction) {
  if (!instruction.is(Opcode::Call) || instruction.blocks.empty() ||
      !instruction.callee()->is<InlineAsm>())
    return;
  std::span<Block *> labels = std::exchange(instruction.blocks, {});
  Builder builder(function);
  builder.moveBefore(instruction);
  builder.moveToEnd(*instruction.parent);
  const Type *number = builder.types.i32;
  Value *count = builder.integer(number, labels.size() - 1);
  std::vector<Value *> operands = {builder.callIntrinsic("asm.label", number, {&count, 1}, {})};
  while (operands.size() < labels.size())
    operands.push_back(builder.integer(number, operands.size()));
  builder.create(Opcode::Switch, builder.types.voidType, operands, labels);
}

} // namespace dagwood::ir
