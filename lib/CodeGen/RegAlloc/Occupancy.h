/// \file
/// Who holds each physical register at each slot.
///
/// This takes the place of linear scan's active and inactive lists. The segments in one register
/// never overlap, so it is enough to keep a set of marks: 2s where a segment opens at slot s, and
/// 2s + 1 where slot s is its last. A register that holds [3,6) and [9,10) has 6, 11, 18 and 19.
///
/// To ask about [6,9), look for the next mark from 12 on. It is 18, which is even, so no segment is
/// open at slot 6, and the register stays free until 9. For slot 4, the next mark from 8 on is 11,
/// which is odd, so the slot is taken.
#pragma once

#include "dagwood/CodeGen/RegAlloc/LiveIntervals.h"

#include <array>

namespace dagwood {

/// A set of numbers that finds the next member in a step or two, however far off it is. Each level
/// has a bit for every word of the level below that is not zero.
class SuccessorSet {
public:
  /// An empty set that can hold the numbers below \p limit.
  explicit SuccessorSet(std::size_t limit);

  /// Adds \p number, or with \p pattern 0b11, an even number and the next one.
  void insert(std::size_t number, std::uint64_t pattern = 1) {
    for (unsigned level = 0; level < levelCount; ++level, number /= 64, pattern = 1) {
      std::uint64_t &word = words[levelStart[level] + number / 64];
      if (std::exchange(word, word | pattern << number % 64) != 0)
        return;
    }
  }

  void erase(std::size_t number) {
    for (unsigned level = 0; level < levelCount; ++level, number /= 64)
      if ((words[levelStart[level] + number / 64] &= ~(std::uint64_t{1} << number % 64)) != 0)
        return;
  }

  /// The least member that is at least \p number. There must be one.
  std::size_t next(std::size_t number) const {
    unsigned level = 0;
    std::uint64_t rest = 0;
    while ((rest = words[levelStart[level] + number / 64] >> number % 64) == 0) {
      number = number / 64 + 1;
      ++level;
    }
    number += std::countr_zero(rest);
    while (level-- > 0)
      number = number * 64 + std::countr_zero(words[levelStart[level] + number]);
    return number;
  }

private:
  std::vector<std::uint64_t> words;
  std::array<std::size_t, 8> levelStart = {};
  unsigned levelCount = 0;
};

/// The segments that have been given to each physical register.
class Occupancy {
public:
  /// What stands in a segment's way.
  struct Obstacle {
    Register owner; ///< A virtual register, or none if the code itself uses the physical one.
    Slot end;       ///< Where it stops being in the way.
  };

  /// Starts with just the fixed segments of \p intervals, which are those of \p function.
  Occupancy(const MachineFunction &function, const LiveIntervals &intervals);

  bool isFree(Register physical, Slot start, Slot end) const {
    std::size_t mark = marks.next(opening(physical, start));
    return mark % 2 == 0 && mark >= opening(physical, end);
  }

  bool isFree(Register physical, std::span<const Segment> segments) const {
    for (const Segment &segment : segments)
      if (!isFree(physical, segment.start, segment.end))
        return false;
    return true;
  }

  /// The first holder of \p physical at or after \p start. There must be one.
  Obstacle firstObstacle(Register physical, Slot start) const;

  /// Gives \p physical to \p owner for all of \p segments, in which it must be free.
  void take(Register physical, Register owner, std::span<const Segment> segments);

  /// Undoes take().
  void release(Register physical, std::span<const Segment> segments);

private:
  Occupancy(const LiveIntervals &intervals, RegisterSet wanted);

  /// A taken segment, in the list of those whose last slot is the same.
  struct Assignment {
    Register physical, owner;
    std::uint32_t next;
  };

  /// The mark of a segment that opens at \p slot. Each register has a range of marks to itself.
  std::size_t opening(Register physical, Slot slot) const {
    return physical.number() * stride + std::size_t{2} * slot;
  }

  std::size_t stride;
  SuccessorSet marks;
  std::vector<std::uint32_t> closingAt; // By slot: the head of a list of assignments, or 0.
  std::vector<Assignment> assignments;
};

} // namespace dagwood
