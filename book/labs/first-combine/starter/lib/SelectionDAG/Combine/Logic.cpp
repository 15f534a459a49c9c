/// \file
/// Identities of bitwise logic.
#include "Rules.h"

namespace dagwood {
namespace {

/// (and x, (xor x, -1)) -> 0
///
/// No bit is set both in a value and in its complement.
Value foldComplement(Combiner &combiner, Node &node) {
  for (auto [x, other] : eitherOrder(node))
    if (other.is(Op::Xor) && other.operand(0) == x && other.operand(1).isConstant(-1))
      return combiner.dag.constant(node.type(), 0);
  return {};
}

// Write your rules here, and give each a row in the table.

constexpr CombineRule Table[] = {
    {{"complement", "(and x, (xor x, -1)) -> 0"}, {Op::And}, foldComplement},
};

} // namespace

CombineRules logicRules() { return Table; }

} // namespace dagwood
