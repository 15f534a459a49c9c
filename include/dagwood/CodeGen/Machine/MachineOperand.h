/// \file
/// One operand of a machine instruction.
///
/// An address has the same shape on every target, so generic code can spill, fold and lay out
/// frames. It is three operands in a row: see MachineAddress.
#pragma once

#include "dagwood/Support/Symbol.h"
#include "dagwood/Target/InstructionInfo.h"

#include <utility>

namespace dagwood {

class MachineBlock;

/// Names an object in the stack frame, before its offset is known.
enum class FrameIndex : std::uint32_t {};

/// A register, an immediate, a symbol, a block, a frame object or a condition, in sixteen bytes.
struct MachineOperand {
  enum class Kind : std::uint8_t { None, Use, Def, Immediate, Symbol, Block, Frame, Condition };

  Kind kind = Kind::None;
  std::uint8_t scale = 1; ///< What an index register is multiplied by.
  /// Which part of a symbol's address is meant, such as its high half. The target gives the
  /// numbers their meaning; 0 is the whole address.
  std::uint8_t relocation = 0;
  std::uint8_t opposite = 0; ///< Of a condition: the code of the one that holds when it does not.
  std::int32_t detail = 0; ///< The offset from a symbol, a FrameIndex, or the code of a condition.
  union {
    const Symbol *symbol = nullptr;
    MachineBlock *block;
    Register reg;
    std::int64_t number; ///< Of an immediate.
  };

  /// Reads \p reg, multiplied by \p scale if it is an index.
  static MachineOperand use(Register reg, unsigned scale = 1) {
    return {.kind = Kind::Use, .scale = static_cast<std::uint8_t>(scale), .reg = reg};
  }
  static MachineOperand def(Register reg) { return {.kind = Kind::Def, .reg = reg}; }
  static MachineOperand immediate(std::int64_t number) {
    return {.kind = Kind::Immediate, .number = number};
  }
  /// The address \p offset bytes past \p symbol, or a part of it.
  static MachineOperand address(const Symbol &symbol, std::int64_t offset = 0,
                                std::uint8_t relocation = 0) {
    return {.kind = Kind::Symbol,
            .relocation = relocation,
            .detail = static_cast<std::int32_t>(offset),
            .symbol = &symbol};
  }
  /// The destination of a branch, or the predecessor of a phi.
  static MachineOperand label(MachineBlock &block) {
    return {.kind = Kind::Block, .block = &block};
  }
  /// The base of an address that lies in frame object \p index.
  static MachineOperand frame(FrameIndex index) {
    return {.kind = Kind::Frame, .detail = static_cast<std::int32_t>(index), .symbol = nullptr};
  }
  /// What to ask of the flags. \p Code is the target's own enumeration, and has an inverse().
  template <class Code>
  static MachineOperand condition(Code code) {
    return {.kind = Kind::Condition,
            .opposite = static_cast<std::uint8_t>(inverse(code)),
            .detail = static_cast<std::int32_t>(code),
            .symbol = nullptr};
  }
  /// The missing base or index of an address.
  static MachineOperand none() { return {.symbol = nullptr}; }

  bool isUse() const { return kind == Kind::Use; }
  bool isDef() const { return kind == Kind::Def; }
  bool isRegister() const { return isUse() || isDef(); }
  bool isVirtual() const { return isRegister() && reg.isVirtual(); }
  bool isImmediate() const { return kind == Kind::Immediate; }
  bool isSymbol() const { return kind == Kind::Symbol; }
  bool isBlock() const { return kind == Kind::Block; }
  bool isFrame() const { return kind == Kind::Frame; }
  bool isNone() const { return kind == Kind::None; }
  bool isCondition() const { return kind == Kind::Condition; }

  FrameIndex frameIndex() const { return static_cast<FrameIndex>(detail); }

  /// The number of an immediate, or the offset from a symbol.
  std::int64_t value() const { return isImmediate() ? number : detail; }
  void setValue(std::int64_t value) {
    *this = isImmediate() ? immediate(value) : address(*symbol, value, relocation);
  }

  /// Of a condition.
  template <class Code>
  Code code() const {
    return static_cast<Code>(detail);
  }
  /// Makes a condition hold just when it did not.
  void invert() { opposite = static_cast<std::uint8_t>(std::exchange(detail, opposite)); }

  bool operator==(const MachineOperand &other) const {
    if (kind != other.kind || scale != other.scale || relocation != other.relocation ||
        detail != other.detail)
      return false;
    if (isRegister())
      return reg == other.reg;
    if (isImmediate())
      return number == other.number;
    return isBlock() ? block == other.block : symbol == other.symbol;
  }
};

/// The operands of an instruction that make up its address.
struct MachineAddress {
  MachineOperand &base;         ///< A register, a frame object or none.
  MachineOperand &index;        ///< A scaled register or none.
  MachineOperand &displacement; ///< An immediate or a symbol.

  std::span<MachineOperand> operands() const { return {&base, AddressOperandCount}; }
};

} // namespace dagwood
