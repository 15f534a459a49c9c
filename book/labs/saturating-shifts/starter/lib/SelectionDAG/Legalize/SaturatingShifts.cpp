/// \file
/// Saturating shifts, which neither target has, at every width.
#include "Steps.h"

namespace dagwood {
namespace {

/// Spells the shift out in other operations of the same type.
Value lowerSaturatingShift([[maybe_unused]] Legalizer &legalizer, [[maybe_unused]] Node &node) {
  // Steps 2 and 3.
  return {};
}

/// Does the shift in the promoted type. If it declines, the legalizer lowers the narrow node.
Value promoteSaturatingShift([[maybe_unused]] Legalizer &legalizer, [[maybe_unused]] Node &node) {
  // Step 4.
  return {};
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
