/// \file
/// Hoists loop invariants, from the innermost loops outwards.
///
/// A hoisted value holds a register for the whole loop. If that makes the allocator spill, a cheap
/// instruction has become a load. So each loop has a budget: the registers that remain once every
/// value that it carries or reads from outside has one. That also keeps the pass linear, since an
/// outer loop looks only at its own blocks and at the few instructions hoisted into them.

#include "Computations.h"
#include "Preheaders.h"
#include "dagwood/CodeGen/Machine/BlockFrequency.h"
#include "dagwood/CodeGen/Machine/Forms.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule HoistInvariant = {"hoist-invariant",
                                 "an instruction whose operands a loop does not change runs before "
                                 "the loop"};

/// Left out of the budget, for the values that live within one trip.
constexpr int Temporaries = 2;
/// A block must run this many times as often as the preheader for hoisting to pay.
constexpr float MinimumGain = 2;

/// What a loop asks of the registers, counting the loops inside it.
struct Pressure {
  std::array<int, 2> values = {}; ///< Integers and floats that live throughout.
  bool makesCalls = false;        ///< Those values must be in callee-saved registers.
};

class Hoister {
public:
  Hoister(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), loops(loopsOf(function)), frequency(frequencyOf(function)),
        facts(findRegisterFacts(function)), renaming(function), pressures(loops.all().size()),
        countedIn(function.registerCount()) {}

  void run() {
    std::vector<MachineBlock *> preheaders = findPreheaders(function, loops);
    for (current = static_cast<unsigned>(preheaders.size()) - 1; current > 0; --current) {
      hoisted.clear();
      forEachOwnBlock([&](MachineBlock &block) { measure(block); });
      if (MachineBlock *preheader = preheaders[current])
        forEachOwnBlock([&](MachineBlock &block) { hoistFrom(block, *preheader); });
      Pressure &inner = pressures[current], &outer = pressures[loop().parent];
      outer.makesCalls |= inner.makesCalls;
      for (unsigned bank = 0; bank < outer.values.size(); ++bank)
        outer.values[bank] = std::max(outer.values[bank], inner.values[bank]);
    }
    renaming.apply(function);
  }

private:
  const MachineLoop &loop() const { return loops.all()[current]; }

  /// Visits the blocks of the current loop that are in no inner one, definitions before uses.
  template <class Visit>
  void forEachOwnBlock(Visit visit) {
    for (unsigned rank = loop().first; rank < loop().end;) {
      MachineBlock &block = *loops.order()[rank];
      bool isOwn = loops.indexOf(block) == current;
      if (isOwn)
        visit(block);
      rank = isOwn ? rank + 1 : loops.loopOf(block).end;
    }
  }

  bool isFromOutside(Register reg) const {
    return !loop().contains(loops.rank(*facts[reg.index()].block));
  }

  int &pressureOn(Register reg) {
    return pressures[current].values[function.classOf(reg).type.isInteger() ? 0 : 1];
  }

  void measure(MachineBlock &block) {
    for (MachineInstruction &instruction : block) {
      pressures[current].makesCalls |= instruction.has(Trait::Call) && isFrequent(block);
      if (instruction.is(generic::PHI)) {
        pressureOn(instruction.operands[0].reg) += loops.isHeader(block) ? 1 : 0;
        continue;
      }
      for (const MachineOperand &operand : instruction.operands)
        if (operand.isUse() && operand.isVirtual() && isFromOutside(operand.reg) &&
            std::exchange(countedIn[operand.reg.index()], current) != current)
          ++pressureOn(operand.reg);
    }
  }

  /// Whether \p block runs on a fair share of the trips.
  bool isFrequent(const MachineBlock &block) const {
    return frequency.of(block) * 64 >= frequency.of(*loops.order()[loop().first]);
  }

  /// How many more registers of its result's kind the loop needs once \p instruction is hoisted.
  int costOf(const MachineInstruction &instruction) {
    const int *bank = &pressureOn(instruction.operands[0].reg);
    auto isFreed = [&](const MachineOperand &operand) {
      return operand.isUse() && facts[operand.reg.index()].useCount == 1 &&
             &pressureOn(operand.reg) == bank;
    };
    return std::ranges::any_of(instruction.operands, isFreed) ? 0 : 1;
  }

  bool hasRoomFor(const MachineInstruction &instruction) {
    Register result = instruction.operands[0].reg;
    RegisterSet usable = function.classOf(result).members;
    int reserved = Temporaries;
    if (pressures[current].makesCalls) {
      usable = usable & function.target.registers.calleeSaved;
      reserved = 1;
    }
    return hoisted.size() < Register::PhysicalLimit &&
           (costOf(instruction) == 0 ||
            pressureOn(result) + reserved < static_cast<int>(usable.size()));
  }

  bool isInvariant(MachineInstruction &instruction) const {
    if (!isComputation(instruction))
      return false;
    renaming.apply(instruction);
    return std::ranges::all_of(instruction.operands, [&](const MachineOperand &operand) {
      return !operand.isUse() || isFromOutside(operand.reg);
    });
  }

  /// The result of an instruction just like \p instruction that has been hoisted already, if any.
  Register findTwin(const MachineInstruction &instruction) const {
    for (const MachineInstruction *twin : hoisted)
      if (isSameFrom(*twin, instruction, 1) && &function.classOf(twin->operands[0].reg) ==
                                                   &function.classOf(instruction.operands[0].reg))
        return twin->operands[0].reg;
    return {};
  }

  void hoistFrom(MachineBlock &block, MachineBlock &preheader) {
    bool isHot = frequency.of(block) >= MinimumGain * frequency.of(preheader);
    for (MachineInstruction &instruction : block) {
      if (!isHot || !isInvariant(instruction))
        continue;
      Register result = instruction.operands[0].reg;
      if (isAsCheapAsItsCopies(instruction, facts[result.index()]))
        continue;
      Register twin = findTwin(instruction);
      if ((!twin && !hasRoomFor(instruction)) || !gate.fire(HoistInvariant))
        continue;
      block.remove(instruction);
      if (twin) {
        renaming.add(result, twin);
        facts[twin.index()].useCount += facts[result.index()].useCount;
        continue;
      }
      pressureOn(result) += costOf(instruction);
      hoisted.push_back(&preheader.insert(preheader.last(), instruction));
      facts[result.index()].block = &preheader;
    }
  }

  MachineFunction &function;
  RuleGate &gate;
  const MachineLoops &loops;
  const BlockFrequency &frequency;
  std::vector<RegisterFacts> facts;
  Renaming renaming;
  std::vector<Pressure> pressures; ///< By loop.
  std::vector<unsigned> countedIn; ///< By register: the last loop whose pressure it added to.
  unsigned current = 0;            ///< The loop at hand.
  std::vector<const MachineInstruction *> hoisted; ///< Out of that loop.
};

void hoistInvariants(MachineFunction &function, RuleGate &gate) {
  if (function.blocks.size() == 1 || !gate.allows(HoistInvariant) ||
      loopsOf(function).all().size() == 1)
    return;
  insertPreheaders(function);
  Hoister(function, gate).run();
}

} // namespace

extern const Pass HoistPass{"hoist", MachineSSA, runs<hoistInvariants>, {&HoistInvariant}};

} // namespace dagwood
