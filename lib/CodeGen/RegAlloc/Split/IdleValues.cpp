/// \file
/// A loop is one range of slots, so a value that is idle in it has one segment over all of it and
/// no mention inside.
#include "Regions.h"

namespace dagwood {
namespace {

/// A mention counts as part of a loop's work if it runs at least this often, beside the header.
constexpr float BusyShare = 0.25F;

/// The cheapest of the values that are idle in \p loop in one of \p candidates, if any is.
Register findIdle(const Allocation &allocation, const Occupancy &occupancy, const MachineLoop &loop,
                  RegisterSet candidates) {
  const LiveIntervals &intervals = allocation.intervals;
  Slot start = intervals.blockStart(loop.first), end = intervals.blockStart(loop.end);
  Register cheapest;
  for (Register physical : candidates) {
    if (occupancy.isFree(physical, start, start + 1))
      continue;
    auto [owner, until] = occupancy.firstObstacle(physical, start);
    if (!owner || until < end)
      continue;
    if (intervals[owner].mentionsIn(start, end).empty() &&
        (!cheapest || intervals[owner].spillCost < intervals[cheapest].spillCost))
      cheapest = owner;
  }
  return cheapest;
}

/// Its stand-ins stay in the register that it had.
void spillInPlace(MachineFunction &function, Allocation &allocation, Occupancy &occupancy,
                  Register idle, RuleGate &gate) {
  Register physical = std::exchange(allocation[idle].physical, {});
  occupancy.release(physical, allocation.intervals[idle].segments);
  for (unsigned index = spillRegister(function, allocation, idle, gate);
       index < function.registerCount(); ++index) {
    Register standIn = Register::virtualAt(index);
    allocation[standIn].physical = physical;
    occupancy.take(physical, standIn, allocation.intervals[standIn].segments);
    allocation.report({AllocationEvent::Kind::Assign, standIn, physical});
  }
}

} // namespace

void spillIdleValues(MachineFunction &function, Allocation &allocation, Occupancy &occupancy,
                     std::vector<Register> &spilled, RuleGate &gate) {
  const MachineLoops &loops = loopsOf(function);
  const LiveIntervals &intervals = allocation.intervals;
  RegisterSet allocatable = allocatableRegisters(function);
  for (std::size_t index = 0, count = spilled.size(); index < count; ++index) {
    Register needy = spilled[index];
    const MachineLoop *served = nullptr;
    for (Mention mention : std::span(intervals[needy].mentions)) {
      const MachineLoop &loop = loops.loopOf(*loops.order()[intervals.rankAt(mention.number)]);
      float header = frequencyOf(function).of(*loops.order()[loop.first]);
      if (loop.depth == 0 || &loop == served ||
          intervals.frequencyAt(mention.number) < BusyShare * header)
        continue;
      served = &loop;
      Register idle =
          findIdle(allocation, occupancy, loop, function.classOf(needy).members & allocatable);
      if (idle && gate.fire(SpillIdle)) {
        allocation.report({AllocationEvent::Kind::Evict, idle, needy, mention.number});
        spillInPlace(function, allocation, occupancy, idle, gate);
        spilled.push_back(idle);
      }
    }
  }
}

} // namespace dagwood
