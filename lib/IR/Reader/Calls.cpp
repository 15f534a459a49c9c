/// \file
/// The syntax of `call`.
#include "BodyReader.h"
#include "InlineAsm.h" // ch16

namespace dagwood::ir {
namespace {

Value *readCallee(BodyReader &body) {
  if (body.lexer.is(Keyword::Asm))                        // ch16
    return readInlineAsm(body.lexer, body.reader.module); // ch16
  return body.readValue(body.types.pointer);
}

void readArgument(BodyReader &body) {
  if (body.lexer.is(Keyword::Metadata)) {
    const Global *callee = body.operands[0]->as<Global>();
    fail(body.lexer.location(), "{} is not supported, because it takes metadata",
         callee ? fmt::format("'{}'", callee->name) : "this call");
  }
  const Type *type = body.reader.types.readSized();
  body.argumentAttributes.push_back(body.reader.attributes.readParameter());
  body.addOperand(type);
}

/// The type of the function that \p call calls, given what it has \p written before the callee.
const Type *functionTypeOf(BodyReader &body, const Instruction &call, const Type *written) {
  std::size_t count = body.argumentAttributes.size();
  if (written->isFunction()) {
    if (count < written->count || (count > written->count && !written->isVariadic))
      fail(call.location, "this call has {} arguments, but '{}' takes {}", count, toString(written),
           written->count);
    return written;
  }
  TypeReader::checkResult(written, call.location);
  std::vector<const Type *> parameters(count);
  for (std::size_t index = 0; index < count; ++index)
    parameters[index] = body.operands[index + 1]->type;
  return body.types.function(written, parameters);
}

/// Operand bundles on `llvm.assume` are hints. Any others change what the call means.
void skipBundles(BodyReader &body) {
  if (!body.lexer.is('['))
    return;
  const Global *callee = body.operands[0]->as<Global>();
  if (!callee || callee->name != "llvm.assume")
    fail(body.lexer.location(), "operand bundles are not supported, except on 'llvm.assume'");
  body.lexer.skipBrackets();
}

void skipAnnotation(Lexer &lexer) {
  lexer.advance();
  lexer.skipBrackets();
  while (lexer.token.isNumbered && lexer.accept(TokenKind::HashName))
    continue;
}

} // namespace

void readCall(BodyReader &body, Instruction &call) {
  Lexer &lexer = body.lexer;
  Signature signature;
  const Type *written = body.reader.attributes.readResult(signature);
  if (lexer.is(TokenKind::GlobalName) && isAnnotation(lexer.token.text))
    return skipAnnotation(lexer);

  body.operands.push_back(readCallee(body));
  body.argumentAttributes.clear();
  lexer.expect('(');
  lexer.readList(')', [&] { readArgument(body); });

  signature.type = functionTypeOf(body, call, written);
  signature.parameters = body.arena.copy<ParameterAttributes>(body.argumentAttributes);
  call.signature = &body.arena.make<Signature>(signature);
  call.type = signature.type->result();
  body.reader.attributes.readForCall(call);
  skipBundles(body);
}

} // namespace dagwood::ir
