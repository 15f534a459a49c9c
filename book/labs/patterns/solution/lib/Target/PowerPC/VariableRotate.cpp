/// \file
/// `rlwnm` rotates a word by a register, and keeps one run of its bits.

#include "BitOperations.h"
#include "Patterns.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ppc {
namespace {

constexpr InstructionInfo RLWNM("rlwnm", "{0}, {1}, {2}, {3:m}",
                                {def(GPR), use(GPR), use(GPR), immediateField()});

/// (and (fshl x, x, n), mask) -> rlwnm
///
/// It reads only the low five bits of the amount, so to rotate right by n is to rotate left by -n.
Value selectVariableRotate(Selector &selector, Node &node) {
  Value rotation = node.operand(0), mask = node.operand(1);
  if (!(rotation.is(Op::Fshl) || rotation.is(Op::Fshr)) || !rotation.hasOneUse() ||
      !mask.isConstant() || !isRunOfOnes(wordOf(mask)))
    return {};
  Value x = rotation.operand(0), amount = rotation.operand(2);
  if (x != rotation.operand(1) || amount.isConstant())
    return {};
  if (amount.is(Op::And) && amount.operand(1).isConstant() &&
      (wordOf(amount.operand(1)) & 31) == 31)
    amount = amount.operand(0);
  if (rotation.is(Op::Fshr))
    amount = selector.emit(NEG, {amount});
  return selector.emit(RLWNM, {x, amount, immediate(wordOf(mask))});
}

constexpr Pattern Patterns[] = {
    {{"variable-rotate-and-mask", "(and (rotl x, n), mask) -> rlwnm"},
     {Op::And},
     selectVariableRotate},
};

} // namespace

void addVariableRotate(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
