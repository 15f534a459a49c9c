/// \file
/// Reads each constrained intrinsic as its plain operation.
///
/// They occur only in `strictfp` functions, in which the pass `expand` holds every operation in its
/// place. That is as strict as any of them can ask, so their arguments about rounding and
/// exceptions are not needed.
#include "BodyReader.h"

namespace dagwood::ir {
namespace {

constexpr std::string_view Prefix = "llvm.experimental.constrained.";

/// The enumerator from \p first to \p last that is spelled \p word.
template <class Enumeration>
std::optional<Enumeration> spelledAs(std::string_view word, Enumeration first, Enumeration last) {
  for (auto index = static_cast<unsigned>(first); index <= static_cast<unsigned>(last); ++index)
    if (spelling(static_cast<Enumeration>(index)) == word)
      return static_cast<Enumeration>(index);
  return std::nullopt;
}

/// Reads the arguments that are values into the operands, and returns the first that is metadata.
Token readArguments(BodyReader &body) {
  Lexer &lexer = body.lexer;
  std::vector<Token> notes;
  lexer.expect('(');
  lexer.readList(')', [&] {
    if (lexer.accept(Keyword::Metadata)) {
      lexer.expect('!');
      notes.push_back(lexer.take(TokenKind::String, "a string"));
    } else {
      const Type *type = body.reader.types.readSized();
      body.reader.attributes.readParameter();
      body.addOperand(type);
    }
  });
  return notes.empty() ? Token() : notes.front();
}

void becomeComparison(Instruction &call, const Token &predicate, bool isSignaling) {
  std::optional<Predicate> found = spelledAs(predicate.text, Predicate::FOeq, Predicate::FUne);
  if (!found)
    fail(call.location, "a constrained comparison needs a predicate, such as metadata !\"olt\"");
  call.opcode = Opcode::FCmp;
  call.predicate = *found;
  if (isSignaling)
    call.set(Flag::Signaling);
}

void becomePlainCall(BodyReader &body, Instruction &call, std::string_view name) {
  std::vector<const Type *> parameters;
  for (const Value *argument : body.operands)
    parameters.push_back(argument->type);
  const Type *type = body.types.function(call.type, parameters);
  Function &callee = body.reader.module.intrinsic(name, type, std::span(parameters).first(1));
  body.operands.insert(body.operands.begin(), &callee.global);
  call.signature = &body.arena.make<Signature>(callee.signature);
}

} // namespace

bool acceptStrictOperation(BodyReader &body, Instruction &call, const Type *result) {
  Lexer &lexer = body.lexer;
  if (!lexer.is(TokenKind::GlobalName) || !lexer.token.text.starts_with(Prefix))
    return false;
  std::string_view suffixed = lexer.token.text.substr(Prefix.size());
  std::string_view name = takeItem(suffixed, '.');
  lexer.advance();
  Token firstNote = readArguments(body);
  while (lexer.token.isNumbered ? lexer.accept(TokenKind::HashName)
                                : lexer.accept(std::string_view("strictfp")))
    continue;

  std::optional<Opcode> opcode = spelledAs(name, Opcode::FAdd, Opcode::FRem);
  opcode = opcode ? opcode : spelledAs(name, Opcode::FPTrunc, Opcode::SIToFP);
  bool isComparison = name == "fcmp" || name == "fcmps";
  std::size_t count = body.operands.size();
  if (!result->isSized || count == 0 ||
      ((opcode || isComparison) && count != (opcode && isCast(*opcode) ? 1 : 2)))
    fail(call.location, "'{}{}' cannot have this type", Prefix, name);

  call.type = result;
  call.flags = 0;
  if (opcode)
    call.opcode = *opcode;
  else if (isComparison)
    becomeComparison(call, firstNote, name == "fcmps");
  else
    becomePlainCall(body, call, name);
  return true;
}

} // namespace dagwood::ir
