/// \file
/// Your entry to the contest. So far it only counts the instructions that touch a spill slot.

#include "FloatInstructions.h"
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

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

/// Runs between the spiller and frame layout: \p function has physical registers, but still names
/// its frame objects.
void improveSpills(MachineFunction &function, RuleGate &gate) {
  if (function.target.name != "x86")
    return;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block)
      if (slotOf(function, instruction))
        gate.count("instructions that touch a spill slot");
}

// The allocation checker knows only the spillers' own moves, so it has no say after them.
constexpr Form Improved{Form::Scope::Function, prints<dumpFunction>,
                        runs<verifyStage<MachineStage::Physical>>};

} // namespace
} // namespace dagwood::x86

namespace dagwood {

// List your rules in the last braces.
extern const Pass ImproveSpillsPass{"improve-spills", x86::Improved, runs<x86::improveSpills>, {}};

} // namespace dagwood
