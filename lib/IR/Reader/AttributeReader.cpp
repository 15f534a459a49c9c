/// \file
/// The grammar of attributes.
#include "AttributeReader.h"

#include <algorithm>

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

/// The flag of \p signature that stands for the attribute \p name, or null.
bool *flagFor(Signature &signature, std::string_view name) {
  return name == "returns_twice" ? &signature.returnsTwice
         : name == "noreturn"    ? &signature.isNoReturn
         : name == "cold"        ? &signature.isCold
                                 : nullptr;
}

} // namespace

Attribute AttributeReader::readAttribute() {
  Attribute attribute{lexer.token.text, {}, lexer.location(), lexer.is(TokenKind::String)};
  if (lexer.token.text.ends_with("cc") || lexer.token.text.starts_with("cc"))
    lexer.refuseIfUnsupported();
  lexer.advance();
  if (lexer.is('(')) {
    SourceLocation start = lexer.location();
    lexer.skipBrackets();
    std::string_view bracketed = lexer.textSince(start);
    attribute.value = bracketed.substr(1, bracketed.find(')') - 1);
  }
  if (lexer.accept('='))
    attribute.value = lexer.is(TokenKind::Integer)
                          ? lexer.take(TokenKind::Integer, "a value").text
                          : lexer.take(TokenKind::String, "a value").bytes(arena);
  return attribute;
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
  } else if (token.keyword >= Keyword::NoUndef || lexer.is(Keyword::CConvention)) {
    lexer.advance();
  } else if (Attribute other = readAttribute(); vocabulary.keeps(other)) {
    fail(other.location, "'{}' is not supported on a parameter or a result", other.name);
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
  else if (lexer.accept(std::string_view("x86_64_sysvcc")))
    signature.convention = CallingConvention::C;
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

/// Adds \p attributes to \p list, but for those that have a flag in \p signature.
void AttributeReader::add(std::span<const Attribute> attributes, AttributeList &list,
                          Signature *signature) {
  auto hasFlag = [&](const Attribute &each) { return signature && flagFor(*signature, each.name); };
  if (std::ranges::none_of(attributes, hasFlag))
    return list.append(arena, attributes);
  for (const Attribute &each : attributes) {
    if (hasFlag(each))
      *flagFor(*signature, each.name) = true;
    else
      list.append(arena, {&each, 1});
  }
}

bool AttributeReader::acceptAttributeOrGroup(AttributeList &list, Signature *signature,
                                             bool mayStartLine) {
  if (lexer.is(TokenKind::HashName) && lexer.token.isNumbered) {
    groupUses.push_back({lexer.token.number, &list, signature});
    lexer.advance();
    return true;
  }
  bool isWord = lexer.is(TokenKind::Word) && lexer.is(Keyword::None);
  if (isWord ? !mayStartLine && lexer.startsLine() : !lexer.is(TokenKind::String))
    return false;
  if (Attribute attribute = readAttribute(); vocabulary.keeps(attribute))
    add({&arena.make<Attribute>(attribute), 1}, list, signature);
  return true;
}

// Only a body's brace marks where attributes end. Without one, a new line starts something else.
bool AttributeReader::acceptForFunction(Function &function) {
  return acceptAttributeOrGroup(function.signature.attributes, &function.signature,
                                !function.global.isDeclaration());
}

void AttributeReader::readForCall(Instruction &call) {
  calls.push_back(&call);
  while (acceptAttributeOrGroup(call.signature->attributes, call.signature, false))
    continue;
}

void AttributeReader::readForVariable(Global &variable) {
  while (acceptAttributeOrGroup(variable.attributes, nullptr, false))
    continue;
}

void AttributeReader::readGroup() {
  lexer.expect(Keyword::Attributes);
  if (!lexer.token.isNumbered)
    lexer.failExpecting("the number of a group, such as #0");
  Token name = lexer.take(TokenKind::HashName, "the number of a group, such as #0");
  lexer.expect('=');
  lexer.expect('{');
  std::vector<Attribute> kept(groups[name].begin(), groups[name].end());
  while (lexer.is(TokenKind::Word) || lexer.is(TokenKind::String))
    if (Attribute attribute = readAttribute(); vocabulary.keeps(attribute))
      kept.push_back(attribute);
  lexer.expect('}');
  groups[name] = arena.copy<Attribute>(kept);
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
    add(groups[use.group], *use.list, use.signature);
  for (Instruction *call : calls)
    inheritFromCallee(*call);
  groupUses.clear();
  calls.clear();
}

} // namespace dagwood::ir
