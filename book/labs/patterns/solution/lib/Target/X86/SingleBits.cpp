/// \file
/// `bts`, `btc` and `btr` set, invert and clear the bit that a register chooses.

#include "Patterns.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

/// These rows have no memory form: there, a bit number of 32 or more means another word.
constexpr Row bitRow(Mnemonic name) {
  return settingFlags({name, "{2}, {0}", {def(GR32), tiedUse(GR32), use(GR32)}});
}
constexpr Row BTS = bitRow("btsl"), BTC = bitRow("btcl"), BTR = bitRow("btrl");

/// If \p value is `(shl 1, n)`, then n.
Value onlyOne(Value value) {
  return value.is(Op::Shl) && value.operand(0).isConstant(1) ? value.operand(1) : Value();
}

/// If every bit of \p value is set but bit n, then n.
Value onlyZero(Value value) {
  if (value.is(Op::Xor) && value.operand(1).isConstant(-1))
    return onlyOne(value.operand(0));
  bool rotates =
      value.is(Op::Fshl) && value.operand(0).isConstant(-2) && value.operand(1).isConstant(-2);
  return rotates ? value.operand(2) : Value();
}

/// Selects \p node as \p row, if \p findBit finds a bit number in either of its operands.
Value selectBit(Selector &selector, Node &node, const Row &row, Value (*findBit)(Value)) {
  if (node.type() != I32)
    return {};
  for (unsigned side = 0; side < 2; ++side)
    if (Value mask = node.operand(side), bit = findBit(mask); bit && mask.hasOneUse())
      return selector.emit(row, {node.operand(1 - side), bareAmount(bit)});
  return {};
}

/// (or x, (shl 1, n)) -> bts, and (xor x, (shl 1, n)) -> btc
Value selectSetBit(Selector &selector, Node &node) {
  return selectBit(selector, node, node.is(Op::Or) ? BTS : BTC, onlyOne);
}

/// (and x, (xor (shl 1, n), -1)) -> btr, and (and x, (fshl -2, -2, n)) -> btr
Value selectResetBit(Selector &selector, Node &node) {
  return selectBit(selector, node, BTR, onlyZero);
}

constexpr Pattern Patterns[] = {
    {{"x86-set-bit", "(or x, (shl 1, n)) -> bts, and with xor -> btc"},
     {Op::Or, Op::Xor},
     selectSetBit},
    {{"x86-reset-bit", "(and x, (not (shl 1, n))) -> btr"}, {Op::And}, selectResetBit},
};

} // namespace

void addSingleBits(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
