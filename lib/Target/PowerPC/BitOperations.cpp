/// \file
/// Patterns for rotations, funnel shifts, byte swaps and counting bits.

#include "BitOperations.h"

#include "Patterns.h"

namespace dagwood::ppc {
namespace {

/// The high half of the pair, shifted left by \p amount, which is from 0 to 32.
Value emitFunnelByConstant(Selector &selector, Value high, Value low, unsigned amount) {
  if (amount % 32 == 0)
    return amount == 0 ? high : low;
  Value rotated = selector.emit(ROTLWI, {low, immediate(amount)});
  if (high == low)
    return rotated;
  return selector.emit(RLWIMI, {rotated, high, immediate(amount), immediate(~0U << amount)});
}

/// The two halves shift by amounts that add up to 32. One may be 32 itself, which gives zero.
Value selectFunnelShift(Selector &selector, Node &node) {
  Value high = node.operand(0), low = node.operand(1), amount = node.operand(2);
  bool isLeft = node.is(Op::Fshl);
  if (amount.isConstant()) {
    unsigned bits = wordOf(amount) % 32;
    return emitFunnelByConstant(selector, high, low, isLeft ? bits : 32 - bits);
  }
  if (high == low)
    return selector.emit(ROTLW, {high, isLeft ? amount : selector.emit(NEG, {amount})});
  amount = selector.emit(RLWINM, {amount, immediate(0), immediate(31)});
  Value complement = selector.emit(SUBFIC, {amount, immediate(32)});
  return selector.emit(OR, {selector.emit(SLW, {high, isLeft ? amount : complement}),
                            selector.emit(SRW, {low, isLeft ? complement : amount})});
}

/// Rotating ABCD by 8 gives BCDA, in which two bytes are right. DABC has the other two.
Value selectByteSwap(Selector &selector, Node &node) {
  Value word = node.operand(0);
  Value swapped = selector.emit(ROTLWI, {word, immediate(8)});
  for (std::uint32_t mask : {0xFF000000U, 0x0000FF00U})
    swapped = selector.emit(RLWIMI, {swapped, word, immediate(24), immediate(mask)});
  return swapped;
}

constexpr Pattern Patterns[] = {
    {required("ppc-funnel-shift", "fshl, fshr -> rotlw, rlwimi, or two shifts"),
     {Op::Fshl, Op::Fshr},
     selectFunnelShift},
    {required("ppc-bswap", "bswap -> rotlwi and two rlwimi"), {Op::Bswap}, selectByteSwap},
    {required("ppc-ctlz", "ctlz -> cntlzw"), {Op::Ctlz}, selectUnary<CNTLZW>},
};

} // namespace

void addBitOperations(Target &target) {
  target.lowering->setAction({Op::Ctpop, Op::Cttz, Op::SMin, Op::SMax, Op::UMin, Op::UMax, Op::Abs},
                             {I32}, Action::Expand);
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
