/// \file
/// Your entry to the contest. So far it only counts the instructions that touch a spill slot.

#include "dagwood/Target/X86/BetterSpills.h"

#include "FloatInstructions.h"
#include "dagwood/Target/Target.h"

namespace dagwood::x86 {
namespace {

/// The spill slot that \p instruction reads or writes, if any.
std::optional<FrameIndex> slotOf(const MachineFunction &function,
                                 const MachineInstruction &instruction) {
  if (!instruction.hasAddress() || !instruction.address().base.isFrame())
    return {};
  FrameIndex index = instruction.address().base.frameIndex();
  if (function.frame[index].kind != FrameObject::Kind::SpillSlot)
    return {};
  return index;
}

} // namespace

void improveSpills(MachineFunction &function, Allocation &, RuleGate &gate) {
  if (function.target.name != "x86")
    return;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block)
      if (slotOf(function, instruction))
        gate.count("instructions that touch a spill slot");
}

RuleList betterSpillRules() { return {}; }

} // namespace dagwood::x86
