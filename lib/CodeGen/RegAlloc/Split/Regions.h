/// \file
/// Chooses the parts of the control-flow graph in which a spilled value is kept in a register.
///
/// The choice is made per junction: a set of edges that share their sources or destinations. All of
/// a junction's edges agree on where the value is, so every load and store can go inside a block.
#pragma once

#include "../Occupancy.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

#include <algorithm>

namespace dagwood {

/// A block in which the value at hand is live somewhere.
struct LiveBlock {
  static constexpr unsigned Dead = UINT32_MAX; ///< The junction at an end where it is not live.

  MachineBlock *block;
  float frequency;                   ///< How often it runs.
  Slot start, branches, end;         ///< Where it starts, where its terminators do, and its end.
  std::span<const Segment> segments; ///< Those of the value that overlap it.
  std::span<const Mention> mentions; ///< Those of the value that are in it.
  bool writes = false;
  unsigned entry = Dead; ///< The junction before it.
  unsigned exit = Dead;  ///< The junction after it.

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
    return forEachLivePart(
        from, to, [&](Segment part) { return occupancy.isFree(physical, part.start, part.end); });
  }
};

/// Junctions, joined by blocks, at all of which one register holds the value.
struct Region {
  Register physical;
  float gain = 0; ///< How many loads and stores this saves.
  std::vector<unsigned> junctions;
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

  /// The blocks that mention the value at hand, and those at the junctions that searches have met.
  std::span<const LiveBlock> liveBlocks() const { return blocks; }

  /// One more than the highest number of a junction.
  std::size_t junctionLimit() const { return junctions.size(); }

  /// What a register that was free everywhere would gain for the value at hand.
  float bestPossibleGain() const { return potential; }

private:
  /// The start of the block of rank R is end 2R, and its finish is end 2R + 1.
  struct End {
    unsigned junction;
    unsigned next; // At the same junction.
  };
  /// A block through which the register is free, and what a change of place in it would cost.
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
  struct Junction {
    unsigned firstEnd = LiveBlock::Dead, endCount = 0;
    unsigned search = 0; // The last one that came here. The rest is about that search.
    float bias = 0;      // What its own blocks gain if the value is in the register here.
    float advantage = 0; // The same, counting what its neighbours have chosen.
    float traffic = 0;   // How much flows through its blocks.
    bool isKept = false, isCollected = false;
  };

  const LiveBlock *lookUp(unsigned rank);
  bool isKept(unsigned junction) const;
  void reach(unsigned junction);
  const Passage &passageThrough(const LiveBlock &live, BlockState &state);
  bool weighEntry(const LiveBlock &live, const Passage &passage, Junction &entry) const;
  bool weighExit(const LiveBlock &live, const Passage &passage, Junction &exit) const;
  void weigh(unsigned junction);
  template <class Visit>
  void forEachNeighbour(unsigned junction, Visit visit);
  void dropUnprofitable();
  Region collect(unsigned seed);

  const Allocation &allocation;
  const Occupancy &occupancy;
  std::vector<End> ends;
  std::vector<BlockState> states; // By rank.
  std::vector<Junction> junctions;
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

} // namespace dagwood
