/// \file
/// Saturating shifts, which neither target has, at every width.
#include "Steps.h"

namespace dagwood {
namespace {

/// Spells the shift out in other operations of the same type.
///
/// Nothing was lost just if shifting back restores the value. A signed value overflows towards its
/// own sign, and inverting the greatest integer gives the least.
Value lowerSaturatingShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), amount = node.operand(1);
  bool isSigned = node.is(Op::SShlSat);
  Value shifted = dag.get(Op::Shl, x, amount);
  Value restored = dag.get(isSigned ? Op::Sra : Op::Srl, shifted, amount);
  Value limit = dag.lowMask(x.type(), x.bits() - (isSigned ? 1 : 0));
  if (isSigned)
    limit = dag.get(Op::Xor, dag.get(Op::Sra, x, x.bits() - 1), limit);
  return dag.select(dag.compare(Condition::EQ, restored, x), shifted, limit);
}

/// Does the shift in the promoted type. If it declines, the legalizer lowers the narrow node.
///
/// A type twice as wide has room for any shift that is not oversized. With less room, the value
/// moves to the top, where it overflows just when the narrow one would.
Value promoteSaturatingShift(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0), amount = node.operand(1);
  bool isSigned = node.is(Op::SShlSat);
  Value wide = legalizer.promoted(x);
  unsigned room = wide.bits() - x.bits();
  if (!isSigned && room >= x.bits()) {
    Value exact = dag.get(Op::Shl, legalizer.zeroPromoted(x), amount);
    return legalizer.promoteTo(node, dag.get(Op::UMin, exact, dag.lowMask(wide.type(), x.bits())));
  }
  Value atTop = dag.get(node.op(), dag.get(Op::Shl, wide, room), amount);
  return legalizer.promoteTo(node, dag.get(isSigned ? Op::Sra : Op::Srl, atTop, room));
}

constexpr LegalizeStep PromoteTable[] = {
    {required("promote-saturating-shift", "shift in a wider type, and clamp to the narrow one"),
     {Op::UShlSat, Op::SShlSat},
     promoteSaturatingShift},
};

constexpr LegalizeStep LowerTable[] = {
    {required("lower-saturating-shift", "shift, and see whether that lost anything"),
     {Op::UShlSat, Op::SShlSat},
     lowerSaturatingShift},
};

} // namespace

void addSaturatingShifts(LegalizeSteps &steps) {
  steps.promote.add(PromoteTable);
  steps.lower.add(LowerTable);
}

} // namespace dagwood
