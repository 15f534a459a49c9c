/// \file
/// Expanding the template of an instruction's row.
///
/// The same code prints instructions for dumps, with virtual registers, and for the assembler.

#include "Directives.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

namespace dagwood {
namespace {

void printOperand(std::string &out, const MachineFunction &function,
                  const MachineInstruction &instruction, unsigned index, char style) {
  const MachineOperand &operand = instruction.operands[index];
  bool isOfGenericRow = operand.isRegister() && !instruction.info->operands[index].registerClass;
  if (operand.isBlock())
    printBlockLabel(out, function, *operand.block);
  else if (isOfGenericRow && operand.reg.isPhysical())
    out += function.target.registers.names[operand.reg.number()];
  else if (isOfGenericRow || style == '#')
    printPlainOperand(out, operand);
  else
    function.target.syntax.printOperand(out, instruction, index, style);
}

void expand(std::string &out, const MachineFunction &function,
            const MachineInstruction &instruction, std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '{') {
      out += text[at];
      if (text[at] == '\n')
        out += '\t';
      continue;
    }
    if (text[at + 1] == '{') {
      out += text[++at];
      continue;
    }
    if (text[at + 1] == '@') {
      at += printFrameReference(out, function, text.substr(at)) - 1;
      continue;
    }
    bool hasStyle = text[at + 2] == ':';
    printOperand(out, function, instruction, text[at + 1] - '0', hasStyle ? text[at + 3] : '\0');
    at += hasStyle ? 4 : 2;
  }
}

} // namespace

void printPlainOperand(std::string &out, const MachineOperand &operand) {
  if (operand.isSymbol()) {
    printSymbol(out, *operand.symbol, operand.value());
  } else if (operand.isRegister()) {
    out += "%v";
    printNumber(out, operand.reg.index());
  } else {
    if (operand.isFrame())
      out += "frame";
    printNumber(out, operand.value());
  }
}

void printCallee(std::string &out, const MachineOperand &callee) {
  const Symbol &symbol = *callee.symbol;
  printSymbol(out, symbol.ownEntry ? *symbol.ownEntry : symbol, callee.value());
  if (symbol.isCalledThroughTable())
    out += "@PLT";
}

void printBlockLabel(std::string &out, const MachineFunction &function, const MachineBlock &block) {
  out += ".LBB";
  printNumber(out, function.index);
  out += '_';
  printNumber(out, block.id);
}

void printInstruction(std::string &out, const MachineFunction &function,
                      const MachineInstruction &instruction) {
  const InstructionInfo &row = *instruction.info;
  out += '\t';
  expand(out, function, instruction, row.mnemonic);
  if (!row.syntax.empty()) {
    out += '\t';
    expand(out, function, instruction, row.syntax);
  }
  out += '\n';
}

} // namespace dagwood
