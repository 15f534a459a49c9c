/// \file
/// X86's operands in AT&T syntax.
///
/// The class that the row gives an operand decides which of a register's names is printed.

#include "Instructions.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

namespace dagwood::x86 {
namespace {

constexpr std::string_view ByteNames[] = {"%al", "%cl", "%dl", "%bl"};
constexpr std::string_view WordNames[] = {"%ax", "%cx", "%dx", "%bx", "%sp", "%bp", "%si", "%di"};
constexpr std::string_view FullNames[] = {"%eax",  "%ecx",  "%edx",  "%ebx",  "%esp",  "%ebp",
                                          "%esi",  "%edi",  "%xmm0", "%xmm1", "%xmm2", "%xmm3",
                                          "%xmm4", "%xmm5", "%xmm6", "%xmm7"};
constexpr std::string_view ConditionNames[] = {"o", "no", "b", "ae", "e", "ne", "be", "a",
                                               "s", "ns", "p", "np", "l", "ge", "le", "g"};

/// Prints a register, or the frame object that stands where a base register will.
void printRegister(std::string &out, const MachineOperand &operand, ValueType type) {
  if (operand.isFrame() || operand.isVirtual())
    return printPlainOperand(out, operand);
  unsigned number = operand.reg.number();
  if (type == I8 && number < std::size(ByteNames))
    out += ByteNames[number];
  else
    out += type == I16 ? WordNames[number] : FullNames[number];
}

/// Prints a number, or the part of a symbol's address that the linker knows.
void printConstant(std::string &out, const MachineOperand &constant) {
  constexpr std::string_view SuffixByReach[] = {"", "@GOTOFF", "@GOT"};
  printPlainOperand(out, constant);
  if (constant.isSymbol())
    out += SuffixByReach[static_cast<unsigned>(constant.symbol->reach)];
}

/// displacement(base,index,scale), without the parts that it lacks.
void printAddress(std::string &out, MachineAddress address) {
  const auto &[base, index, displacement] = address;
  bool isAbsolute = base.isNone() && index.isNone();
  if (displacement.isSymbol() || displacement.value() != 0 || isAbsolute)
    printConstant(out, displacement);
  if (isAbsolute)
    return;
  out += '(';
  if (!base.isNone())
    printRegister(out, base, I32);
  if (!index.isNone()) {
    out += ',';
    printRegister(out, index, I32);
    if (index.scale != 1)
      out += {',', static_cast<char>('0' + index.scale)};
  }
  out += ')';
}

void printOperand(std::string &out, const MachineInstruction &instruction, unsigned index,
                  char style) {
  const MachineOperand &operand = instruction.operands[index];
  const OperandInfo &info = instruction.info->operands[index];
  if (style == 'c') {
    out += ConditionNames[operand.code<unsigned>()];
  } else if (style == 't' && info.role == OperandInfo::Role::Immediate) {
    printCallee(out, operand);
  } else if (info.role == OperandInfo::Role::Immediate) {
    out += '$';
    printConstant(out, operand);
  } else {
    if (style == 't')
      out += '*';
    if (info.role == OperandInfo::Role::Base)
      printAddress(out, instruction.address());
    else
      printRegister(out, operand, style == 'k' ? I32 : info.registerClass->type);
  }
}

} // namespace

void addSyntax(Target &target) {
  target.syntax.printOperand = printOperand;
  target.syntax.functionAlignment = 16;
}

} // namespace dagwood::x86
