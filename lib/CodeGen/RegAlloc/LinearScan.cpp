/// \file
/// Linear scan: visits intervals in order of their starts, and gives each a free register, takes
/// one from lighter intervals, or spills it.
///
/// The scan never rolls back. An interval that is evicted leaves its register free behind the scan,
/// so the stand-ins that it needs there always find room.
#include "Occupancy.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

namespace dagwood {
namespace {

constexpr Rule SecondChance{"second-chance",
                            "an evicted interval moves to another register, if one is free"};

constexpr Rule SpareCalleeSaved{
    "spare-callee-saved", "a value is spilled if that costs less than saving one more register"};

constexpr float Unspillable = std::numeric_limits<float>::infinity();
/// A long interval gives up on a register that is in this many pieces, which bounds the search.
constexpr unsigned MaxObstacles = 64;
/// Added to every length, so that among short intervals the number of uses decides.
constexpr float LengthBias = 25;

class LinearScan {
public:
  LinearScan(MachineFunction &function, Allocation &allocation, RuleGate &gate)
      : function(function), allocation(allocation), intervals(allocation.intervals), gate(gate),
        allocatable(allocatableRegisters(function)), unsaved(function.target.registers.calleeSaved),
        occupancy(*allocation.occupancy), weights(allocation.weights),
        lastHeld(function.registerCount()) {
    weights.assign(function.registerCount(), 0);
  }

  void run() {
    for (Register reg : intervals.registers()) {
      if (intervals[reg].segments.empty())
        continue;
      placeWaiting(intervals[reg].start());
      weights[reg.index()] = weigh(intervals[reg]);
      place(reg);
    }
    placeWaiting(readSlot(intervals.numberLimit()));
  }

private:
  /// How much an interval gains from each slot for which it holds a register. Length counts for
  /// more than its share, since a long interval that is spilled can win back its busy parts by
  /// splitting.
  static float weigh(const LiveInterval &interval) {
    Slot length = 0;
    for (const Segment &segment : interval.segments)
      length += segment.end - segment.start;
    float size = static_cast<float>(length) + LengthBias;
    return interval.spillCost / (size * std::sqrt(size));
  }

  /// Places the intervals that the scan itself has made, up to those that start at \p limit.
  void placeWaiting(Slot limit) {
    while (!waiting.empty() && waiting.top().first <= limit) {
      Register reg = Register::virtualAt(waiting.top().second);
      waiting.pop();
      place(reg);
    }
  }

  void place(Register reg) {
    if (Register physical = findFree(reg))
      isWorthHaving(reg, physical) ? assign(reg, physical) : spill(reg);
    else if (Register cheapest = findCheapestToTake(reg))
      takeOver(reg, cheapest);
    else
      spill(reg);
  }

  /// The first value in a callee-saved register pays for its place in the prologue and epilogue.
  bool isWorthHaving(Register reg, Register physical) {
    return !unsaved.contains(physical) || allocation[reg].standsFor ||
           intervals[reg].spillCost >= SavingCost || !gate.fire(SpareCalleeSaved);
  }

  void assign(Register reg, Register physical) {
    occupancy.take(physical, reg, intervals[reg].segments);
    allocation[reg].physical = physical;
    unsaved.erase(physical);
    Register spilled = allocation[reg].standsFor;
    lastHeld[(spilled ? spilled : reg).index()] = physical;
    allocation.report({AllocationEvent::Kind::Assign, reg, physical});
  }

  /// The register at the other end of the copy \p mention of \p reg.
  Register partner(Register reg, Mention mention) const {
    std::span<const MachineOperand> ends = intervals.instructionAt(mention.number)->operands;
    return ends[ends[0].reg == reg ? 1 : 0].reg;
  }

  /// The free register that would make the most copies vanish, or else the first in class order.
  Register findFree(Register reg) {
    const LiveInterval &interval = intervals[reg];
    RegisterSet untried = function.classOf(reg).members & allocatable;
    auto isFree = [&](Register physical) {
      if (!untried.contains(physical))
        return false;
      untried.erase(physical);
      return occupancy.isFree(physical, interval.segments);
    };
    for (const Hint &hint : gatherHints(reg))
      if (isFree(hint.physical))
        return hint.physical;
    for (Register physical : function.classOf(reg).order)
      if (isFree(physical))
        return physical;
    return {};
  }

  struct Hint {
    Register physical;
    float saving;
  };

  std::span<const Hint> gatherHints(Register reg) {
    hints.clear();
    auto add = [&](Register physical, float saving) {
      if (!physical)
        return;
      auto known = std::ranges::find(hints, physical, &Hint::physical);
      if (known == hints.end())
        known = hints.insert(known, {physical, 0});
      known->saving += saving;
      for (; known != hints.begin() && known[-1].saving < known->saving; --known)
        std::swap(known[-1], *known);
    };
    for (Mention mention : intervals[reg].mentions)
      if (mention.isCopy)
        add(allocation.physicalOf(partner(reg, mention)), intervals.frequencyAt(mention.number));
    // The register that last held a spilled value may hold it still.
    if (Register spilled = allocation[reg].standsFor)
      add(lastHeld[spilled.index()], 0);
    return hints;
  }

  /// Lists in #victims the intervals that keep \p reg out of \p physical, and returns their weight.
  /// Stops early, with a weight of at least \p limit, if they weigh that much.
  float findVictims(Register reg, Register physical, float limit) {
    victims.clear();
    float total = 0;
    unsigned obstacles = 0;
    for (const Segment &segment : intervals[reg].segments)
      for (Slot from = segment.start;
           from < segment.end && !occupancy.isFree(physical, from, segment.end);) {
        auto [owner, end] = occupancy.firstObstacle(physical, from);
        from = end;
        if (!owner)
          return Unspillable;
        if (std::ranges::find(victims, owner) != victims.end())
          continue;
        victims.push_back(owner);
        total += weights[owner.index()];
        if (total >= limit || ++obstacles > MaxObstacles)
          return Unspillable;
      }
    return total;
  }

  Register findCheapestToTake(Register reg) {
    Register cheapest;
    float least = weights[reg.index()];
    for (Register physical : function.classOf(reg).members &allocatable)
      if (float weight = findVictims(reg, physical, least); weight < least) {
        least = weight;
        cheapest = physical;
      }
    return cheapest;
  }

  void takeOver(Register reg, Register physical) {
    findVictims(reg, physical, Unspillable);
    for (Register victim : victims) {
      occupancy.release(physical, intervals[victim].segments);
      allocation[victim].physical = {};
      allocation.report({AllocationEvent::Kind::Evict, victim, reg});
    }
    assign(reg, physical);
    for (Register victim : victims)
      if (Register other = findFree(victim);
          other && isWorthHaving(victim, other) && gate.fire(SecondChance))
        assign(victim, other);
      else
        spill(victim);
  }

  void spill(Register reg) {
    if (allocation[reg].standsFor)
      fail(function.location, "an instruction in '{}' needs more {} registers than there are",
           function.symbol.name, function.classOf(reg).name);
    unsigned index = spillRegister(function, allocation, reg, gate);
    weights.resize(function.registerCount(), Unspillable);
    for (; index < function.registerCount(); ++index)
      waiting.emplace(intervals[Register::virtualAt(index)].start(), index);
  }

  using Start = std::pair<Slot, unsigned>; // With a register index, which breaks ties.

  MachineFunction &function;
  Allocation &allocation;
  LiveIntervals &intervals;
  RuleGate &gate;
  RegisterSet allocatable;
  RegisterSet unsaved; // The callee-saved registers that nothing has used yet.
  Occupancy &occupancy;
  std::vector<float> &weights;
  std::vector<Register> lastHeld; // By register index.
  std::priority_queue<Start, std::vector<Start>, std::greater<>> waiting;
  std::vector<Hint> hints;
  std::vector<Register> victims;
};

} // namespace

void runLinearScan(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  if (allocation.observer)
    allocation.observer->willScan(function, allocation);
  allocation.occupancy = std::make_shared<Occupancy>(function, allocation.intervals);
  LinearScan(function, allocation, gate).run();
}

extern const Pass LinearScanPass{
    "linear-scan", WithIntervals, runs<runLinearScan>, {&SecondChance, &SpareCalleeSaved}};

} // namespace dagwood
