/// \file
/// Keeps the busiest spill slots in the SSE registers that a function does not use.
///
/// The register always has the slot's value. Memory is brought up to date either at every store, or
/// only before a call or an instruction that works on the slot directly, whichever costs less.

#include "FloatInstructions.h"
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

#include <algorithm>

namespace dagwood::x86 {
namespace {

constexpr Rule SpillToSse{"spill-to-sse", "a spill slot lives in an idle SSE register"};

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

/// How often each kind of instruction touches one slot.
struct Traffic {
  FrameIndex slot = {};
  float reloads = 0, stores = 0, directReads = 0, directWrites = 0;
  float calls = 0; ///< In the whole function.

  float savedEagerly() const { return reloads - directWrites - calls; }
  float savedLazily() const { return savedEagerly() + stores - directReads - calls; }
  float saved() const { return std::max(savedEagerly(), savedLazily()); }
};

/// The slots that are worth a register, the best first.
std::vector<Traffic> rankSlots(const MachineFunction &function, const BlockFrequency &frequency) {
  std::vector<Traffic> slots(function.frame.objects.size());
  float calls = 0;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      float often = frequency.of(*block);
      calls += instruction.has(Trait::Call) ? often : 0;
      std::optional<FrameIndex> slot = slotOf(function, instruction);
      if (!slot || function.frame[*slot].size != 4)
        continue;
      Traffic &traffic = slots[static_cast<unsigned>(*slot)];
      traffic.slot = *slot;
      if (instruction.is(MOV.i32.rm) || instruction.is(MOV.i32.mr)) {
        (instruction.is(MOV.i32.rm) ? traffic.reloads : traffic.stores) += often;
      } else {
        traffic.directReads += instruction.has(Trait::Loads) ? often : 0;
        traffic.directWrites += instruction.has(Trait::Stores) ? often : 0;
      }
    }
  for (Traffic &traffic : slots)
    traffic.calls = calls;
  std::erase_if(slots, [](const Traffic &traffic) { return traffic.saved() <= 0; });
  std::ranges::stable_sort(slots, std::greater(), &Traffic::saved);
  return slots;
}

/// The SSE registers that nothing but a call touches.
RegisterSet idleRegisters(const MachineFunction &function) {
  RegisterSet idle = FR32.members - function.liveIn;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      if (!instruction.has(Trait::Call))
        idle = idle - instruction.info->clobbers;
      for (const MachineOperand &operand : instruction.operands)
        if (operand.isRegister())
          idle.erase(operand.reg);
    }
  return idle;
}

/// Moves one slot into one register.
struct Relocation {
  void run() const {
    for (MachineBlock *block : function.blocks)
      for (MachineInstruction &instruction : *block)
        rewrite(*block, instruction);
    MachineBlock &entry = *function.blocks.front();
    entry.insert(entry.first(), function.create(FMOV.f32.zero, {MachineOperand::def(home)}));
  }

  void rewrite(MachineBlock &block, MachineInstruction &instruction) const {
    bool touches = slotOf(function, instruction) == slot, calls = instruction.has(Trait::Call);
    if (touches && instruction.is(MOV.i32.rm)) {
      block.insert(&instruction, function.create(MOVDToInteger, {instruction.operands[0],
                                                                 MachineOperand::use(home)}));
      block.remove(instruction);
    } else if (touches && instruction.is(MOV.i32.mr)) {
      block.insert(&instruction, function.create(MOVDToSingle, {MachineOperand::def(home),
                                                                instruction.operands[0]}));
      if (isLazy)
        block.remove(instruction);
    } else {
      if (isLazy && (calls || (touches && instruction.has(Trait::Loads))))
        block.insert(&instruction, access(FMOV.f32.mr, MachineOperand::use(home)));
      if ((calls || (touches && instruction.has(Trait::Stores))) && !instruction.has(Trait::Return))
        block.insert(instruction.next, access(FMOV.f32.rm, MachineOperand::def(home)));
    }
  }

  MachineInstruction &access(const Row &row, MachineOperand value) const {
    return function.create(row, {value, MachineOperand::frame(slot), MachineOperand::none(),
                                 MachineOperand::immediate(0)});
  }

  MachineFunction &function;
  FrameIndex slot;
  Register home;
  bool isLazy;
};

/// Runs between the spiller and frame layout: \p function has physical registers, but still names
/// its frame objects.
void improveSpills(MachineFunction &function, RuleGate &gate) {
  if (function.target.name != "x86" || function.frame.callsReturnsTwice)
    return;
  RegisterSet idle = idleRegisters(function);
  for (const Traffic &traffic : rankSlots(function, frequencyOf(function))) {
    if (idle.empty() || !gate.fire(SpillToSse))
      return;
    Register home = *idle.begin();
    idle.erase(home);
    Relocation{function, traffic.slot, home, traffic.savedLazily() > traffic.savedEagerly()}.run();
  }
}

// The allocation checker knows only the spillers' own moves, so it has no say after them.
constexpr Form Improved{Form::Scope::Function, prints<dumpFunction>,
                        runs<verifyStage<MachineStage::Physical>>};

} // namespace
} // namespace dagwood::x86

namespace dagwood {

extern const Pass ImproveSpillsPass{
    "improve-spills", x86::Improved, runs<x86::improveSpills>, {&x86::SpillToSse}};

} // namespace dagwood
