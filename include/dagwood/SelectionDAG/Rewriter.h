/// \file
/// The one door through which rules change a DAG.
///
/// A rule builds new nodes and says which values they replace. It changes nothing itself. The
/// Rewriter then counts the firing, tells any observer, moves the uses and deletes what has died.
/// The combiner, the legalizer and the selector are all Rewriters.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

#include <array>

namespace dagwood {

class PassContext;

struct Replacement {
  Value before;
  Value after; ///< The new value, or nothing if the old one is unused.
};

/// One application of one rule.
struct Firing {
  const Rule &rule;
  Node &root; ///< The node that it matched.
  std::span<const Replacement> replacements;
  unsigned firstNewNode; ///< The rule made the nodes from this id on.
};

/// Watches rules fire. Traces, pictures and checks are observers.
class RewriteObserver {
public:
  virtual ~RewriteObserver() = default;
  /// Called while the old nodes and the new ones both exist.
  virtual void beforeRewrite(SelectionDAG &dag, const Firing &firing) = 0;
  /// Called once the uses have moved and the dead nodes are gone.
  virtual void afterRewrite(SelectionDAG &, const Rule &) {}
};

/// A few opcodes: those at which a rule is worth trying.
class OpList {
public:
  constexpr OpList(std::initializer_list<Op> ops) {
    for (Op op : ops)
      items[count++] = op;
  }
  constexpr const Op *begin() const { return items.data(); }
  constexpr const Op *end() const { return items.data() + count; }

private:
  std::array<Op, 23> items = {};
  std::uint8_t count = 0;
};

/// A row in a table of rules: a name, where to try it, and the function that does it.
///
/// The function returns what replaces the node's first result, or nothing if it does not apply. To
/// replace several results, it returns what Rewriter::combineTo() returns.
template <class Driver>
struct NodeRule {
  Rule rule;
  OpList roots; ///< The opcodes that it can match.
  Value (*apply)(Driver &, Node &);
};

/// Rows of rules, found by opcode. For one opcode, they keep the order in which they were added.
template <class Row>
class RuleIndex {
public:
  /// Adds \p rows, which must outlive the index. They see no node that has a vector.
  void add(std::span<const Row> rows) { addTo(byOp[0], rows); }
  /// The same, for just those nodes.
  void addForVectors(std::span<const Row> rows) { addTo(byOp[1], rows); }
  /// The rows that can match an \p op.
  const std::vector<const Row *> &at(Op op, bool hasVectors = false) const {
    return byOp[hasVectors ? 1 : 0][static_cast<unsigned>(op)];
  }
  const RuleList &rules() const { return all; }

private:
  using Table = std::array<std::vector<const Row *>, OpCount>;

  void addTo(Table &table, std::span<const Row> rows) {
    for (const Row &row : rows) {
      all.push_back(&row.rule);
      for (Op op : row.roots)
        table[static_cast<unsigned>(op)].push_back(&row);
    }
  }

  std::array<Table, 2> byOp;
  RuleList all;
};

/// Tries rules and carries out what they ask for.
class Rewriter {
public:
  /// A rewriter of \p dag. It asks \p gate before each rule, and tells \p observers.
  Rewriter(SelectionDAG &dag, RuleGate &gate, const std::vector<RewriteObserver *> &observers);
  explicit Rewriter(PassContext &context);

  /// Asks for all the results of \p node to be replaced together, by \p values in order. An empty
  /// value stands for a result that nothing uses. A rule may call this for several nodes.
  Value combineTo(Node &node, List<Value> values);
  /// Asks for one value to be replaced, on a node that lives on or that the rule replaces
  /// piecemeal.
  void replace(Value before, Value after);

  SelectionDAG &dag;
  RuleGate &gate;

protected:
  ~Rewriter() = default;

  /// Whether the nodes that a rule has just made, from \p firstNewNode on, may join the graph.
  virtual bool accepts([[maybe_unused]] unsigned firstNewNode) const { return true; }

  /// Tries \p row on \p node, and returns whether it fired.
  template <class Driver, class Row>
  bool attempt(Driver &driver, const Row &row, Node &node) {
    if (!gate.allows(row.rule))
      return false;
    auto firstNewNode = static_cast<unsigned>(dag.nodes().size());
    dag.setOrigin(node.origin, node.sourceOrder, &row.rule);
    Value result;
    try {
      result = row.apply(driver, node);
    } catch (const MissingPart &error) {
      blame(row.rule, node, error);
    }
    if (!result && firstNewNode == dag.nodes().size())
      return false;
    return finish(row.rule, node, result, firstNewNode);
  }

  /// Tries the rules for the opcode of \p node until one fires, and returns it, or null.
  template <class Driver, class Row>
  const Row *attemptAny(Driver &driver, const RuleIndex<Row> &index, Node &node) {
    for (const Row *row : index.at(node.op(), node.hasVectors()))
      if (attempt(driver, *row, node))
        return row;
    return nullptr;
  }

private:
  [[noreturn]] static void blame(const Rule &rule, const Node &root, const MissingPart &error);
  bool finish(const Rule &rule, Node &root, Value result, unsigned firstNewNode);
  void moveUses();
  void deleteDeadNodes(unsigned firstNewNode);

  const std::vector<RewriteObserver *> &observers;
  std::vector<Replacement> replacements;
};

} // namespace dagwood
