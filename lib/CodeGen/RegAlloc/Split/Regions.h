/// \file
/// Chooses the parts of the control-flow graph in which a spilled value is kept in a register.
///
/// The choice is made per edge *bundle*: the edges that share a source or a destination. All of a
/// bundle's edges agree on where the value is, so every load and store can go inside a block.
///
///     bb0: %v = ...; call f        runs once, and the call overwrites r5
///      |  bundle A: the edges bb0 -> bb1 and bb1 -> bb1, and so bb1 -> bb2 as well
///     bb1: use %v; loop            runs 100 times
///      |
///     bb2: call g; use %v          runs once
///
/// Linear scan has spilled %v, so bb1 reloads it 100 times. With %v in r5 at A, bb1 gains those 100
/// loads and bb0 pays for one, after its call. So {A} is a region with a gain of 99. Had bb1 a call
/// of its own, it would pay for a load on each trip as well, and A would be dropped.
#pragma once

#include "../Occupancy.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

#include <algorithm>

namespace dagwood {

/// A block in which the value at hand is live somewhere.
struct LiveBlock {
  static constexpr unsigned Dead = UINT32_MAX; ///< The bundle at an end where it is not live.

  MachineBlock *block;
  float frequency;                   ///< How often it runs.
  Slot start, branches, end;         ///< Where it starts, where its terminators do, and its end.
  std::span<const Segment> segments; ///< Those of the value that overlap it.
  std::span<const Mention> mentions; ///< Those of the value that are in it.
  bool writes = false;
  unsigned entry = Dead; ///< The bundle before it.
  unsigned exit = Dead;  ///< The bundle after it.

  /// Calls \p visit with each part of the slots [from, to) in which the value is live, for as long
  /// as it returns true.
  template <class Visit>
  bool forEachLivePart(Slot from, Slot to, Visit visit) const {
    auto at = std::ranges::upper_bound(segments, from, {}, &Segment::end);
    for (; at != segments.end() && at->start < to && from < to; ++at)
      if (!visit(Segment{std::max(at->start, from), std::min(at->end, to)}))
        return false;
    return true;
  }

  /// Whether \p physical could hold the value during the slots [from, to).
  bool fits(const Occupancy &occupancy, Register physical, Slot from, Slot to) const {
    if (segments.size() == 1) {
      from = std::max(from, segments[0].start);
      to = std::min(to, segments[0].end);
      return from >= to || occupancy.isFree(physical, from, to);
    }
    return forEachLivePart(
        from, to, [&](Segment part) { return occupancy.isFree(physical, part.start, part.end); });
  }
};

/// Bundles, joined by blocks, at all of which one register holds the value.
struct Region {
  Register physical;
  float gain = 0; ///< How many loads and stores this saves.
  std::vector<unsigned> bundles;
};

/// Finds regions for one value after another. It looks only at the blocks that a search outwards
/// from the value's mentions reaches, however long the value lives.
class RegionFinder {
public:
  /// A finder that looks for room in \p occupancy, as that is at the time.
  RegionFinder(const Allocation &allocation, const Occupancy &occupancy);

  /// Makes \p reg the value at hand.
  void focusOn(Register reg);

  /// Appends to \p regions those in which \p physical would gain more than \p price.
  void findRegions(Register physical, float price, std::vector<Region> &regions);

  /// The blocks that mention the value at hand, and those at the bundles that searches have met.
  std::span<const LiveBlock> liveBlocks() const { return blocks; }

  /// One more than the highest number of a bundle.
  std::size_t bundleLimit() const { return bundles.size(); }

  /// What a register that was free everywhere would gain for the value at hand.
  float bestPossibleGain() const { return potential; }

private:
  /// Where a block meets a bundle. The block of rank R has its entry at index 2R, and its exit
  /// next.
  struct End {
    unsigned bundle;
    unsigned next; // At the same bundle.
  };
  /// Whether the register is free all through a block, so that the value can pass from the bundle
  /// before it to the one after, and what a load or a store in it would cost if they disagree.
  struct Passage {
    unsigned search = 0;
    bool isFree = false, isOpen = false;
    float loadCost = 0, storeCost = 0;
  };
  struct BlockState {
    Slot branches;
    Register value = {}; // The last one that was looked up here.
    unsigned index = 0;  // Of that value's entry in #blocks, or Dead.
    Passage passage = {};
  };
  struct Bundle {
    unsigned firstEnd = LiveBlock::Dead, endCount = 0;
    unsigned search = 0; // The last one that came here. The rest is about that search.
    float bias = 0;      // What its own blocks gain if the value is in the register here.
    float advantage = 0; // The same, counting what its neighbours have chosen.
    float traffic = 0;   // How much flows through its blocks.
    bool isKept = false, isCollected = false;
  };

  const LiveBlock *lookUp(unsigned rank);
  bool isKept(unsigned bundle) const;
  void reach(unsigned bundle);
  const Passage &passageThrough(const LiveBlock &live, BlockState &state);
  bool weighEntry(const LiveBlock &live, const Passage &passage, Bundle &entry) const;
  bool weighExit(const LiveBlock &live, const Passage &passage, Bundle &exit) const;
  void weigh(unsigned bundle);
  template <class Visit>
  void forEachNeighbour(unsigned bundle, Visit visit);
  void dropUnprofitable();
  Region collect(unsigned seed);

  const Allocation &allocation;
  const Occupancy &occupancy;
  std::vector<End> ends;
  std::vector<BlockState> states; // By rank.
  std::vector<Bundle> bundles;
  std::size_t budget; // How many more ends of blocks all searches may look at.

  Register value;
  std::vector<LiveBlock> blocks;
  std::size_t mentioningBlocks = 0; // They come first.
  float storeCost = 0;              // Of leaving a register, beside a load.
  float potential = 0;
  unsigned allowance = 0; // How many ends of blocks each search may look at.

  unsigned search = 0;
  Register physical;
  std::vector<unsigned> reached, pending;
};

/// Takes a register from a value that a loop does not use, for one that it does.
inline constexpr Rule SpillIdle{
    "spill-idle", "a value that only passes through a loop gives way to one that the loop uses"};

/// For each of \p spilled that a loop uses, spills a value that holds a register throughout that
/// loop and is not mentioned in it, and adds it to \p spilled. Splitting then gives the register to
/// the one inside the loop, and back to the other outside.
void spillIdleValues(MachineFunction &function, Allocation &allocation, Occupancy &occupancy,
                     std::vector<Register> &spilled, RuleGate &gate);

} // namespace dagwood
