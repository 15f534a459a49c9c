/// \file
/// Addressing modes, and the loads and stores of words.
///
/// An address is a register plus either a signed 16-bit displacement or a second register. An
/// offset into a frame object may be of any size here: the frame is mended once it is laid out.

#include "Calls.h"
#include "Patterns.h"

namespace dagwood::ppc {
namespace {

/// Whether indexing would save computing \p sum. If not, it would only keep both terms alive.
bool isOnlyAnAddress(Value sum) {
  constexpr unsigned MaxUses = 4;
  auto isAddress = [&](const Use &use) {
    return (use.user->is(Op::Load) || use.user->is(Op::Store)) &&
           &use == &use.user->operands().back();
  };
  unsigned count = 0;
  for (const Use &use : sum->uses())
    if (++count > MaxUses || !isAddress(use))
      return false;
  return true;
}

Value selectLoad(Selector &selector, Node &node) {
  return node.memoryType() == I32 ? selectAccessAs(selector, node, LWZ) : Value();
}

Value selectStore(Selector &selector, Node &node) {
  return node.memoryType() == I32 ? selectAccessAs(selector, node, STW) : Value();
}

constexpr Pattern Patterns[] = {
    {required("ppc-load", "load -> lwz"), {Op::Load}, selectLoad},
    {required("ppc-store", "store -> stw"), {Op::Store}, selectStore},
};

} // namespace

Address matchAddress(Selector &selector, Value address) {
  constexpr unsigned MaxOffsets = 3;
  std::int64_t offset = 0;
  for (unsigned count = 0; count < MaxOffsets; ++count) {
    if (!address.is(Op::Add) || !address.operand(1).isConstant())
      break;
    offset = signExtend(offset + address.operand(1).constant(), 32);
    address = address.operand(0);
  }

  if (address.is(Op::FrameIndex))
    return {MachineOperand::frame(address->frameIndex()), Value(), immediate(offset)};
  if (address.is(Op::GlobalAddress) &&
      (address->symbol().reach == Reach::Absolute || fitsSigned(address->offset() + offset, 16)))
    return symbolAddress(selector, address->symbol(), address->offset() + offset);
  if (address.is(Op::Add) && offset == 0 && isOnlyAnAddress(address))
    return {address.operand(0), address.operand(1)};
  if (highAdjusted(offset) != 0)
    address = selector.emit(ADDIS, {address, immediate(highAdjusted(offset))});
  return {address, Value(), immediate(lowHalf(offset))};
}

void addMemory(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
