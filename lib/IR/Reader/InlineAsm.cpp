/// \file
/// Reads the callee of a call to inline assembly. The template and constraints stay as text.
#include "BodyReader.h"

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

} // namespace dagwood::ir
