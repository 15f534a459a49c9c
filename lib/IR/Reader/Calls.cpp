/// \file
/// The syntax of `call`.
#include "BodyReader.h"

namespace dagwood::ir {
namespace {

Value *readCallee(BodyReader &body) {
  if (body.lexer.is(Keyword::Asm))
    return readInlineAsm(body.lexer, body.reader.module);
  return body.readValue(body.types.pointer);
}

[[noreturn]] void refuseMetadata(const BodyReader &body) {
  const Global *callee = body.operands[0]->as<Global>();
  std::string_view name = callee ? callee->name : "this call";
  std::string_view cause = "it takes metadata, which no machine can pass";
  if (name.find("_register") != std::string_view::npos)
    cause = "it comes from a global register variable; use inline assembly to reach the register";
  else if (name.starts_with("llvm.type.") || name.starts_with("llvm.public.type."))
    cause = "compile without -fsanitize=cfi and -fwhole-program-vtables";
  fail(body.lexer.location(), "'{}' is not supported: {}", name, cause);
}

void readArgument(BodyReader &body) {
  if (body.lexer.is(Keyword::Metadata))
    refuseMetadata(body);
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
  std::span parameters = body.arena.makeArray<const Type *>(count);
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
    fail(body.lexer.location(), "operand bundles are not supported, except on 'llvm.assume'; in C "
                                "they come from -fsanitize=kcfi, so compile without that");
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

  if (acceptStrictOperation(body, call, written))
    return;
  body.sawFloatControl |= lexer.token.text.ends_with("mxcsr");
  body.operands.push_back(readCallee(body));
  body.argumentAttributes.clear();
  lexer.expect('(');
  lexer.readList(')', [&] {
    // A variadic function's `musttail` call passes on the variable arguments, and says so.
    if (!call.has(Flag::MustTail) || !lexer.accept(TokenKind::Ellipsis))
      readArgument(body);
  });

  signature.type = functionTypeOf(body, call, written);
  signature.parameters = body.arena.copy<ParameterAttributes>(body.argumentAttributes);
  call.signature = &body.arena.make<Signature>(signature);
  call.type = signature.type->result();
  body.reader.attributes.readForCall(call);
  skipBundles(body);
}

} // namespace dagwood::ir
