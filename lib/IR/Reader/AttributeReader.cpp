/// \file
/// The grammar of attributes.
#include "AttributeReader.h"

namespace dagwood::ir {
namespace {

void inherit(ParameterAttributes &attributes, const ParameterAttributes &declared) {
  if (!attributes.isSignExtended && !attributes.isZeroExtended) {
    attributes.isSignExtended = declared.isSignExtended;
    attributes.isZeroExtended = declared.isZeroExtended;
  }
  attributes.isInRegister |= declared.isInRegister;
  attributes.isByValue |= declared.isByValue;
  attributes.isStructReturn |= declared.isStructReturn;
  if (attributes.alignment == 0)
    attributes.alignment = declared.alignment;
  if (!attributes.pointee)
    attributes.pointee = declared.pointee;
}

} // namespace

/// Returns the value after an `=`, if there is one.
std::string_view AttributeReader::skipAttribute() {
  if (lexer.is(TokenKind::Word) && lexer.token.keyword < Keyword::NoUndef)
    lexer.refuseIfUnsupported();
  lexer.advance();
  if (lexer.is('('))
    lexer.skipBrackets();
  if (!lexer.accept('='))
    return {};
  return lexer
      .take(lexer.is(TokenKind::Integer) ? TokenKind::Integer : TokenKind::String, "a value")
      .text;
}

const Type *AttributeReader::readTypeArgument() {
  lexer.advance();
  lexer.expect('(');
  const Type *type = types.read();
  lexer.expect(')');
  return type;
}

bool AttributeReader::acceptParameterAttribute(ParameterAttributes &attributes) {
  const Token &token = lexer.token;
  if (!lexer.is(TokenKind::String) && (!lexer.is(TokenKind::Word) || token.opcode() ||
                                       token.isBetween(Keyword::Void, Keyword::Asm)))
    return false;

  if (lexer.accept(Keyword::SignExtend)) {
    attributes.isSignExtended = true;
  } else if (lexer.accept(Keyword::ZeroExtend)) {
    attributes.isZeroExtended = true;
  } else if (lexer.accept(Keyword::InRegister)) {
    attributes.isInRegister = true;
  } else if (lexer.is(Keyword::Align) && lexer.nextCharacter() != '(') {
    lexer.advance();
    attributes.alignment = lexer.takeAlignment();
  } else if (lexer.accept(Keyword::Align)) {
    lexer.expect('(');
    attributes.alignment = lexer.takeAlignment();
    lexer.expect(')');
  } else if (token.isBetween(Keyword::ByValue, Keyword::ElementType)) {
    attributes.isByValue |= lexer.is(Keyword::ByValue);
    attributes.isStructReturn |= lexer.is(Keyword::StructReturn);
    attributes.pointee = readTypeArgument();
  } else {
    skipAttribute();
  }
  return true;
}

ParameterAttributes AttributeReader::readParameter() {
  ParameterAttributes attributes;
  while (acceptParameterAttribute(attributes))
    continue;
  if (!attributes.isByValue)
    attributes.alignment = 0;
  return attributes;
}

const Type *AttributeReader::readResult(Signature &signature) {
  if (lexer.accept(Keyword::FastConvention))
    signature.convention = CallingConvention::Fast;
  else if (lexer.accept(Keyword::ColdConvention))
    signature.convention = CallingConvention::Cold;
  else if (lexer.accept(Keyword::StandardCallConvention))
    signature.convention = CallingConvention::StandardCall;

  // A word just before the function's name is a mistaken type, such as "int", and not a hint.
  while (lexer.nextCharacter() != '@' && !lexer.is(Keyword::AddressSpace) &&
         acceptParameterAttribute(signature.result))
    continue;
  signature.result.alignment = 0;
  types.skipAddressSpace();
  return types.read();
}

void AttributeReader::readTrait(Traits &traits) {
  SourceLocation start = lexer.location();
  std::string_view name = lexer.token.text;
  bool isString = lexer.is(TokenKind::String);
  std::string_view value = skipAttribute();
  if (isString && value != "false") {
    SourceLocation resume = lexer.location();
    lexer.seek(start);
    lexer.refuseIfUnsupported();
    lexer.seek(resume);
  }
  traits.returnsTwice |= name == "returns_twice";
  traits.isNoReturn |= name == "noreturn";
  traits.isCold |= name == "cold";
  traits.needsUnwindTable |= name == "uwtable";
  traits.optimizesForSize |= name == "optsize" || name == "minsize";
  traits.forbidsJumpTables |= name == "no-jump-tables" && value == "true";
  traits.realignsStack |= name == "stackrealign" || name == "alignstack";
}

void AttributeReader::Traits::applyTo(Signature &signature, Function *function) const {
  signature.returnsTwice |= returnsTwice;
  signature.isNoReturn |= isNoReturn;
  signature.isCold |= isCold;
  if (!function)
    return;
  function->needsUnwindTable |= needsUnwindTable;
  function->optimizesForSize |= optimizesForSize;
  function->allowsJumpTables &= !forbidsJumpTables;
  function->realignsStack |= realignsStack;
}

bool AttributeReader::acceptTraitOrGroup(Signature &signature, Function *function) {
  if (lexer.is(TokenKind::HashName) && lexer.token.isNumbered) {
    groupUses.push_back({lexer.token.number, &signature, function});
    lexer.advance();
    return true;
  }
  bool isWord = lexer.is(TokenKind::Word) && lexer.is(Keyword::None);
  if (!isWord && !lexer.is(TokenKind::String))
    return false;
  // Only a body's brace marks where attributes end. Without one, a new line starts something else.
  if (isWord && (!function || function->global.isDeclaration()) && lexer.startsLine())
    return false;
  Traits traits{};
  readTrait(traits);
  traits.applyTo(signature, function);
  return true;
}

bool AttributeReader::acceptForFunction(Function &function) {
  return acceptTraitOrGroup(function.signature, &function);
}

void AttributeReader::readForCall(Instruction &call) {
  calls.push_back(&call);
  while (acceptTraitOrGroup(*call.signature, nullptr))
    continue;
}

void AttributeReader::readGroup() {
  lexer.expect(Keyword::Attributes);
  if (!lexer.token.isNumbered)
    lexer.failExpecting("the number of a group, such as #0");
  Traits &traits = groups[lexer.take(TokenKind::HashName, "the number of a group, such as #0")];
  lexer.expect('=');
  lexer.expect('{');
  while (lexer.is(TokenKind::Word) || lexer.is(TokenKind::String))
    readTrait(traits);
  lexer.expect('}');
}

void AttributeReader::inheritFromCallee(Instruction &call) {
  Global *callee = call.callee()->as<Global>();
  if (!callee)
    return;
  Signature &signature = *call.signature;
  // The language lets an intrinsic go undeclared.
  if (!callee->valueType && callee->name.starts_with("llvm.") && !signature.type->isVariadic)
    globals.addFunction(*callee, signature);
  if (!callee->function)
    return;

  const Signature &declared = callee->function->signature;
  signature.returnsTwice |= declared.returnsTwice;
  signature.isNoReturn |= declared.isNoReturn;
  signature.isCold |= declared.isCold;
  if (declared.type != signature.type)
    return;
  inherit(signature.result, declared.result);
  for (std::size_t index = 0; index < declared.parameters.size(); ++index)
    inherit(signature.parameters[index], declared.parameters[index]);
}

void AttributeReader::finish() {
  for (const GroupUse &use : groupUses)
    groups[use.group].applyTo(*use.signature, use.function);
  for (Instruction *call : calls)
    inheritFromCallee(*call);
}

} // namespace dagwood::ir
