/// \file
/// What SSA form says that each operand must be: the first half of the allocation checker.
///
/// Every result gets a name. Copies give no new names, and constants are named by what they
/// compute, so that moving a value about or computing it again leaves its name alone.
#pragma once

#include "dagwood/CodeGen/RegAlloc/AllocationChecker.h"

#include <tsl/robin_map.h>

namespace dagwood {

/// A value, or as much of one as matters.
struct SymbolicValue {
  static constexpr std::uint32_t Garbage = 0;       ///< What nothing may read.
  static constexpr std::uint32_t Undefined = 1;     ///< What anything will do for.
  static constexpr std::uint32_t FirstArgument = 2; ///< What register 0 holds on entry.
  static constexpr std::uint32_t FirstResult = FirstArgument + Register::PhysicalLimit;
  static constexpr std::uint32_t FirstConstant = 1U << 31;
  static constexpr unsigned Whole = 255; ///< More #bytes than any value has.

  std::uint32_t name = Garbage; ///< Which value it is.
  unsigned bytes = Whole;       ///< How many of its low bytes.

  /// No more than \p limit bytes of it.
  SymbolicValue cutTo(unsigned limit) const { return {name, limit < bytes ? limit : bytes}; }
};

/// Mixes the bits of a key, since the table uses only the low ones.
struct MixingHash {
  std::size_t operator()(std::uint64_t key) const { return key * 0x9E3779B97F4A7C15 >> 29; }
  std::size_t operator()(const void *key) const {
    return (*this)(reinterpret_cast<std::uintptr_t>(key));
  }
};

/// One key for two numbers.
constexpr std::uint64_t pairKey(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32 | low;
}

struct AllocationChecker::Expectations {
  /// An instruction other than a copy or a phi.
  struct Original {
    const InstructionInfo *row; ///< Its row before any folding.
    std::size_t operandCount;   ///< How many operands it had then.
    /// Where its values start in #values: one per operand, then one per implicit use, then one per
    /// clobber.
    std::size_t firstValue;
  };

  /// The names of the results of one block: its phis, and then the rest.
  struct BlockNames {
    std::uint32_t firstPhi = 0, firstOther = 0, end = 0;
  };

  /// The name of what \p row computes from \p inputs, none of which is a register. A null row
  /// stands for a plain load.
  std::uint32_t nameConstant(const InstructionInfo *row, std::span<const MachineOperand> inputs);
  /// The name of what \p instruction computes, for which isConstant() holds.
  std::uint32_t nameConstant(const Target &target, const MachineInstruction &instruction);

  tsl::robin_map<const MachineInstruction *, Original, MixingHash> originals; ///< By identity.
  std::vector<SymbolicValue> values; ///< What the originals read and write.
  std::vector<BlockNames> blocks;    ///< By block id. Later blocks were put on edges.
  /// By the name of a phi and the id of a predecessor.
  tsl::robin_map<std::uint64_t, SymbolicValue, MixingHash> phiInputs;
  /// For a row that stores a constant, the row that computes it into a register.
  tsl::robin_map<const InstructionInfo *, const InstructionInfo *, MixingHash> storedConstants;
  tsl::robin_map<std::string, std::uint32_t> constants; ///< By their rows and inputs, as bytes.
};

} // namespace dagwood
