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

  /// Returns whether there were registers left for \p operand.
  bool assign(AsmOperand &operand) {
    if (operand.kind == Kind::Memory && (!isMentioned(operand) || shareAddress(operand)))
      return true;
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
        return false;
      operand.registers.push_back(reg);
      if (isRead)
        read.insert(reg);
      if (isWritten)
        written.insert(reg);
    }
    return true;
  }

private:
  bool isMentioned(const AsmOperand &operand) const {
    return std::ranges::any_of(statement.operands, [&](const AsmOperand &each) {
      return each.isMentioned && (&each == &operand || each.tiedTo == &operand);
    });
  }

  /// The fields of one struct have one base. So has an operand that is read and written, which
  /// appears twice.
  bool shareAddress(AsmOperand &operand) const {
    for (const AsmOperand &other : statement.operands)
      if (operand.base && other.base == operand.base && !other.registers.empty()) {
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

/// Returns the first operand for which no register is left, if any.
const AsmOperand *assignRegisters(AsmStatement &statement) {
  std::vector<AsmOperand *> order;
  for (AsmOperand &operand : statement.operands)
    if (operand.registerCount != 0)
      order.push_back(&operand);
  std::ranges::stable_sort(order, {},
                           [](const AsmOperand *each) { return each->candidates.size(); });
  Assigner assigner(statement);
  for (AsmOperand *operand : order)
    if (!assigner.assign(*operand))
      return operand;
  return nullptr;
}

/// The allocator keeps clear of any other register that holds an operand, but it may not know of
/// this.
void noteFramePointer(AsmStatement &statement) {
  Register framePointer = statement.target.registers.framePointer;
  for (const AsmOperand &operand : statement.operands)
    if (std::ranges::count(operand.registers, framePointer) != 0)
      statement.clobbers.insert(framePointer);
}

} // namespace

// Takes the first alternative that suits every operand and has registers enough.
void placeOperands(AsmStatement &statement) {
  std::size_t count = 1;
  for (const AsmOperand &operand : statement.operands)
    count = std::max(count, operand.alternatives.size());
  const AsmOperand *unsuited = nullptr, *unserved = nullptr;
  for (Thrift thrift : {Thrift::None, Thrift::Memory, Thrift::FramePointer})
    for (std::size_t alternative = 0; alternative < count; ++alternative) {
      statement.thrift = thrift;
      unsuited = choosePlaces(statement, alternative);
      if (unsuited)
        continue;
      unserved = assignRegisters(statement);
      if (!unserved)
        return noteFramePointer(statement);
    }

  const AsmOperand &culprit = unserved ? *unserved : *unsuited;
  std::ptrdiff_t number = &culprit - statement.operands.data();
  if (unserved)
    fail(statement.call.location,
         "inline assembly has no register left for operand {} ('{}'); use fewer operands or "
         "clobbers",
         number, culprit.constraint);
  fail(statement.call.location,
       "the inline assembly constraint '{}' is not supported, or does not suit operand {}{}",
       culprit.constraint, number,
       culprit.type ? fmt::format(" ({})", ir::toString(culprit.type)) : "");
}

} // namespace dagwood
