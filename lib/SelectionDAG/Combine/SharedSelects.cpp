/// \file
/// Folding an operation into a select of constants.
#include "Rules.h"

namespace dagwood {
namespace {

bool isSelectOfConstants(Value value) {
  return value.is(Op::Select) && value.operand(1).isConstant() && value.operand(2).isConstant();
}

/// (op (select c, k1, k2), k3) -> (select c, (op k1, k3), (op k2, k3))
///
/// Selects are shared like any other node, so the result may be the very select that was matched:
/// (smin (select c, 10, 20), 30) is one. That is why a rule never deletes anything itself.
Value foldIntoSelect(Combiner &combiner, Node &node) {
  unsigned side = isSelectOfConstants(node.operand(0)) ? 0 : 1;
  Value select = node.operand(side);
  if (!isSelectOfConstants(select) || !node.operand(1 - side).isConstant() || !select.hasOneUse())
    return {};
  // A division by zero does not fold, and must not happen when the other arm is chosen.
  Value ifTrue = withOperand(combiner.dag, node, side, select.operand(1));
  Value ifFalse = withOperand(combiner.dag, node, side, select.operand(2));
  if (!ifTrue.isConstant() || !ifFalse.isConstant())
    return {};
  return combiner.dag.select(select.operand(0), ifTrue, ifFalse);
}

constexpr CombineRule Table[] = {
    {{"binop-into-select", "(op (select c, k1, k2), k3) -> (select c, (op k1, k3), (op k2, k3))",
      Rule::Later},
     {Op::Add, Op::Sub, Op::Mul, Op::SDiv, Op::UDiv, Op::SRem, Op::URem, Op::And, Op::Or, Op::Xor,
      Op::Shl, Op::Srl, Op::Sra, Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     foldIntoSelect},
};

} // namespace

CombineRules sharedSelectRules() { return Table; }

} // namespace dagwood
