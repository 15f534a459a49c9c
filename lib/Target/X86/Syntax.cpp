/// \file
/// X86's operands in AT&T syntax.
///
/// The class that the row gives an operand decides which of a register's names is printed.

#include "Instructions.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

namespace dagwood::x86 {
namespace {

constexpr std::string_view ByteNames[] = {"%al",   "%cl",   "%dl",   "%bl",  "%spl",  "%bpl",
                                          "%sil",  "%dil",  "%r8b",  "%r9b", "%r10b", "%r11b",
                                          "%r12b", "%r13b", "%r14b", "%r15b"};
constexpr std::string_view WordNames[] = {"%ax",   "%cx",   "%dx",   "%bx",  "%sp",   "%bp",
                                          "%si",   "%di",   "%r8w",  "%r9w", "%r10w", "%r11w",
                                          "%r12w", "%r13w", "%r14w", "%r15w"};
constexpr std::string_view FullNames[] = {"%eax",  "%ecx",  "%edx",  "%ebx", "%esp",  "%ebp",
                                          "%esi",  "%edi",  "%r8d",  "%r9d", "%r10d", "%r11d",
                                          "%r12d", "%r13d", "%r14d", "%r15d"};
constexpr std::string_view QuadNames[] = {"%rax", "%rcx", "%rdx", "%rbx", "%rsp", "%rbp",
                                          "%rsi", "%rdi", "%r8",  "%r9",  "%r10", "%r11",
                                          "%r12", "%r13", "%r14", "%r15"};
constexpr std::string_view OtherNames[] = {"%xmm0",  "%xmm1",   "%xmm2",  "%xmm3",  "%xmm4",
                                           "%xmm5",  "%xmm6",   "%xmm7",  "%xmm8",  "%xmm9",
                                           "%xmm10", "%xmm11",  "%xmm12", "%xmm13", "%xmm14",
                                           "%xmm15", "%eflags", "%st(0)", "%st(1)"};
constexpr std::string_view ConditionNames[] = {"o", "no", "b", "ae", "e", "ne", "be", "a",
                                               "s", "ns", "p", "np", "l", "ge", "le", "g"};

/// Prints a register, or the frame object that stands where a base register will.
void printRegister(std::string &out, const MachineOperand &operand, ValueType type) {
  if (operand.isFrame() || operand.isVirtual())
    return printPlainOperand(out, operand);
  out += nameOf(operand.reg, type);
}

/// Prints a number, or the part of a symbol's address that the linker knows.
void printConstant(std::string &out, const MachineOperand &constant, ValueType word) {
  constexpr std::string_view FromTable[] = {"", "@GOTOFF", "@GOT"};
  constexpr std::string_view FromCounter[] = {"", "(%rip)", "@GOTPCREL(%rip)"};
  printPlainOperand(out, constant);
  if (constant.isSymbol())
    out += (word == I64 ? FromCounter : FromTable)[static_cast<unsigned>(constant.symbol->reach)];
}

/// displacement(base,index,scale), without the parts that it lacks.
void printAddress(std::string &out, MachineAddress address, ValueType word) {
  const auto &[base, index, displacement] = address;
  bool isAbsolute = base.isNone() && index.isNone();
  if (displacement.isSymbol() || displacement.value() != 0 || isAbsolute)
    printConstant(out, displacement, word);
  if (isAbsolute)
    return;
  out += '(';
  if (!base.isNone())
    printRegister(out, base, word);
  if (!index.isNone()) {
    out += ',';
    printRegister(out, index, word);
    if (index.scale != 1)
      out += {',', static_cast<char>('0' + index.scale)};
  }
  out += ')';
}

template <unsigned WordBits>
void printOperand(std::string &out, const MachineInstruction &instruction, unsigned index,
                  char style) {
  constexpr ValueType Word = ValueType::integer(WordBits);
  const MachineOperand &operand = instruction.operands[index];
  const OperandInfo &info = instruction.info->operands[index];
  if (style == 'c') {
    out += ConditionNames[operand.code<unsigned>()];
  } else if (style == 't' && info.role == OperandInfo::Role::Immediate) {
    printCallee(out, operand);
  } else if (info.role == OperandInfo::Role::Immediate) {
    out += '$';
    printConstant(out, operand, Word);
  } else {
    if (style == 't')
      out += '*';
    if (info.role == OperandInfo::Role::Base)
      printAddress(out, instruction.address(), Word);
    else
      printRegister(out, operand, style == 'k' ? I32 : info.registerClass->type);
  }
}

} // namespace

std::string_view nameOf(Register reg, ValueType type) {
  if (reg.number() >= xmm(0).number())
    return OtherNames[reg.number() - xmm(0).number()];
  return (type == I32   ? FullNames
          : type == I64 ? QuadNames
          : type == I8  ? ByteNames
                        : WordNames)[reg.number()];
}

void addSyntax(Target &target) {
  static constexpr auto NamesIn = [](std::span<const std::string_view> integers) {
    std::array<std::string_view, ST1.number() + 1> names;
    std::ranges::copy(OtherNames, std::ranges::copy(integers, names.begin()).out);
    return names;
  };
  static constexpr auto Names32 = NamesIn(FullNames), Names64 = NamesIn(QuadNames);
  bool isWide = target.wordType() == I64;
  target.registers.names = isWide ? Names64 : Names32;
  target.syntax.printOperand = isWide ? printOperand<64> : printOperand<32>;
  target.syntax.functionAlignment = 16;
}

} // namespace dagwood::x86
