/// \file
/// The outline of metadata, and the nodes that every chapter reads: branch weights and module
/// flags.
#include "MetadataReader.h"

namespace dagwood::ir {

NodeReference MetadataReader::readReference() {
  lexer.accept(Keyword::Distinct);
  NodeReference node{NodeReference::Unnumbered, lexer.location()};
  if (lexer.is(TokenKind::MetadataName) && lexer.token.isNumbered) {
    node.number = static_cast<std::uint32_t>(lexer.token.number);
    lexer.advance();
    return node;
  }
  bool isTuple = lexer.accept('!');
  if (!isTuple)
    lexer.take(TokenKind::MetadataName, "a metadata node");
  if (!lexer.is(isTuple ? '{' : '('))
    lexer.failExpecting("the contents of a metadata node");
  lexer.skipBrackets();
  return node;
}

void MetadataReader::readDefinition() {
  Token name = lexer.take(TokenKind::MetadataName, "the name of a metadata node");
  lexer.expect('=');
  NodeReference node = readReference();
  if (name.isNumbered)
    definitions[name] = node.location;
  else if (name.text == "llvm.module.flags" || name.text == "llvm.dependent-libraries" ||
           name.text == "llvm.commandline")
    namedLists.emplace_back(name.text, node);
}

std::optional<NodeReference> MetadataReader::readAttachment() {
  bool isDebug = lexer.take(TokenKind::MetadataName, "metadata, such as '!dbg'").text == "dbg";
  NodeReference node = readReference();
  return isDebug ? std::optional(node) : std::nullopt;
}

std::optional<NodeReference> MetadataReader::readAttachmentOfGlobal() {
  refuseIfUnsupported(fmt::format("!{}", lexer.token.text), {}, lexer.location());
  return readAttachment();
}

void MetadataReader::readAttachment(Instruction &instruction) {
  if (instruction.blocks.size() > 1 && isTerminator(instruction.opcode) &&
      lexer.token.text == "prof" && lexer.accept(TokenKind::MetadataName))
    profiles.emplace_back(readReference(), &instruction);
  else if (std::optional<NodeReference> node = readAttachment())
    debugAttachments.push_back({*node, &instruction.debugLocation});
}

bool MetadataReader::seek(NodeReference node) {
  SourceLocation where =
      node.number == NodeReference::Unnumbered ? node.location : definitions[node.number];
  if (where.isKnown())
    lexer.seek(where);
  return where.isKnown();
}

/// Reads `!{!"branch_weights", i32 2000, i32 1}`. Any other shape is ignored.
void MetadataReader::readWeights(Instruction &branch) {
  if (!lexer.accept('!') || !lexer.accept('{') || !lexer.accept('!') ||
      lexer.token.text != "branch_weights" || !lexer.accept(TokenKind::String) ||
      !lexer.accept(','))
    return;
  // Weights that came from __builtin_expect say so.
  if (lexer.accept('!') && !(lexer.accept(TokenKind::String) && lexer.accept(',')))
    return;
  auto weights = module.arena.makeArray<std::uint32_t>(branch.blocks.size());
  for (std::uint32_t &weight : weights) {
    if (!lexer.accept(TokenKind::IntegerType))
      return;
    weight = static_cast<std::uint32_t>(lexer.token.number);
    if (!lexer.accept(TokenKind::Integer) || !lexer.accept(&weight == &weights.back() ? '}' : ','))
      return;
  }
  branch.weights = weights.data();
}

std::string_view MetadataReader::readString() {
  lexer.expect('!');
  return lexer.take(TokenKind::String, "a string").bytes(module.arena);
}

/// Reads `i32 1, !"name", i32 3`. The first number says how to link modules, which we never do.
void MetadataReader::readFlag() {
  lexer.take(TokenKind::IntegerType, "the type of a module flag's behaviour");
  lexer.take(TokenKind::Integer, "a module flag's behaviour");
  lexer.expect(',');
  SourceLocation where = lexer.location();
  Attribute flag{readString(), {}, where};
  lexer.expect(',');
  flag.isQuoted = lexer.is('!') && lexer.nextCharacter() == '"';
  if (flag.isQuoted)
    flag.value = readString();
  else if (lexer.accept(TokenKind::IntegerType))
    flag.value = lexer.is(Keyword::True) ? "1" : lexer.is(Keyword::False) ? "0" : lexer.token.text;
  if (vocabulary.keeps(flag, "module flag"))
    module.flags.append(module.arena, {&module.arena.make<Attribute>(flag), 1});
}

/// Reads each of the nodes in `!name = !{!0, !1}`.
void MetadataReader::readList(std::string_view name, NodeReference list) {
  std::vector<NodeReference> nodes;
  seek(list);
  lexer.expect('!');
  lexer.expect('{');
  lexer.readList('}', [&] { nodes.push_back(readReference()); });
  for (NodeReference node : nodes) {
    if (!seek(node))
      continue;
    lexer.expect('!');
    lexer.expect('{');
    if (name == "llvm.module.flags")
      readFlag();
    else
      (name == "llvm.commandline" ? module.commandLines : module.libraries)
          .emplace_back(readString());
  }
}

void MetadataReader::finish() {
  for (auto [name, list] : std::exchange(namedLists, {}))
    readList(name, list);
  for (auto [node, branch] : std::exchange(profiles, {}))
    if (seek(node))
      readWeights(*branch);
}

} // namespace dagwood::ir
