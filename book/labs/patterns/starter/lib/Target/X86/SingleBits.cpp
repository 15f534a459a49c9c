/// \file
/// `bts`, `btc` and `btr` set, invert and clear the bit that a register chooses.

#include "Patterns.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

// The rows go here.

/// (or x, (shl 1, n)) -> bts, and (xor x, (shl 1, n)) -> btc
Value selectSetBit([[maybe_unused]] Selector &selector, [[maybe_unused]] Node &node) {
  // Step 3.
  return {};
}

/// (and x, (xor (shl 1, n), -1)) -> btr, and (and x, (fshl -2, -2, n)) -> btr
Value selectResetBit([[maybe_unused]] Selector &selector, [[maybe_unused]] Node &node) {
  // Step 4.
  return {};
}

constexpr Pattern Patterns[] = {
    {{"x86-set-bit", "(or x, (shl 1, n)) -> bts, and with xor -> btc"},
     {Op::Or, Op::Xor},
     selectSetBit},
    {{"x86-reset-bit", "(and x, (not (shl 1, n))) -> btr"}, {Op::And}, selectResetBit},
};

} // namespace

void addSingleBits(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
