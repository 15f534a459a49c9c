/// \file
/// The combiner: small named rewrites, tried until none applies.
///
/// It runs before legalization, and again afterwards to tidy what the legalizer made. The second
/// time, a rewrite that would make an illegal node is turned down, so rules need not ask.
#pragma once

#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {

class Combiner;

enum class Phase : std::uint8_t { BeforeLegalization, AfterLegalization, Always };

/// A row of a family's table of rules. See NodeRule.
struct CombineRule {
  Rule rule;
  OpList roots; ///< The opcodes that it can match.
  Value (*apply)(Combiner &, Node &);
  Phase phase = Phase::Always;
};

/// Keeps a worklist of the nodes that a rule might match.
class Combiner final : public Rewriter {
public:
  using Rewriter::Rewriter;

  /// Combines the DAG with the rules for \p phase.
  void run(Phase phase);
  /// Combines the DAG with \p rules. If they never settle, it fails and names them.
  void run(Phase phase, const RuleIndex<CombineRule> &rules);

  /// Whether the DAG is as the last run left it, with no node for a rule that waits until after
  /// legalization.
  bool hasNothingNew() const;

private:
  bool accepts(unsigned firstNewNode) const override;
  void enqueue(Node &node);
  void enqueueAffected(std::size_t firstNewNode);

  bool mustStayLegal = false;
  std::size_t nodeCountAtEnd = 0;
  std::vector<Node *> worklist; // A node is marked while it is here.
  std::vector<Node *> touched;
};

} // namespace dagwood
