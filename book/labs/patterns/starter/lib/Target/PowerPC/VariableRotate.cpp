/// \file
/// `rlwnm` rotates a word by a register, and keeps one run of its bits.

#include "BitOperations.h"
#include "Patterns.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ppc {
namespace {

// The row goes here.

/// (and (fshl x, x, n), mask) -> rlwnm
Value selectVariableRotate([[maybe_unused]] Selector &selector, [[maybe_unused]] Node &node) {
  // Step 2.
  return {};
}

constexpr Pattern Patterns[] = {
    {{"variable-rotate-and-mask", "(and (rotl x, n), mask) -> rlwnm"},
     {Op::And},
     selectVariableRotate},
};

} // namespace

void addVariableRotate(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
