/// \file
/// The marks of all registers share one set, a row after a row. A fixed segment is marked as a run
/// of one-slot segments with no owner, so fixed segments may overlap each other.
#include "Occupancy.h"

namespace dagwood {
namespace {

/// The registers of the classes that \p function has values of. Most have no floats.
RegisterSet wantedRegisters(const MachineFunction &function) {
  RegisterSet wanted;
  for (unsigned index = 0; index < function.registerCount(); ++index)
    wanted = wanted | function.classOf(Register::virtualAt(index)).members;
  return wanted;
}

unsigned rowsFor(RegisterSet registers) {
  unsigned rows = 0;
  for (Register reg : registers)
    rows = reg.number() + 1;
  return rows;
}

} // namespace

SuccessorSet::SuccessorSet(std::size_t limit) {
  std::size_t total = 0;
  do {
    limit = limit / 64 + 1;
    levelStart[levelCount++] = std::exchange(total, total + limit);
  } while (limit > 1);
  words.resize(total);
}

Occupancy::Occupancy(const MachineFunction &function, const LiveIntervals &intervals)
    : Occupancy(intervals, wantedRegisters(function)) {}

Occupancy::Occupancy(const LiveIntervals &intervals, RegisterSet wanted)
    : stride(std::size_t{2} * readSlot(intervals.numberLimit())),
      marks(stride * rowsFor(wanted) + 1), closingAt(readSlot(intervals.numberLimit())),
      assignments(1) {
  assignments.reserve(intervals.numberLimit());
  marks.insert(stride * rowsFor(wanted)); // Every search ends here at the latest.
  for (const FixedSegment &segment : intervals.fixedSegments())
    for (Slot slot = segment.start; slot < segment.end; ++slot)
      for (Register reg : segment.registers &wanted)
        marks.insert(opening(reg, slot), 0b11);
}

Occupancy::Obstacle Occupancy::firstObstacle(Register physical, Slot start) const {
  std::size_t mark = marks.next(opening(physical, start));
  if (mark % 2 == 0)
    mark = marks.next(mark + 1);
  auto last = static_cast<Slot>((mark - opening(physical, 0)) / 2);
  std::uint32_t index = closingAt[last];
  while (index != 0 && assignments[index].physical != physical)
    index = assignments[index].next;
  return {assignments[index].owner, last + 1};
}

void Occupancy::take(Register physical, Register owner, std::span<const Segment> segments) {
  for (const Segment &segment : segments) {
    marks.insert(opening(physical, segment.start));
    marks.insert(opening(physical, segment.end) - 1);
    auto index = static_cast<std::uint32_t>(assignments.size());
    assignments.push_back({physical, owner, std::exchange(closingAt[segment.end - 1], index)});
  }
}

void Occupancy::release(Register physical, std::span<const Segment> segments) {
  for (const Segment &segment : segments) {
    marks.erase(opening(physical, segment.start));
    marks.erase(opening(physical, segment.end) - 1);
    std::uint32_t *link = &closingAt[segment.end - 1];
    while (assignments[*link].physical != physical)
      link = &assignments[*link].next;
    *link = assignments[*link].next;
  }
}

} // namespace dagwood
