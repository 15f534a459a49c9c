/// \file
/// The row of a target's table that describes one machine instruction.
///
/// A row is a constant, and its address is the opcode. So there is no central list of opcodes, and
/// each feature of a target keeps its rows in a header of its own:
///
///     inline constexpr auto ADD = InstructionInfo("add", "{0}, {1}, {2}",
///                                                 {def(GPR), use(GPR), use(GPR)}).commuting(1);
#pragma once

#include "dagwood/Target/Register.h"

#include <array>

namespace dagwood {

inline constexpr unsigned AddressOperandCount = 3;

/// What a row expects in one operand position. Definitions come first.
struct OperandInfo {
  /// An address takes three positions in a row: Base, Index and Displacement.
  enum class Role : std::uint8_t {
    Def,
    Use,
    Immediate,
    Condition,
    Block,
    Base,
    Index,
    Displacement
  };
  static constexpr std::int8_t NotTied = -1; ///< The value of #tiedTo for a free operand.

  Role role = Role::Immediate;                  ///< Immediate covers symbols too.
  std::int8_t tiedTo = NotTied;                 ///< The definition whose register this use shares.
  bool isEarlyClobber = false;                  ///< Written before the last input is read.
  Register fixed = {};                          ///< The one register that will do, if any.
  const RegisterClass *registerClass = nullptr; ///< The registers that will do.
};

/// A result, in any register of class \p in, or only in \p fixed.
constexpr OperandInfo def(const RegisterClass &in, Register fixed = {}) {
  return {.role = OperandInfo::Role::Def, .fixed = fixed, .registerClass = &in};
}
/// A result that may not share a register with any input.
constexpr OperandInfo earlyDef(const RegisterClass &in) {
  return {.role = OperandInfo::Role::Def, .isEarlyClobber = true, .registerClass = &in};
}
/// An input, in any register of class \p in, or only in \p fixed.
constexpr OperandInfo use(const RegisterClass &in, Register fixed = {}) {
  return {.role = OperandInfo::Role::Use, .fixed = fixed, .registerClass = &in};
}
/// An input that result number \p definition overwrites.
constexpr OperandInfo tiedUse(const RegisterClass &in, std::int8_t definition = 0) {
  return {.role = OperandInfo::Role::Use, .tiedTo = definition, .registerClass = &in};
}
/// A number, or a symbol plus a number.
constexpr OperandInfo immediateField() { return {.role = OperandInfo::Role::Immediate}; }
/// What to ask of the flags.
constexpr OperandInfo conditionField() { return {.role = OperandInfo::Role::Condition}; }
/// The destination of a branch.
constexpr OperandInfo blockField() { return {.role = OperandInfo::Role::Block}; }
/// A whole address, whose registers are of class \p in. It fills three operand positions.
constexpr OperandInfo addressField(const RegisterClass &in) {
  return {.role = OperandInfo::Role::Base, .registerClass = &in};
}

/// What an instruction does, besides computing its results.
enum class Trait : std::uint16_t {
  Loads = 1 << 0,
  Stores = 1 << 1,
  SideEffects = 1 << 2, ///< May trap, or has another effect: it is never moved or deleted.
  Call = 1 << 3,        ///< Takes its argument and result registers as extra operands.
  Return = 1 << 4,      ///< Leaves the function. Takes the result registers as extra operands.
  /// Goes to the block of its blockField(). One with no such field is indirect.
  Branch = 1 << 5,
  /// A branch that may fall through. It has a conditionField().
  Conditional = 1 << 6,
  /// With no register inputs, it gives the same result anywhere, and is cheaper than a reload.
  Rematerializable = 1 << 7,
};

/// What an instruction of two inputs computes, for `-check-rules`. Only a row that a legalizer step
/// builds needs to say.
struct Meaning {
  enum class Kind : std::uint8_t {
    Unknown,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    RotateLeft,
    RotateRight
  };

  Kind kind = Kind::Unknown;
  std::uint8_t amountBits = 0; ///< How many low bits of the second input count.
};

/// One row: how to print an instruction, what its operands are, and what else it touches.
struct InstructionInfo {
  static constexpr unsigned MaxOperands = 8; ///< An address counts as three.

  /// A row that prints as \p mnemonic, a tab and \p syntax. In both, `{N}` stands for operand N,
  /// or for the address that starts there, and `{N:x}` asks the target to print it in style x. A
  /// newline in \p syntax starts another instruction.
  constexpr InstructionInfo(std::string_view mnemonic, std::string_view syntax,
                            std::initializer_list<OperandInfo> list)
      : mnemonic(mnemonic), syntax(syntax) {
    for (OperandInfo operand : list) {
      auto position = static_cast<std::int8_t>(operandCount);
      defCount += operand.role == OperandInfo::Role::Def ? 1 : 0;
      conditionAt = operand.role == OperandInfo::Role::Condition ? position : conditionAt;
      blockAt = operand.role == OperandInfo::Role::Block ? position : blockAt;
      operands[operandCount++] = operand;
      if (operand.role != OperandInfo::Role::Base)
        continue;
      addressAt = position;
      operand.role = OperandInfo::Role::Index;
      operands[operandCount++] = operand;
      operands[operandCount++] = {.role = OperandInfo::Role::Displacement};
    }
  }

private:
  template <class Change>
  constexpr InstructionInfo changed(Change change) const {
    InstructionInfo row = *this;
    change(row);
    return row;
  }

public:
  constexpr InstructionInfo with(Trait trait) const {
    return changed([&](InstructionInfo &row) { row.traits |= static_cast<unsigned>(trait); });
  }
  /// This row, also reading \p registers, such as the flags.
  constexpr InstructionInfo reading(RegisterSet registers) const {
    return changed([&](InstructionInfo &row) { row.implicitUses = implicitUses | registers; });
  }
  /// This row, also overwriting \p registers, after it has read its inputs.
  constexpr InstructionInfo clobbering(RegisterSet registers) const {
    return changed([&](InstructionInfo &row) { row.clobbers = clobbers | registers; });
  }
  /// This row, taking \p cycles to give its result.
  constexpr InstructionInfo taking(std::uint8_t cycles) const {
    return changed([&](InstructionInfo &row) { row.latency = cycles; });
  }
  /// This row, with operand \p first and the next one free to change places.
  constexpr InstructionInfo commuting(std::int8_t first) const {
    return changed([&](InstructionInfo &row) { row.commutesAt = first; });
  }
  /// This row, which becomes \p form when an address takes the place of register \p operand. For
  /// a definition with a tied use, the one address replaces both. The operands that remain keep
  /// their order, and the address goes where \p form has it.
  constexpr InstructionInfo folding(unsigned operand, const InstructionInfo &form) const {
    return changed([&](InstructionInfo &row) { row.memoryForms[operand] = &form; });
  }

  /// This row, called \p name in dumps, where its first mnemonic would mislead.
  constexpr InstructionInfo shownAs(std::string_view name) const {
    return changed([&](InstructionInfo &row) { row.dumpName = name; });
  }
  constexpr InstructionInfo computing(Meaning what) const {
    return changed([&](InstructionInfo &row) { row.meaning = what; });
  }

  constexpr bool isDirectBranch() const { return has(Trait::Branch) && blockAt >= 0; }
  constexpr bool has(Trait trait) const { return traits & static_cast<unsigned>(trait); }
  /// Whether it belongs to the run of instructions that ends a block.
  constexpr bool isTerminator() const { return has(Trait::Branch) || has(Trait::Return); }

  std::string_view mnemonic; ///< The first word of its assembly.
  std::string_view syntax;   ///< The rest of its assembly.
  std::string_view dumpName = mnemonic;
  Meaning meaning;
  std::uint16_t traits = 0;
  std::uint8_t operandCount = 0; ///< Calls, returns and phis carry more than this.
  std::uint8_t defCount = 0;
  std::uint8_t latency = 1;   ///< In cycles, roughly.
  std::int8_t addressAt = -1; ///< Where its address starts, or -1.
  std::int8_t conditionAt = -1;
  std::int8_t blockAt = -1;    ///< Where its destination is, or -1.
  std::int8_t commutesAt = -1; ///< The first of two operands that commute, or -1.
  RegisterSet implicitUses;    ///< Read, though no operand says so.
  RegisterSet clobbers;        ///< Written, though no operand says so.
  std::array<OperandInfo, MaxOperands> operands = {};
  std::array<const InstructionInfo *, 4> memoryForms = {}; ///< By operand: see folding().
};

/// The rows that every target shares. None of them reaches the assembler.
namespace generic {
/// Copies operand 1 to operand 0. Their classes may differ, if they have registers in common: the
/// bits that the narrower class does not hold are undefined.
inline constexpr InstructionInfo COPY("COPY", "{0}, {1}",
                                      {{OperandInfo::Role::Def}, {OperandInfo::Role::Use}});
/// After its result come pairs of a register and the predecessor that it arrives from.
inline constexpr InstructionInfo PHI("PHI", "{0}", {{OperandInfo::Role::Def}});
/// Defines a register whose contents do not matter.
inline constexpr auto UNDEF =
    InstructionInfo("UNDEF", "{0}", {{OperandInfo::Role::Def}}).with(Trait::Rematerializable);
} // namespace generic

} // namespace dagwood
