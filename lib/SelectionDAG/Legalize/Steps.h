/// \file
/// What the fragments of the legalizer's tables share.
#pragma once

#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood {

using Steps = std::span<const LegalizeStep>;

/// For an operation that is right at the wider type once both operands are widened by \p Widen.
template <Value (Legalizer::*Widen)(Value)>
Value promoteOperands(Legalizer &legalizer, Node &node) {
  Value x = (legalizer.*Widen)(node.operand(0));
  return legalizer.promoteTo(node,
                             legalizer.dag.get(node.op(), x, (legalizer.*Widen)(node.operand(1))));
}

} // namespace dagwood
