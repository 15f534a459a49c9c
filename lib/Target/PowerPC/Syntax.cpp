/// \file
/// PowerPC's operands as text. A template asks for a style by its letter:
///
/// | Style | Operand | Prints |
/// |---|---|---|
/// | `x` | an address | `x` if it has an index: the end of the mnemonic |
/// | `i` | an address | `i` if it has none |
/// | `a` | an address | its two terms, as `add` and `addi` take them |
/// | `c`, `n` | a Test | its name, or that of its inverse |
/// | `h`, `l` | a number or a symbol | its high or its low half |
/// | `t` | a symbol | what a call of it goes to |
/// | `m` | a mask | the numbers of its first and its last bit |

#include "Instructions.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

namespace dagwood::ppc {
namespace {

constexpr std::string_view TestNames[] = {"lt", "ge", "gt", "le", "eq", "ne", "un", "nu"};
constexpr std::string_view RelocationSuffixes[] = {"", "@ha", "@l"};

void printSimple(std::string &out, const MachineOperand &operand) {
  if (operand.isRegister() && operand.reg.isPhysical()) {
    out += RegisterNames[operand.reg.number()];
    return;
  }
  printPlainOperand(out, operand);
  out += RelocationSuffixes[operand.relocation];
}

void printPair(std::string &out, const MachineOperand &first, const MachineOperand &second) {
  printSimple(out, first);
  out += ", ";
  printSimple(out, second);
}

void printAddress(std::string &out, MachineAddress address, char style) {
  bool isIndexed = !address.index.isNone();
  if (style == 'x') {
    out += isIndexed ? "x" : "";
  } else if (style == 'i') {
    out += isIndexed ? "" : "i";
  } else if (style == 'a' || isIndexed) {
    printPair(out, address.base, isIndexed ? address.index : address.displacement);
  } else {
    printSimple(out, address.displacement);
    out += '(';
    printSimple(out, address.base);
    out += ')';
  }
}

/// A number's halves are joined by `ori`, and a symbol's by `addi`.
void printHalf(std::string &out, MachineOperand operand, bool isHigh) {
  if (operand.isSymbol())
    operand.relocation = isHigh ? HighAdjusted : LowHalf;
  else
    operand.setValue(isHigh ? operand.value() >> 16 : operand.value() & 0xFFFF);
  printSimple(out, operand);
}

/// PowerPC numbers bits from the most significant. A run that wraps begins after it ends.
void printMask(std::string &out, std::uint32_t mask) {
  std::uint32_t first = mask & ~std::rotr(mask, 1);
  std::uint32_t last = mask & ~std::rotl(mask, 1);
  printNumber(out, first ? std::countl_zero(first) : 0);
  out += ", ";
  printNumber(out, last ? std::countl_zero(last) : 31);
}

void printOperand(std::string &out, const MachineInstruction &instruction, unsigned index,
                  char style) {
  const MachineOperand &operand = instruction.operands[index];
  if (static_cast<int>(index) == instruction.info->addressAt)
    printAddress(out, instruction.address(), style);
  else if (operand.isCondition())
    out += TestNames[style == 'n' ? operand.opposite : operand.code<unsigned>()];
  else if (style == 'h' || style == 'l')
    printHalf(out, operand, style == 'h');
  else if (style == 't')
    printCallee(out, operand);
  else if (style == 'm')
    printMask(out, operand.value());
  else
    printSimple(out, operand);
}

} // namespace

void addSyntax(Target &target) { target.syntax.printOperand = printOperand; }

} // namespace dagwood::ppc
