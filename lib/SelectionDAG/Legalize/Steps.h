/// \file
/// The fragments of the legalizer's tables, one per feature.
#pragma once

#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood {

using Steps = std::span<const LegalizeStep>;

/// A rule that legal code needs.
constexpr Rule required(std::string_view name, std::string_view identity, unsigned revision = 0) {
  return {name, identity, revision, true};
}

Steps lowerArithmeticSteps();
Steps promoteSteps();           // ch06
Steps lowerMemorySteps();       // ch06
Steps expandSteps();            // ch07
Steps expandArithmeticSteps();  // ch07
Steps expandShiftSteps();       // ch07
Steps lowerCarrySteps();        // ch07
Steps promoteBitSteps();        // ch07
Steps expandBitSteps();         // ch07
Steps lowerBitSteps();          // ch07
Steps promoteConversionSteps(); // ch07
Steps lowerFloatSteps();        // ch07
Steps libraryCallSteps();       // ch07

/// For an operation that is right at the wider type once both operands are widened by \p Widen.
template <Value (Legalizer::*Widen)(Value)>
Value promoteOperands(Legalizer &legalizer, Node &node) {
  Value x = (legalizer.*Widen)(node.operand(0));
  return legalizer.promoteTo(node,
                             legalizer.dag.get(node.op(), x, (legalizer.*Widen)(node.operand(1))));
}

/// Where the two pieces of an access lie, if its low \p lowBits are one piece and the rest another.
struct Pieces {
  Value lowAddress, highAddress;
  MemoryAccess low, high;
};
Pieces splitAccess(SelectionDAG &dag, const Node &access, unsigned lowBits); // ch06

} // namespace dagwood
