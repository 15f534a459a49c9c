/// \file
/// Follows a `!DILocation` to its scope, and the scope to its `!DIFile`, reading each node once.
#include "ModuleReader.h"

namespace dagwood::ir {
namespace {

/// The fields of a debug node that a line table needs.
struct Fields {
  std::uint32_t line = 0, column = 0;
  NodeReference scope, file;
  DebugFile path;
};

} // namespace

class DebugLineReader {
public:
  DebugLineReader(Lexer &lexer, Module &module, MetadataReader &metadata)
      : lexer(lexer), module(module), metadata(metadata), locations(lexer, module.arena),
        scopes(lexer, module.arena), files(lexer, module.arena) {}

  /// The index in Module::debugLocations for \p node, a location or a subprogram.
  std::uint32_t locationOf(NodeReference node) {
    return remember(locations, node, [&](const Fields &fields) -> std::uint32_t {
      bool hasFile = fields.file.location.isKnown();
      std::uint32_t file = hasFile ? fileNumber(fields.file) : fileOfScope(fields.scope);
      if (file == 0)
        return 0;
      module.debugLocations.push_back({file - 1, fields.line, fields.column});
      return static_cast<std::uint32_t>(module.debugLocations.size() - 1);
    });
  }

private:
  using Memo = NameTable<std::optional<std::uint32_t>>;

  template <class Compute>
  std::uint32_t remember(Memo &memo, NodeReference node, Compute compute) {
    if (node.number == NodeReference::Unnumbered)
      return compute(readFields(node));
    std::optional<std::uint32_t> &known = memo[node.number];
    if (!known)
      known = compute(readFields(node));
    return *known;
  }

  std::uint32_t fileOfScope(NodeReference node) {
    return remember(scopes, node, [&](const Fields &fields) { return fileNumber(fields.file); });
  }

  /// One more than the file's index in Module::debugFiles, or 0 if \p node names no file.
  std::uint32_t fileNumber(NodeReference node) {
    return remember(files, node, [&](const Fields &fields) -> std::uint32_t {
      if (fields.path.name.empty())
        return 0;
      module.debugFiles.push_back(fields.path);
      return static_cast<std::uint32_t>(module.debugFiles.size());
    });
  }

  Fields readFields(NodeReference node) {
    Fields fields;
    if (metadata.seek(node) && lexer.accept(TokenKind::MetadataName) && lexer.accept('('))
      lexer.readList(')', [&] { readField(fields); });
    return fields;
  }

  void readField(Fields &fields) {
    std::string_view name = lexer.is(TokenKind::Label) ? lexer.token.text : "";
    lexer.accept(TokenKind::Label);
    if (lexer.is(TokenKind::Integer) && (name == "line" || name == "column"))
      (name == "line" ? fields.line : fields.column) =
          static_cast<std::uint32_t>(lexer.token.number);
    else if (lexer.is(TokenKind::String) && (name == "filename" || name == "directory"))
      (name == "filename" ? fields.path.name : fields.path.directory) =
          lexer.token.bytes(module.arena);
    else if (lexer.is(TokenKind::MetadataName) && (name == "scope" || name == "file"))
      (name == "scope" ? fields.scope : fields.file) = metadata.readReference();

    while (!lexer.is(',') && !lexer.is(')') && !lexer.is(TokenKind::End)) {
      if (lexer.is('(') || lexer.is('{'))
        lexer.skipBrackets();
      else
        lexer.advance();
    }
  }

  Lexer &lexer;
  Module &module;
  MetadataReader &metadata;
  Memo locations, scopes, files;
};

void readDebugLines(Lexer &lexer, Module &module, MetadataReader &metadata) {
  if (!metadata.debugLines)
    metadata.debugLines = std::make_shared<DebugLineReader>(lexer, module, metadata);
  for (auto [node, field] : std::exchange(metadata.debugAttachments, {}))
    *field = metadata.debugLines->locationOf(node);
}

} // namespace dagwood::ir
