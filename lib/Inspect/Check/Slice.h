/// \file
/// The part of a DAG that one query looks at.
///
/// The solver is told what the *open* nodes mean. Any other value that they read is an input, which
/// may be anything, so what is proved of a slice is true of the whole graph.
#pragma once

#include "dagwood/SelectionDAG/Rewriter.h"

#include <map>
#include <set>

namespace dagwood::check {

/// Orders nodes by id, and so not by address.
struct ById {
  bool operator()(const Node *a, const Node *b) const { return a->id() < b->id(); }
};
using NodeSet = std::set<const Node *, ById>;

class Slice {
public:
  /// Opens what the rule built, and the old nodes that it looked through to find its materials.
  explicit Slice(const Firing &firing);

  /// Also opens the nodes up to \p levels further down, and returns whether there were any.
  bool deepen(unsigned levels);

  /// Whether every node that has to be open has a meaning.
  bool isModelled() const { return !lacksMeaning; }
  bool isOpen(const Node &node) const { return open.contains(&node); }
  bool isNew(const Node &node) const { return node.id() >= firing.firstNewNode; }

  /// The open nodes that the old values depend on, operands first.
  std::vector<Node *> oldSide() const { return sideOf(&Replacement::before); }
  /// The same for the new values. A node may be on both sides.
  std::vector<Node *> newSide() const { return sideOf(&Replacement::after); }

  const Firing &firing;

private:
  /// For each node not far below the old values, the user by which it was first reached.
  using Paths = std::map<const Node *, const Node *, ById>;

  Paths findPaths() const;
  void openWhatWasBuilt(const Paths &paths);
  bool mayLookThrough(const Node &node) const;
  void require(const Node &node);
  std::vector<Node *> sideOf(Value Replacement::*side) const;

  NodeSet open;
  bool lacksMeaning = false;
};

/// Whether the load or store \p access is to a stack slot that \p firing made, and so no one
/// else's.
bool usesPrivateSlot(const Firing &firing, const Node &access);

} // namespace dagwood::check
