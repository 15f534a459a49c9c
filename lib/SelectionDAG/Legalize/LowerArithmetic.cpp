/// \file
/// Plain arithmetic that a target may lack.
#include "Steps.h"

namespace dagwood {
namespace {

/// (rem x, y) -> (sub x, (mul (div x, y), y))
Value lowerRemainder(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Op divide = node.is(Op::SRem) ? Op::SDiv : Op::UDiv;
  if (!dag.lowering().isLegal(divide, node.type()))
    return {};
  Value x = node.operand(0), y = node.operand(1);
  return dag.get(Op::Sub, x, dag.get(Op::Mul, dag.get(divide, x, y), y));
}

constexpr LegalizeStep Table[] = {
    {required("lower-remainder", "(rem x, y) -> (sub x, (mul (div x, y), y))"),
     {Op::SRem, Op::URem},
     lowerRemainder},
};

} // namespace

Steps lowerArithmeticSteps() { return Table; }

} // namespace dagwood
