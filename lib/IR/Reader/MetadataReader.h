/// \file
/// Skips metadata, remembering where each node is.
///
/// Most nodes are never looked at again. The few that matter are read at the end, by going back to
/// their text. A reference to a node that is missing is ignored, like any other hint.
#pragma once

#include "NameTable.h"
#include "Vocabulary.h"
#include "dagwood/IR/Module.h"

namespace dagwood::ir {

class DebugLineReader;

/// A mention of a metadata node: its number, or else the place where it is written out.
struct NodeReference {
  static constexpr std::uint32_t Unnumbered = UINT32_MAX;

  std::uint32_t number = Unnumbered;
  SourceLocation location;
};

class MetadataReader {
public:
  /// A `!dbg` attachment, and the field that is to hold its index in Module::debugLocations.
  struct DebugAttachment {
    NodeReference node;
    std::uint32_t *field;
  };

  MetadataReader(Lexer &lexer, Module &module, Vocabulary &vocabulary)
      : lexer(lexer), module(module), vocabulary(vocabulary), definitions(lexer, module.arena) {}

  /// Reads `!name = node`.
  void readDefinition();
  /// Reads `!kind node`. The result is the node if the kind is `dbg`.
  std::optional<NodeReference> readAttachment();
  /// The same after a variable or a function, where some kinds are refused.
  std::optional<NodeReference> readAttachmentOfGlobal();
  /// Reads `!kind node` after \p instruction.
  void readAttachment(Instruction &instruction);
  /// Moves past a node or its number.
  NodeReference readReference();
  /// Moves the lexer to the text of \p node. False if there is none.
  bool seek(NodeReference node);
  /// Gives branches their weights, and the module its flags.
  void finish();

  std::vector<DebugAttachment> debugAttachments; ///< Those that are yet to be resolved.
  std::shared_ptr<DebugLineReader> debugLines;   ///< Remembers the nodes that they have led to.

private:
  void readWeights(Instruction &branch);
  void readList(std::string_view name, NodeReference list);
  void readFlag();
  std::string_view readString();

  Lexer &lexer;
  Module &module;
  Vocabulary &vocabulary;
  std::vector<std::pair<std::string_view, NodeReference>> namedLists;
  NameTable<SourceLocation> definitions;
  std::vector<std::pair<NodeReference, Instruction *>> profiles;
};

} // namespace dagwood::ir
