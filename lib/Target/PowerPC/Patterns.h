/// \file
/// What PowerPC's patterns share: immediates, addresses and comparisons.
#pragma once

#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::ppc {

/// The low word of \p number, so that the same bits always print the same.
inline MachineOperand immediate(std::int64_t number) {
  return MachineOperand::immediate(signExtend(number, 32));
}

/// Whether \p value is a constant that fits a signed 16-bit field.
inline bool isShortConstant(Value value) {
  return value.isConstant() && fitsSigned(value.signedConstant(), 16);
}
/// The bits of an i32 constant.
inline std::uint32_t wordOf(Value constant) {
  return static_cast<std::uint32_t>(constant.constant());
}
/// The low half of \p number, as an instruction that sign-extends it sees it.
constexpr std::int64_t lowHalf(std::int64_t number) { return signExtend(number, 16); }
/// The high half that gives \p number when lowHalf() is added to it.
constexpr std::int64_t highAdjusted(std::int64_t number) {
  return lowHalf((number - lowHalf(number)) >> 16);
}

/// Whether `rlwinm` can encode \p mask: one run of ones, which may wrap around the word.
constexpr bool isRunOfOnes(std::uint32_t mask) {
  return mask != 0 && std::popcount(mask ^ std::rotl(mask, 1)) <= 2;
}

/// Does as much of the arithmetic for \p address as an addressing mode can.
Address matchAddress(Selector &selector, Value address);
/// Selects the load or store \p node as \p row.
inline Value selectAccessAs(Selector &selector, Node &node, const InstructionInfo &row) {
  return selectAccessAs(selector, node, row, matchAddress(selector, node.address()));
}

/// A boolean that is in CR0.
struct Comparison {
  Value glue; ///< From the instruction that sets CR0.
  Test test;  ///< Passes if the boolean is 1.
};

/// Puts \p boolean in CR0. CR0 is never allocated, so each user makes the comparison afresh.
Comparison emitComparison(Selector &selector, Value boolean);
Value selectChoiceAs(Selector &selector, Node &node, const InstructionInfo &row);

} // namespace dagwood::ppc
