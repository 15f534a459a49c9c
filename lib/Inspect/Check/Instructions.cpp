/// \file
/// The machine instructions that a target's own legalizer steps build from integers. Each row says
/// what it means, and a step that builds one that does not say is not modelled.
#include "Claim.h"

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

Term rotate(Term x, Term amount, Kind forwards, Kind backwards) {
  Term distance = amount & x.constant(x.bits() - 1);
  return shift(forwards, x, distance) | shift(backwards, x, x.constant(x.bits()) - distance);
}

} // namespace

bool isKnownInstruction(const Node &node) {
  return node.row().meaning.kind != Meaning::Kind::Unknown;
}

Term Claim::instructionResult(Node &node) {
  auto [kind, amountBits] = node.row().meaning;
  const MachineOperand &second = node.machine().inputs[1];
  Term x = operand(node, 0);
  Term amount =
      second.isImmediate() ? x.constant(second.value()) : zeroResize(operand(node, 1), x.bits());
  if (kind == Meaning::Kind::RotateLeft)
    return rotate(x, amount, Kind::ShiftLeft, Kind::ShiftRight);
  if (kind == Meaning::Kind::RotateRight)
    return rotate(x, amount, Kind::ShiftRight, Kind::ShiftLeft);
  Kind direction = kind == Meaning::Kind::ShiftLeft    ? Kind::ShiftLeft
                   : kind == Meaning::Kind::ShiftRight ? Kind::ShiftRight
                                                       : Kind::ShiftRightSigned;
  return shift(direction, x, amount & x.constant(lowBits(amountBits)));
}

} // namespace dagwood::check
