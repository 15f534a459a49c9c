/// \file
/// Hands out registers to the operands of an `asm` statement, the choosiest first.
///
/// An output may share a register with an input, unless it is written early or has an input of its
/// own. Since many statements forget to say that they write early, sharing is the last resort.
#include "Statement.h"

#include <algorithm>

namespace dagwood {
namespace {

using Kind = AsmPlace::Kind;

class Assigner {
public:
  explicit Assigner(AsmStatement &statement) : statement(statement) {}

  void assign(AsmOperand &operand) {
    if (operand.kind == Kind::Memory && (!operand.isMentioned || shareAddress(operand)))
      return;
    bool isWritten = operand.isOutput && operand.kind == Kind::Register;
    bool isRead = !isWritten || operand.isEarlyClobber ||
                  std::ranges::count(statement.operands, &operand, &AsmOperand::tiedTo) != 0;
    while (operand.registers.size() < operand.registerCount) {
      Register reg = firstOutside(operand, read | written);
      // `A` is a pair in a fixed order, so a short list is taken as it comes.
      if (!reg || operand.candidates.size() == operand.registerCount)
        reg = firstOutside(operand,
                           (isRead ? read : RegisterSet()) | (isWritten ? written : RegisterSet()));
      if (!reg)
        fail(statement.call.location,
             "inline assembly has no register left for operand {} ('{}'); use fewer operands or "
             "clobbers",
             &operand - statement.operands.data(), operand.constraint);
      operand.registers.push_back(reg);
      if (isRead)
        read.insert(reg);
      if (isWritten)
        written.insert(reg);
    }
  }

private:
  /// An operand in memory that is both read and written appears twice.
  bool shareAddress(AsmOperand &operand) const {
    for (const AsmOperand &other : statement.operands)
      if (other.kind == Kind::Memory && other.isIndirect && operand.isIndirect &&
          other.argument == operand.argument && !other.registers.empty()) {
        operand.registers = other.registers;
        return true;
      }
    return false;
  }

  Register firstOutside(const AsmOperand &operand, RegisterSet taken) const {
    for (Register reg : operand.candidates)
      if (!taken.contains(reg) && !statement.clobbers.contains(reg))
        return reg;
    return {};
  }

  AsmStatement &statement;
  RegisterSet read, written;
};

} // namespace

void assignRegisters(AsmStatement &statement) {
  std::vector<AsmOperand *> order;
  for (AsmOperand &operand : statement.operands)
    if (operand.registerCount != 0)
      order.push_back(&operand);
  std::ranges::stable_sort(order, {},
                           [](const AsmOperand *each) { return each->candidates.size(); });
  Assigner assigner(statement);
  for (AsmOperand *operand : order)
    assigner.assign(*operand);
}

} // namespace dagwood
