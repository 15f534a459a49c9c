/// \file
/// An `asm` statement on its way from two strings to one instruction.
///
/// Every operand gets a physical register before the register allocator runs. The template is then
/// plain text, and the statement is just a call with a convention of its own: copies in, the
/// instruction, copies out. Whether the operands fit is known at once, and is the user's error.
#pragma once

#include "dagwood/IR/Instruction.h"
#include "dagwood/SelectionDAG/AsmDialect.h"
#include "dagwood/SelectionDAG/FunctionInfo.h"

namespace dagwood {

/// One input or output.
struct AsmOperand : AsmPlace {
  std::string_view constraint;                ///< As the IR spells it.
  std::vector<std::string_view> alternatives; ///< Without the prefixes.
  bool isOutput = false;
  bool isIndirect = false;     ///< The argument is the operand's address.
  bool isEarlyClobber = false; ///< An output that is written before the inputs are read.
  bool isLabel = false;        ///< Of an `asm goto`. Its place is a symbol within the statement.
  std::string_view flag;       ///< The condition that a flag output stands for.
  bool isMentioned = false;    ///< The template names it.

  ir::Value *argument = nullptr;  ///< Null for an output that is part of the result.
  const ir::Type *type = nullptr; ///< Of the value; null if the IR does not say.

  const ir::Value *base =
      nullptr; ///< What the register of an operand in memory holds; null for a copy.
  const AsmOperand *tiedTo = nullptr; ///< The output whose place this input shares.
  std::vector<Register> candidates;   ///< The registers that would do.
  unsigned registerCount = 0;         ///< How many of them it needs.
  bool isInFloatRegisters = false;
  bool isInScratch = false; ///< See AsmDialect::scratch.
};

/// A run of text, and then perhaps an operand.
struct AsmPiece {
  std::string text;
  std::optional<unsigned> operand;
  char modifier = '\0';
};

/// How hard to try to make do with few registers.
enum class Thrift : std::uint8_t {
  None,         ///< A register wherever the constraint allows one.
  Memory,       ///< Memory wherever the constraint allows that.
  FramePointer, ///< The same, and the frame pointer is a register like any other.
};

struct AsmStatement {
  const ir::Instruction &call;
  const Target &target;
  const AsmDialect &dialect;
  const FunctionInfo &info;

  std::vector<AsmOperand> operands = {};
  std::vector<AsmPiece> pieces = {};
  RegisterSet clobbers = {};
  Thrift thrift = Thrift::None;
  /// Of an `asm goto`. Its last operand is then an output that says which of them it went to,
  /// counting from 1.
  std::vector<const Symbol *> labels = {};
};

/// Whether an operand or a clobber may name \p reg. The others belong to the ABI.
bool isAvailable(const AsmStatement &statement, Register reg);

/// Fills in the operands and the clobbers.
void readConstraints(AsmStatement &statement);
/// If the statement is an `asm goto`, gives each of its labels a symbol.
void bindLabels(AsmStatement &statement, MachineFunction &function);

/// The lines after the template, which turn labels and flags into the values of registers.
std::string outcomeOf(const AsmStatement &statement);

/// Fills in the pieces. \p uniqueName is what `${:uid}` stands for.
void readTemplate(AsmStatement &statement, std::string_view uniqueName);
/// Chooses what kind of place each operand gets by one \p alternative of its constraint. Returns
/// the first operand that it does not suit, if any.
const AsmOperand *choosePlaces(AsmStatement &statement, std::size_t alternative);
/// Gives each operand its place and its registers, or fails.
void placeOperands(AsmStatement &statement);
/// The template, with the operands in place, as the syntax of a row.
std::string assemblyOf(const AsmStatement &statement);

} // namespace dagwood
