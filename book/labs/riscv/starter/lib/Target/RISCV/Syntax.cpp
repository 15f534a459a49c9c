/// \file
/// RISC-V's operands as text.
///
/// | Template | Operand | Prints |
/// |---|---|---|
/// | `{N}` | an address | `16(sp)`, as a load takes it |
/// | `{N:a}` | an address | `sp, 16`, as `addi` takes it |
/// | `{N}` | a Condition on integers | the end of a branch's mnemonic, such as `ltu` |
#include "Features.h"
#include "Instructions.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/SelectionDAG/Condition.h"

namespace dagwood::riscv {
namespace {

void printSimple(std::string &out, const Operand &operand) {
  if (operand.isRegister() && operand.reg.isPhysical())
    out += RegisterNames[operand.reg.number()];
  else
    printPlainOperand(out, operand);
}

void printAddress(std::string &out, MachineAddress address, char style) {
  printSimple(out, style == 'a' ? address.base : address.displacement);
  out += style == 'a' ? ", " : "(";
  printSimple(out, style == 'a' ? address.displacement : address.base);
  out += style == 'a' ? "" : ")";
}

/// The IR says "slt" and "ult" where RISC-V says "lt" and "ltu".
void printCondition(std::string &out, Condition condition) {
  out += nameOf(condition).substr(isEquality(condition) ? 0 : 1);
  out += isEquality(condition) || isSigned(condition) ? "" : "u";
}

void printOperand(std::string &out, const MachineInstruction &instruction, unsigned index,
                  char style) {
  const Operand &operand = instruction.operands[index];
  if (static_cast<int>(index) == instruction.info->addressAt)
    printAddress(out, instruction.address(), style);
  else if (operand.isCondition())
    printCondition(out, operand.code<Condition>());
  else
    printSimple(out, operand);
}

} // namespace

void addSyntax(Target &target) { target.syntax.printOperand = printOperand; }

} // namespace dagwood::riscv
