/// \file
/// What a few machine instructions mean: those that a target's own legalizer steps build from
/// integers. A step that builds any other is not modelled.
#include "Claim.h"
#include "dagwood/Target/InstructionInfo.h"

#include <algorithm>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

/// Six bits of the amount count, so 32 to 63 shift everything out.
template <Kind Direction>
Term shiftWord(Term x, Term amount) {
  return shift(Direction, x, amount & amount.constant(63));
}

template <bool IsLeft>
Term rotate(Term x, Term amount) {
  Term distance = zeroResize(amount, x.bits()) & x.constant(x.bits() - 1);
  return shift(IsLeft ? Kind::ShiftLeft : Kind::ShiftRight, x, distance) |
         shift(IsLeft ? Kind::ShiftRight : Kind::ShiftLeft, x, x.constant(x.bits()) - distance);
}

struct Instruction {
  std::string_view mnemonic;
  Term (*meaning)(Term x, Term y);
};

constexpr Instruction Instructions[] = {
    {"slw", shiftWord<Kind::ShiftLeft>},
    {"srw", shiftWord<Kind::ShiftRight>},
    {"sraw", shiftWord<Kind::ShiftRightSigned>},
    {"rolb", rotate<true>},
    {"rolw", rotate<true>},
    {"rorb", rotate<false>},
    {"rorw", rotate<false>},
};

const Instruction *findInstruction(const Node &node) {
  const auto *found = std::ranges::find(Instructions, node.row().mnemonic, &Instruction::mnemonic);
  return found == std::end(Instructions) ? nullptr : found;
}

} // namespace

bool isKnownInstruction(const Node &node) {
  return findInstruction(node) && node.resultCount() == 1 &&
         node.detail<MachineDetail>().inputs.size() == 2;
}

Term Claim::instructionResult(Node &node) {
  const MachineOperand &second = node.detail<MachineDetail>().inputs[1];
  Term y = second.isImmediate() ? formula.constant(32, second.value) : operand(node, 1);
  return findInstruction(node)->meaning(operand(node, 0), y);
}

} // namespace dagwood::check
