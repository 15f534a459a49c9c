/// \file
/// The loads, stores and moves that both spillers write. None of them changes the flags.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

#include <array>

namespace dagwood {

/// The three operands that address the start of frame object \p object.
inline std::array<MachineOperand, AddressOperandCount> addressOf(FrameIndex object) {
  return {MachineOperand::frame(object), MachineOperand::none(), MachineOperand::immediate(0)};
}

/// The class whose values \p row does nothing but load, or null if it is another kind of row.
const RegisterClass *classLoadedBy(const Target &target, const InstructionInfo &row);

/// The class whose values \p row does nothing but store, or null if it is another kind of row.
const RegisterClass *classStoredBy(const Target &target, const InstructionInfo &row);

/// The size of a slot for \p registerClass. It is at least a word, so a word may be read from any.
inline std::uint32_t spillSize(const Target &target, const RegisterClass &registerClass) {
  return std::max(registerClass.type.bytes(), target.wordBytes());
}

/// Inserts spill code into one function, and counts it. Each new instruction goes before
/// `position` in `block`, or last if that is null.
class SpillCode {
public:
  SpillCode(MachineFunction &function, RuleGate &gate) : function(function), gate(gate) {}

  FrameIndex createSlot(const RegisterClass &registerClass);

  /// Loads a value of \p registerClass from \p slot into \p to.
  MachineInstruction &load(MachineInstruction *position, const RegisterClass &registerClass,
                           Register to, FrameIndex slot);

  /// Stores a value of \p registerClass from \p from into \p slot.
  MachineInstruction &store(MachineInstruction *position, const RegisterClass &registerClass,
                            Register from, FrameIndex slot);

  static constexpr unsigned Whole = UINT32_MAX; ///< As a number of bits.

  /// Copies \p bits of physical register \p from to \p to, unless they are the same.
  /// \return The copy, if there is one.
  MachineInstruction *move(MachineInstruction *position, Register to, Register from,
                           unsigned bits = Whole);

  /// Replaces \p instruction, whose registers are physical, with real code if it is generic.
  /// If it is a copy, it moves \p bits.
  void lower(MachineInstruction &instruction, unsigned bits = Whole);

  MachineBlock *block = nullptr;           ///< The block being rewritten.
  const ir::Instruction *origin = nullptr; ///< What new instructions are put down to.

private:
  MachineInstruction &access(MachineInstruction *position, const InstructionInfo &row,
                             MachineOperand value, FrameIndex slot);

  MachineFunction &function;
  RuleGate &gate;
};

} // namespace dagwood
