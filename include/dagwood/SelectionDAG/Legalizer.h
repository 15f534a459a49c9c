/// \file
/// Legalization: rewriting a DAG until the target has a register for every value and a pattern
/// for every node.
///
/// A value of an illegal type is either promoted, so that it lives in the low bits of a wider one,
/// or expanded into two halves. The graph itself remembers which: the value is replaced by a
/// `truncate` of the wide value, or a `build_pair` of the halves. Its users come later, read
/// through that node, and leave it dead. So every step keeps the DAG well typed and its meaning
/// unchanged.
#pragma once

#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {

struct Halves {
  Value low;
  Value high;
};

/// The generic steps, by what they mend.
struct LegalizeSteps {
  RuleIndex<LegalizeStep> promote;   ///< PromoteOp: a result or an operand is too narrow.
  RuleIndex<LegalizeStep> expand;    ///< ExpandOp: a result or an operand is too wide.
  RuleIndex<LegalizeStep> lower;     ///< The target lacks the operation, whatever its types.
  RuleIndex<LegalizeStep> split;     ///< A vector is longer than a register.
  RuleIndex<LegalizeStep> widen;     ///< A vector is shorter than a register.
  RuleIndex<LegalizeStep> scalarize; ///< No register holds a vector of such lanes.
};

/// Visits each node after its operands, and applies steps until it is legal.
class Legalizer final : public Rewriter {
public:
  using Rewriter::Rewriter;

  /// Makes the whole DAG legal, or fails and says what is not.
  void run();

  /// \name For steps: reading operands of illegal types, and giving results
  /// @{

  /// The wider value whose low bits are \p value. Its other bits may be anything. A value that is
  /// not too narrow is its own promotion.
  Value promoted(Value value);
  Value zeroPromoted(Value value); ///< The same, with the other bits cleared.
  Value signPromoted(Value value); ///< The same, with the other bits copied from the sign.
  Halves expanded(Value value);    ///< The halves of \p value, which is too wide.

  /// Replaces the first result of \p node with the low bits of \p wide.
  Value promoteTo(Node &node, Value wide);
  /// Replaces the first result of \p node with a pair of halves.
  Value expandTo(Node &node, Halves halves);

  /// @}

  /// Whether values of type \p type are promoted.
  bool isTooNarrow(ValueType type) const {
    return type.isInteger() && dag.lowering().promotedType(type) != type;
  }

private:
  void legalizeFrom(Node &node);
  void legalize(Node &node);
  bool isMemo(const Node &node) const;
  bool mendTypes(Node &node);
  bool mendVectorTypes(Node &node);
  void mendOperation(Node &node);
  Value widen(Op extension, Value value);

  std::vector<Node *> stack;
  bool widensLegalTypes = false; // Set while Action::Promote borrows the steps for illegal types.
};

const LegalizeSteps &legalizeSteps();

/// The type whose action decides what becomes of \p node.
ValueType actionType(const Node &node);

/// Whether \p node has only legal types and the target has a pattern for it.
bool isLegal(const Lowering &lowering, const Node &node);

} // namespace dagwood
