/// \file
/// Chooses the parts of the control-flow graph in which a spilled value is kept in a register.
///
/// The choice is made per junction: a set of edges that share their sources or destinations. All of
/// a junction's edges agree on where the value is, so every load and store can go inside a block.
#pragma once

#include "Occupancy.h"
#include "dagwood/CodeGen/Allocation.h"

#include <algorithm>

namespace dagwood {

/// A block in which the value at hand is live somewhere.
struct LiveBlock {
  static constexpr unsigned Dead = UINT32_MAX; ///< The junction at an end where it is not live.

  MachineBlock *block;               ///< The block.
  float frequency;                   ///< How often it runs.
  Slot start, branches, end;         ///< Where it starts, where its terminators do, and its end.
  std::span<const Segment> segments; ///< Those of the value that overlap it.
  std::span<const Mention> mentions; ///< Those of the value that are in it.
  bool writes = false;               ///< Whether one of them is a write.
  unsigned entry = Dead;             ///< The junction before it, numbered for this value.
  unsigned exit = Dead;              ///< The junction after it.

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
  Register physical;               ///< That register.
  float gain = 0;                  ///< How many loads and stores this saves.
  std::vector<unsigned> junctions; ///< Its junctions.
};

/// Finds regions for one value after another.
class RegionFinder {
public:
  /// A finder that looks for room in \p occupancy, as that is at the time.
  RegionFinder(const Allocation &allocation, const Occupancy &occupancy);

  /// Makes \p value the value at hand, and lists the blocks in which it is live. Blocks that do not
  /// mention it are left out unless \p wantsAll.
  std::span<const LiveBlock> focusOn(Register value, bool wantsAll);

  /// How many junctions the value at hand is live at.
  std::size_t junctionCount() const { return junctions.size(); }

  /// Appends to \p regions those in which \p physical would gain more than \p price.
  void findRegions(Register physical, float price, std::vector<Region> &regions);

private:
  struct BlockFacts {
    unsigned entry, exit; // Junctions, numbered for the function.
    Slot branches;
  };
  struct Junction {
    unsigned global;       // Its number for the function.
    unsigned firstEnd = 0; // Of a list through #nextEnd.
    float bias = 0;        // What its own blocks gain if the value is in the register here.
    float advantage = 0;   // The same, counting what its neighbours have chosen.
    float traffic = 0;     // How much flows through its blocks.
    bool isKept = false;
  };
  /// A block through which the register is free, and what a change of place in it would cost.
  struct Passage {
    bool isOpen = false;
    float loadCost = 0, storeCost = 0;
  };

  void addBlock(unsigned rank, std::span<const Segment> segments, std::span<const Mention> &rest);
  unsigned attach(unsigned global, unsigned end);
  void weigh(const LiveBlock &live, Register physical, Passage &passage);
  template <class Visit>
  void forEachNeighbour(unsigned junction, Visit visit);
  void dropUnprofitable();
  Region collect(unsigned seed, Register physical);

  const Allocation &allocation;
  const Occupancy &occupancy;
  std::vector<BlockFacts> facts; // By rank.
  std::vector<unsigned> localOf; // By junction of the function.
  std::vector<LiveBlock> blocks;
  std::vector<Passage> passages; // One for each of #blocks.
  std::vector<unsigned> nextEnd; // Two for each of #blocks, after one that means none.
  std::vector<Junction> junctions;
  std::vector<unsigned> pending;
  float storeCost = 0; // Of leaving a register, beside a load.
};

} // namespace dagwood
