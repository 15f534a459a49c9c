/// \file
/// One operand of a machine instruction.
///
/// An address has the same shape on every target, so generic code can spill, fold and lay out
/// frames. It is three operands in a row: a base (a register, a frame object or none), an index (a
/// scaled register or none) and a displacement (an immediate or a symbol).
#pragma once

#include "dagwood/Support/Symbol.h"
#include "dagwood/Target/Register.h"

namespace dagwood {

class MachineBlock;

/// Names an object in the stack frame, before its offset is known.
enum class FrameIndex : std::uint32_t {};

/// A register, an immediate, a symbol, a block or a frame object, in sixteen bytes.
struct MachineOperand {
  /// Which of the fields mean something.
  enum class Kind : std::uint8_t { None, Use, Def, Immediate, Symbol, Block, Frame };

  Kind kind = Kind::None; ///< What it is.
  std::uint8_t scale = 1; ///< What an index register is multiplied by.
  /// Which part of a symbol's address is meant, such as its high half. The target gives the
  /// numbers their meaning; 0 is the whole address.
  std::uint8_t relocation = 0;
  /// An immediate's value, the offset from a symbol, or the FrameIndex of a frame object.
  std::int32_t value = 0;
  union {
    const Symbol *symbol = nullptr; ///< Of a symbol.
    MachineBlock *block;            ///< Of a block.
    Register reg;                   ///< Of a use or a definition.
  };

  /// Reads \p reg, multiplied by \p scale if it is an index.
  static MachineOperand use(Register reg, unsigned scale = 1) {
    return {.kind = Kind::Use, .scale = static_cast<std::uint8_t>(scale), .reg = reg};
  }
  /// Writes \p reg.
  static MachineOperand def(Register reg) { return {.kind = Kind::Def, .reg = reg}; }
  /// The low 32 bits of \p value.
  static MachineOperand immediate(std::int64_t value) {
    return {.kind = Kind::Immediate, .value = static_cast<std::int32_t>(value), .symbol = nullptr};
  }
  /// The address \p offset bytes past \p symbol, or a part of it.
  static MachineOperand address(const Symbol &symbol, std::int64_t offset = 0,
                                std::uint8_t relocation = 0) {
    return {.kind = Kind::Symbol,
            .relocation = relocation,
            .value = static_cast<std::int32_t>(offset),
            .symbol = &symbol};
  }
  /// The destination of a branch, or the predecessor of a phi.
  static MachineOperand label(MachineBlock &block) {
    return {.kind = Kind::Block, .block = &block};
  }
  /// The base of an address that lies in frame object \p index.
  static MachineOperand frame(FrameIndex index) {
    return {.kind = Kind::Frame, .value = static_cast<std::int32_t>(index), .symbol = nullptr};
  }
  /// The missing base or index of an address.
  static MachineOperand none() { return {.symbol = nullptr}; }

  bool isUse() const { return kind == Kind::Use; }                   ///< Reads a register.
  bool isDef() const { return kind == Kind::Def; }                   ///< Writes a register.
  bool isRegister() const { return isUse() || isDef(); }             ///< Has a #reg.
  bool isVirtual() const { return isRegister() && reg.isVirtual(); } ///< Has a virtual #reg.
  bool isImmediate() const { return kind == Kind::Immediate; }       ///< Is a plain number.
  bool isSymbol() const { return kind == Kind::Symbol; }             ///< Has a #symbol.
  bool isBlock() const { return kind == Kind::Block; }               ///< Has a #block.
  bool isFrame() const { return kind == Kind::Frame; }               ///< Has a frameIndex().
  bool isNone() const { return kind == Kind::None; }                 ///< Is absent.
  /// Of a frame object.
  FrameIndex frameIndex() const { return static_cast<FrameIndex>(value); }

  /// Whether \p other says the same thing.
  bool operator==(const MachineOperand &other) const {
    if (kind != other.kind || scale != other.scale || relocation != other.relocation ||
        value != other.value)
      return false;
    if (isRegister())
      return reg == other.reg;
    return isBlock() ? block == other.block : symbol == other.symbol;
  }
};

} // namespace dagwood
