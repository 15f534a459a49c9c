/// \file
/// Where a spilled value lives, and which instructions can reach it there.
#include "SpillPlans.h"

#include "dagwood/CodeGen/Machine/MemoryForms.h"
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"

#include <algorithm>
#include <queue>

namespace dagwood {
namespace {

constexpr Rule Rematerialize{
    "rematerialize", "a spilled constant or stack argument is computed again, and never stored"};
constexpr Rule FoldSpill{"fold-spill", "an instruction works on a spilled value in memory"};

/// What computing a constant costs, beside a reload.
constexpr float RecomputeCost = 0.5F;

void findRecipe(Allocation &allocation, Register reg) {
  LiveInterval &interval = allocation.intervals[reg];
  Mention first = interval.mentions.front();
  if (first.isCopy || !first.writes)
    return;
  const MachineInstruction &definition = *allocation.intervals.instructionAt(first.number);
  if (!isConstant(definition) ||
      std::ranges::any_of(interval.mentions.subspan(1), [](Mention m) { return m.writes; }))
    return;
  allocation[reg].recipe = &definition;
  // Spilling it needs no store, and saves the definition as well.
  float once = allocation.intervals.frequencyAt(first.number);
  float cost = std::max(interval.spillCost - 2 * once, interval.spillCost / 8);
  interval.spillCost = definition.is(generic::UNDEF)  ? 0
                       : definition.has(Trait::Loads) ? cost
                                                      : cost * RecomputeCost;
}

/// A copy to or from memory is a store or a load, if its other end suits that instruction.
bool canFoldCopy(const MachineFunction &function, const MachineInstruction &copy,
                 Register spilled) {
  Register other = copy.operands[copy.operands[0].reg == spilled ? 1 : 0].reg;
  RegisterSet needed = other.isVirtual() ? function.classOf(other).members : RegisterSet{other};
  return other != spilled && function.classOf(spilled).members.includes(needed);
}

bool worksInMemory(const MachineFunction &function, Allocation &allocation,
                   const MachineInstruction &instruction, Register spilled, RuleGate &gate) {
  const MachineInstruction *&recipe = allocation[spilled].recipe;
  if (recipe == &instruction) {
    if (gate.fire(Rematerialize))
      return true;
    recipe = nullptr; // The definition is the first mention, so nothing has counted on it yet.
  }
  for (const MachineOperand &operand : instruction.operands)
    if (operand.isVirtual() && operand.reg != spilled && allocation[operand.reg].isSpilled)
      return false;
  if (instruction.is(generic::COPY))
    return canFoldCopy(function, instruction, spilled) && gate.fire(FoldSpill);
  if (recipe && classLoadedBy(function.target, *recipe->info) == nullptr)
    return false;
  return foldableOperand(function, instruction, spilled) && gate.fire(FoldSpill);
}

} // namespace

std::optional<unsigned> foldableOperand(const MachineFunction &function,
                                        const MachineInstruction &instruction, Register reg) {
  const InstructionInfo &row = *instruction.info;
  std::optional<unsigned> found;
  for (unsigned index = 0; index < instruction.operands.size(); ++index) {
    if (!instruction.operands[index].isRegister() || instruction.operands[index].reg != reg)
      continue;
    if (!found && memoryFormOf(row, index))
      found = index;
    else if (!found || index >= row.operandCount ||
             row.operands[index].tiedTo != static_cast<int>(*found))
      return std::nullopt;
  }
  ValueType type = row.operands[*found].registerClass->type;
  if (type.isVector() && type.bytes() > function.frame.alignment)
    return std::nullopt; // Only a move can reach a misaligned vector.
  // A load that is wider than the store before it would have to wait for that store to finish.
  unsigned accessed = type.bytes(), held = function.classOf(reg).type.bytes();
  bool readsLowPart = accessed < held && *found >= row.defCount && !function.target.isBigEndian;
  return accessed == held || readsLowPart ? found : std::nullopt;
}

void assignSlots(MachineFunction &function, Allocation &allocation, SpillCode &code,
                 RuleGate &gate) {
  // This is linear scan once more, with as many slots as it takes. Slots are of one, two or four
  // words.
  using Tenancy = std::pair<Slot, FrameIndex>;
  std::priority_queue<Tenancy, std::vector<Tenancy>, std::greater<>> bySize[3];
  for (Register reg : allocation.intervals.registers()) {
    Placement &placement = allocation[reg];
    if (!placement.isSpilled || placement.recipe)
      continue;
    const LiveInterval &interval = allocation.intervals[reg];
    unsigned words =
        spillSize(function.target, function.classOf(reg)) / function.target.wordBytes();
    auto &slots = bySize[std::countr_zero(words)];
    if (!slots.empty() && slots.top().first <= interval.start() &&
        !function.frame.callsReturnsTwice && gate.fire(ShareSlot)) {
      placement.slot = slots.top().second;
      slots.pop();
    } else {
      placement.slot = code.createSlot(function.classOf(reg));
    }
    slots.emplace(interval.end(), *placement.slot);
  }
}

void planSpills(MachineFunction &, Allocation &allocation, RuleGate &gate) {
  allocation.spiller = runLocalSpiller;
  allocation.worksInMemory = worksInMemory;
  if (gate.allows(Rematerialize))
    for (Register reg : allocation.intervals.registers())
      if (!allocation.intervals[reg].mentions.empty())
        findRecipe(allocation, reg);
}

static void chooseSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate,
                          const Options &options) {
  bool byDefault = options.optimizationLevel > 0;
  if (options.spiller ? *options.spiller == Options::Spiller::Local : byDefault)
    planSpills(function, allocation, gate);
}

extern const Pass PlanSpillsPass{
    "plan-spills", WithIntervals, runs<chooseSpiller>, {&Rematerialize, &FoldSpill}};

} // namespace dagwood
