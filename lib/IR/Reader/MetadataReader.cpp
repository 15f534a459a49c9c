/// \file
/// The outline of metadata, and the one kind of node that every chapter reads: branch weights.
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
}

std::optional<NodeReference> MetadataReader::readAttachment() {
  bool isDebug = lexer.take(TokenKind::MetadataName, "metadata, such as '!dbg'").text == "dbg";
  NodeReference node = readReference();
  return isDebug ? std::optional(node) : std::nullopt;
}

void MetadataReader::readAttachment(Instruction &instruction) {
  if (instruction.blocks.size() > 1 && instruction.isTerminator() && lexer.token.text == "prof" &&
      lexer.accept(TokenKind::MetadataName))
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

void MetadataReader::finish() {
  for (auto [node, branch] : profiles)
    if (seek(node))
      readWeights(*branch);
}

} // namespace dagwood::ir
