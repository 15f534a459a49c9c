/// \file
/// What a target says about inline assembly: its constraint letters, and its operands as text.
#pragma once

#include "dagwood/CodeGen/Machine/MachineOperand.h"
#include "dagwood/IR/Constant.h"
#include "dagwood/Target/Register.h"

#include <string>
#include <vector>

namespace dagwood {

/// Where one operand of an `asm` statement has been put.
struct AsmPlace {
  enum class Kind : std::uint8_t { Register, Memory, Constant };

  Kind kind = Kind::Register;
  unsigned bits = 0; ///< The width of the value.
  /// Those that hold the value, in the order of its words in memory, or the one with its address.
  std::vector<Register> registers;
  ir::LinkTimeValue
      constant; ///< The constant, or what is added to the register or the frame object.
  std::optional<FrameIndex> frame; ///< Where the memory is, if it needs no register to say so.
};

struct AsmRegisterLetter {
  char letter;                         ///< As the constraint spells it.
  std::span<const Register> registers; ///< Those that will do, most wanted first.
};

/// A constraint letter that asks for a number in some range.
struct AsmConstantLetter {
  char letter;                        ///< As the constraint spells it.
  bool (*accepts)(std::int64_t bits); ///< Takes the number, sign-extended.
};

/// One target's inline assembly.
struct AsmDialect {
  std::span<const AsmRegisterLetter> registerLetters; ///< The first is `r`.
  std::span<const AsmConstantLetter> constantLetters; ///< Besides `i`, `n` and `s`.
  std::string_view memoryLetters;                     ///< `m` and the like.
  bool addressesSymbols = false; ///< An address may have any symbol or offset in it.

  /// The register that `{name}` means, or none.
  Register (*registerNamed)(std::string_view name) = nullptr;
  /// The clobbers, by name, of registers in which no value is ever kept.
  std::span<const std::string_view> harmlessClobbers;
  RegisterSet alwaysClobbered; ///< The flags, for instance.
  Register returnAddress = {}; ///< If this is clobbered, the function saves it as for a call.

  /// A register that the spiller may overwrite at any time. An operand that must be in it waits in
  /// another, and #moveMnemonic, destination first, copies it as part of the statement.
  Register scratch = {};
  std::string_view moveMnemonic = {}; ///< See #scratch.

  /// For `asm goto`: the unconditional branch, and the line that puts \p number in \p reg and
  /// leaves the flags alone.
  std::string_view jumpMnemonic = {};
  std::string (*setRegister)(Register reg, unsigned number) = nullptr;
  /// For the output `=@ccCONDITION`: the lines that put 0 or 1 in \p reg, which holds a byte. There
  /// are none if the machine has no such condition.
  std::string (*readFlag)(std::string_view condition, Register reg) = nullptr;

  /// Appends \p place as \p modifier asks ('\0' for none), and returns whether that makes sense.
  bool (*print)(std::string &out, const AsmPlace &place, char modifier) = nullptr;
};

/// Appends what will print as the address \p offset bytes past \p place, which is in the frame.
void printAsmFrameAddress(std::string &out, const AsmPlace &place, std::int64_t offset);

/// Appends a number, or a symbol and its offset.
void printAsmConstant(std::string &out, const ir::LinkTimeValue &constant);

} // namespace dagwood
