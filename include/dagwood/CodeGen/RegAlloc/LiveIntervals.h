/// \file
/// Where each register holds a value that is still needed.
///
/// Instructions are numbered along MachineLoops::order(), and each has two slots: it reads in the
/// first and writes in the second. So a result may take the register of an input that dies. The
/// start of a block takes a number too. Nothing here keeps a bit per block and register.
#pragma once

#include "dagwood/CodeGen/Machine/BlockFrequency.h"

namespace dagwood {

/// A moment in the numbered function.
using Slot = std::uint32_t;

constexpr Slot readSlot(std::uint32_t number) { return 2 * number; }
constexpr Slot writeSlot(std::uint32_t number) { return 2 * number + 1; }
/// The number of the instruction that \p slot belongs to.
constexpr std::uint32_t numberAt(Slot slot) { return slot / 2; }

/// The slots [start, end), throughout which a register holds one value.
struct Segment {
  /// The #definition of a value that depends on the path taken, as a phi's does.
  static constexpr std::uint32_t Merged = 0;

  Slot start = 0;                    ///< The first slot.
  Slot end = 0;                      ///< One past the last.
  std::uint32_t definition = Merged; ///< The number of the instruction that wrote the value.
};

/// All that one instruction does with one virtual register.
struct Mention {
  std::uint32_t number : 28; ///< Of the instruction.
  bool reads : 1;            ///< The register is an input.
  bool writes : 1;           ///< It is a result.
  bool writesEarly : 1;      ///< It is a result that may not share a register with an input.
  bool isCopy : 1;           ///< The instruction is a copy, so its other register is a hint.

  /// Takes in what \p other, of the same instruction, does.
  void add(Mention other) {
    reads |= other.reads;
    writes |= other.writes;
    writesEarly |= other.writesEarly;
  }

  /// The first slot in which the instruction needs the register.
  Slot start() const { return reads || writesEarly ? readSlot(number) : writeSlot(number); }
  /// One past the last such slot.
  Slot end() const { return (writes ? writeSlot(number) : readSlot(number)) + 1; }
};

/// The life of one virtual register. Between its segments are holes, which others may fill.
struct LiveInterval {
  std::span<Segment> segments; ///< In order. Empty if no instruction mentions the register.
  std::span<Mention> mentions; ///< In order.
  float spillCost = 0;         ///< How many loads and stores would run if it lived in memory.

  bool isRough = false; ///< It is one segment that covers too much, and may hold several values.

  Slot start() const { return segments.front().start; } ///< Its first slot.
  Slot end() const { return segments.back().end; }      ///< One past its last slot.
  /// The segment that holds \p slot, or null if the register is dead there.
  Segment *segmentAt(Slot slot) const;
  /// The mentions by the instructions that read in the slots [from, to).
  std::span<Mention> mentionsIn(Slot from, Slot to) const;
};

/// Physical registers that the code itself names or overwrites during the slots [start, end).
struct FixedSegment {
  Slot start;            ///< The first slot.
  Slot end;              ///< One past the last.
  RegisterSet registers; ///< Only allocatable ones are listed.
};

/// The registers that the allocator may hand out in \p function.
RegisterSet allocatableRegisters(const MachineFunction &function);

/// The intervals of a function without phis. An object that is used again reuses its storage.
class LiveIntervals {
public:
  /// Numbers the instructions of \p function, and finds every interval.
  void compute(MachineFunction &function);

  /// The loops along whose order the instructions are numbered.
  const MachineLoops &loops() const { return *numberedLoops; }

  /// Finds the segments and costs of \p changed again, from their mentions. Numbers stay as they
  /// are.
  void rebuild(std::span<const Register> changed);
  /// Gives \p reg the mentions of \p others as well, and \p segments, and leaves those others
  /// empty. It must come before them in registers(). Copies among them, which the caller is
  /// removing, are left out.
  void merge(Register reg, std::span<const Register> others, std::span<const Segment> segments);

  LiveInterval &operator[](Register reg) { return intervals[reg.index()]; }
  const LiveInterval &operator[](Register reg) const { return intervals[reg.index()]; }
  /// Gives an interval to \p reg, a register that has just been created.
  LiveInterval &add(Register reg, std::span<const Segment> segments,
                    std::span<const Mention> mentions);

  /// The virtual registers that compute() found, in order of first mention. Some may be empty by
  /// now.
  std::span<const Register> registers() const { return mentioned; }
  /// The numbers of the copies, in order.
  std::span<const std::uint32_t> copies() const { return copyNumbers; }
  /// Where physical registers are taken. These may overlap.
  std::span<const FixedSegment> fixedSegments() const { return fixed; }

  std::uint32_t numberLimit() const { return static_cast<std::uint32_t>(instructions.size()); }
  /// Instruction \p number, or null if that is the start of a block.
  MachineInstruction *instructionAt(std::uint32_t number) const { return instructions[number]; }
  /// The rank of the block that holds instruction \p number.
  unsigned rankAt(std::uint32_t number) const { return ranks[number]; }
  float frequencyAt(std::uint32_t number) const { return frequencies[ranks[number]]; }
  /// The first slot of the block of rank \p rank, which is also the end of the block before.
  Slot blockStart(unsigned rank) const { return blockStarts[rank]; }

private:
  class Scanner;
  class Builder;

  float costOf(std::span<const Mention> mentions) const;

  const MachineLoops *numberedLoops = nullptr;
  std::vector<LiveInterval> intervals; // By register index.
  std::vector<Register> mentioned;
  std::vector<std::uint32_t> copyNumbers;
  std::vector<FixedSegment> fixed;
  std::vector<MachineInstruction *> instructions; // By number.
  std::vector<unsigned> ranks;                    // By number.
  std::vector<Slot> blockStarts;                  // By rank.
  std::vector<float> frequencies;                 // By rank.
  Arena arena;
};

} // namespace dagwood
