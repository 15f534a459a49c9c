/// \file
/// What PowerPC's patterns share: immediates, addresses and comparisons.
#pragma once

#include "Instructions.h"
#include "dagwood/SelectionDAG/Selector.h"

namespace dagwood::ppc {

/// A rule without which some node could not be compiled.
constexpr Rule required(std::string_view name, std::string_view identity) {
  return {.name = name, .identity = identity, .isRequired = true};
}

/// An operand that is just \p number.
inline MachineOperand immediate(std::int64_t number) { return MachineOperand::immediate(number); }
/// The operand that stands for \p test.
inline MachineOperand immediate(Test test) { return immediate(static_cast<unsigned>(test)); }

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

/// The pattern for a node of one operand that is just \p Row.
template <const InstructionInfo &Row>
Value selectUnary(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {node.operand(0)});
}
/// The pattern for a node of two operands that is just \p Row.
template <const InstructionInfo &Row>
Value selectBinary(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {node.operand(0), node.operand(1)});
}

/// A base and either an index or a displacement.
struct Address {
  Input base;                                 ///< A register or a frame object.
  Input index = Value();                      ///< A register, or nothing.
  MachineOperand displacement = immediate(0); ///< Zero if there is an index.
};

/// Does as much of the arithmetic for \p address as an addressing mode can.
Address matchAddress(Selector &selector, Value address);
/// Selects the load \p node as \p row.
Value selectLoadAs(Selector &selector, Node &node, const InstructionInfo &row);
/// Selects the store \p node as \p row.
Value selectStoreAs(Selector &selector, Node &node, const InstructionInfo &row);

/// A boolean that is in CR0.
struct Comparison {
  Value glue; ///< From the instruction that sets CR0.
  Test test;  ///< Passes if the boolean is 1.
};

/// Puts \p boolean in CR0. CR0 is never allocated, so each user makes the comparison afresh.
Comparison emitComparison(Selector &selector, Value boolean);
/// Selects the `select` \p node as \p row, one of the rows of selectRow().
Value selectChoiceAs(Selector &selector, Node &node, const InstructionInfo &row);

} // namespace dagwood::ppc
