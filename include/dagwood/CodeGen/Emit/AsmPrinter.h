/// \file
/// Writing machine code and data as text for the GNU assembler.
///
/// Every function here appends to a string and keeps no state, so the texts of different functions
/// can be made at the same time and joined afterwards.
#pragma once

#include "dagwood/CodeGen/Machine/Forms.h"

namespace dagwood {

/// \name Pieces of a line, for AssemblySyntax::printOperand
/// @{

/// Appends \p number in decimal.
void printNumber(std::string &out, std::int64_t number);

/// Appends a reference to \p symbol, whatever bytes its name has, and then \p offset unless it is
/// 0.
void printSymbol(std::string &out, const Symbol &symbol, std::int64_t offset = 0);

/// Appends what a call of the symbol \p callee goes to.
void printCallee(std::string &out, const MachineOperand &callee);
/// Appends a number, a symbol with its offset, a virtual register (`%v3`) or a frame object
/// (`frame2`): the operands that look the same on every target.
void printPlainOperand(std::string &out, const MachineOperand &operand);

void printBlockLabel(std::string &out, const MachineFunction &function, const MachineBlock &block);

/// Appends \p bytes as a string in double quotes.
void printString(std::string &out, std::string_view bytes);

/// @}

/// Appends the template of an instruction's row with its operands filled in. Each line starts with
/// a tab and ends with a newline. Operands past those of the row are not shown. The style `#`
/// asks for printPlainOperand() on any target.
void printInstruction(std::string &out, const MachineFunction &function,
                      const MachineInstruction &instruction);

/// The function at hand, as the assembler will read it.
struct AssemblyText {
  std::string text;
};

extern const Form Assembly;

} // namespace dagwood
