/// \file
/// The hash table behind common subexpression elimination.
///
/// No two nodes in the table have the same opcode, types, operands and payload. A node leaves
/// the table before any of those changes.
#pragma once

#include "dagwood/SelectionDAG/Node.h"

namespace dagwood {

/// Everything that makes a node what it is.
struct NodeKey {
  Op op;
  std::span<const ValueType> types; ///< Of its results.
  std::span<const Value> operands;
  const Payload &payload;

  /// A hash that depends on no address but that of a symbol.
  std::uint32_t hash() const;
  bool matches(const Node &node) const;
};

/// An open-addressed set of nodes, with linear probing.
class NodeTable {
public:
  NodeTable() { clear(); }

  /// The node that matches \p key, whose hash is \p hash, or null.
  Node *find(const NodeKey &key, std::uint32_t hash) const;
  /// Adds \p node, which has no twin in the table.
  void insert(Node &node, std::uint32_t hash);
  /// Removes \p node if it is there.
  void erase(Node &node);
  /// Empties the table, in time that does not depend on how large it grew.
  void clear();

private:
  /// With the hash here, a search reads no node but the one that it finds.
  struct Slot {
    Node *node;
    std::uint32_t hash;
  };

  void place(Slot entry);
  std::size_t wrap(std::size_t slot) const { return slot & (slots.size() - 1); }

  std::vector<Slot> slots;
  std::size_t count = 0;
};

} // namespace dagwood
