/// \file
/// Starts with the value in the register at every bundle that its mentions can reach, and drops a
/// bundle whenever that is no loss. Each drop makes its neighbours less attractive, so a region
/// shrinks from the places where the register is taken towards the uses that pay for it. No
/// bundle comes back, and so the work is linear.
#include "Regions.h"

#include <algorithm>

namespace dagwood {
namespace {

/// An advantage below this share of a bundle's traffic is rounding error.
constexpr float Tolerance = 0.01F;

/// For each block that reads the value, a search may look at this many ends of blocks, and as many
/// more for each time that the block runs, up to a limit.
constexpr float EndsPerUse = 16, MostRuns = 16;

/// All the searches of one function may look at this many ends, and so many more for each of its
/// instructions. The costliest values come first, so it is the cheapest that go without.
constexpr std::size_t BaseBudget = 200'000, BudgetPerInstruction = 1;

} // namespace

RegionFinder::RegionFinder(const Allocation &allocation, const Occupancy &occupancy)
    : allocation(allocation), occupancy(occupancy),
      ends(2 * allocation.intervals.loops().order().size()), bundles(ends.size()),
      budget(BaseBudget + BudgetPerInstruction * allocation.intervals.numberLimit()) {
  const MachineLoops &loops = allocation.intervals.loops();
  for (unsigned end = 0; end < ends.size(); ++end)
    ends[end].bundle = end;
  auto find = [&](unsigned end) {
    while (ends[end].bundle != end)
      end = ends[end].bundle = ends[ends[end].bundle].bundle;
    return end;
  };
  states.reserve(loops.order().size());
  for (const MachineBlock *block : loops.order()) {
    unsigned rank = loops.rank(*block);
    for (const MachineBlock *next : block->successors)
      ends[find(2 * loops.rank(*next))].bundle = find(2 * rank + 1);
    const MachineInstruction *branch = block->firstTerminator();
    states.push_back(
        {branch ? readSlot(branch->number) : allocation.intervals.blockStart(rank + 1)});
  }
  for (unsigned end = 0; end < ends.size(); ++end) {
    unsigned bundle = find(end);
    ends[end] = {bundle, std::exchange(bundles[bundle].firstEnd, end)};
    ++bundles[bundle].endCount;
  }
}

void RegionFinder::focusOn(Register reg) {
  value = reg;
  blocks.clear();
  float writing = 0;
  for (Mention mention : allocation.intervals[value].mentions) {
    lookUp(allocation.intervals.rankAt(mention.number));
    writing += mention.writes ? allocation.intervals.frequencyAt(mention.number) : 0;
  }
  mentioningBlocks = blocks.size();
  // A value that is seldom written can be stored at once, and then its slot is always right.
  storeCost = writing > 1 && !allocation[value].recipe ? 1 : 0;
  potential = 0;
  allowance = 0;
  for (const LiveBlock &live : blocks) {
    float gain = (live.entry != LiveBlock::Dead ? live.frequency : 0) +
                 (live.exit != LiveBlock::Dead && live.writes ? storeCost * live.frequency : 0);
    potential += gain;
    allowance += gain > 0 ? static_cast<unsigned>(EndsPerUse * (1 + std::min(gain, MostRuns))) : 0;
  }
}

/// Null if the value is dead in the block. The answer is good until the next call.
const LiveBlock *RegionFinder::lookUp(unsigned rank) {
  BlockState &state = states[rank];
  if (std::exchange(state.value, value) == value)
    return state.index == LiveBlock::Dead ? nullptr : &blocks[state.index];
  const LiveIntervals &intervals = allocation.intervals;
  std::span<const Segment> segments = intervals[value].segments;
  Slot start = intervals.blockStart(rank), end = intervals.blockStart(rank + 1);
  auto first = std::ranges::upper_bound(segments, start, {}, &Segment::end);
  auto last = std::find_if(first, segments.end(), [&](Segment each) { return each.start >= end; });
  state.index = first == last ? LiveBlock::Dead : static_cast<unsigned>(blocks.size());
  if (first == last)
    return nullptr;

  LiveBlock live{allocation.intervals.loops().order()[rank],
                 intervals.frequencyAt(numberAt(start)),
                 start,
                 state.branches,
                 end,
                 {first, last},
                 intervals[value].mentionsIn(start, end)};
  // A value with a recipe loses its definition, and is computed where it is first needed.
  if (allocation[value].recipe && !live.mentions.empty() && live.mentions.front().writes)
    live.mentions = live.mentions.subspan(1);
  live.writes = std::ranges::any_of(live.mentions, [](Mention each) { return each.writes; });
  if (first->start <= start)
    live.entry = ends[std::size_t{2} * rank].bundle;
  if (last[-1].end >= end && !live.block->successors.empty())
    live.exit = ends[std::size_t{2} * rank + 1].bundle;
  return &blocks.emplace_back(live);
}

bool RegionFinder::isKept(unsigned bundle) const {
  return bundles[bundle].search == search && bundles[bundle].isKept;
}

void RegionFinder::reach(unsigned bundle) {
  if (bundle == LiveBlock::Dead || bundles[bundle].search == search)
    return;
  bundles[bundle] = {bundles[bundle].firstEnd, bundles[bundle].endCount, search};
  reached.push_back(bundle);
}

const RegionFinder::Passage &RegionFinder::passageThrough(const LiveBlock &live,
                                                          BlockState &state) {
  if (state.passage.search != search) {
    bool isFree = live.fits(occupancy, physical, live.start, live.end);
    state.passage = {
        search, isFree, isFree && live.entry != LiveBlock::Dead && live.exit != LiveBlock::Dead,
        live.mentions.empty() ? live.frequency : 0, live.writes ? 0 : storeCost * live.frequency};
  }
  return state.passage;
}

/// Adds what the block gains from finding the value in the register. Returns whether it can.
bool RegionFinder::weighEntry(const LiveBlock &live, const Passage &passage, Bundle &entry) const {
  auto fitsUntil = [&](Slot to) {
    return passage.isFree || live.fits(occupancy, physical, live.start, to);
  };
  if (!passage.isFree)
    entry.bias -= passage.storeCost;
  if (live.mentions.empty() || !fitsUntil(live.mentions.front().end()))
    return fitsUntil(live.start + 1);
  entry.bias += live.frequency;
  return true;
}

/// Adds what the block gains from leaving the value in the register. Returns whether it can.
bool RegionFinder::weighExit(const LiveBlock &live, const Passage &passage, Bundle &exit) const {
  auto fitsFrom = [&](Slot from) {
    return passage.isFree || live.fits(occupancy, physical, from, live.end);
  };
  if (!live.mentions.empty() && fitsFrom(live.mentions.back().start()))
    exit.bias += live.writes ? storeCost * live.frequency : 0;
  else if (!passage.isOpen)
    exit.bias -= live.frequency;
  return fitsFrom(live.branches);
}

/// Finds out whether the value can be in the register at \p bundle, and at what gain.
void RegionFinder::weigh(unsigned bundle) {
  Bundle &state = bundles[bundle];
  for (unsigned end = state.firstEnd; end != LiveBlock::Dead; end = ends[end].next) {
    const LiveBlock *live = lookUp(end / 2);
    bool isExit = end % 2 != 0;
    if (!live || (isExit ? live->exit : live->entry) == LiveBlock::Dead)
      continue;
    const Passage &passage = passageThrough(*live, states[end / 2]);
    if (!(isExit ? weighExit(*live, passage, state) : weighEntry(*live, passage, state)))
      return;
    state.traffic += live->frequency;
  }
  state.isKept = true;
}

/// Calls \p visit with the bundle at the far end of each open passage from a weighed one, what
/// keeping this one gains if that one is kept, and what it loses if that one is not.
template <class Visit>
void RegionFinder::forEachNeighbour(unsigned bundle, Visit visit) {
  for (unsigned end = bundles[bundle].firstEnd; end != LiveBlock::Dead; end = ends[end].next) {
    const Passage &passage = states[end / 2].passage;
    unsigned other = ends[end ^ 1].bundle;
    if (passage.search != search || !passage.isOpen || other == bundle)
      continue;
    if (end % 2 == 0)
      visit(other, passage.loadCost, passage.storeCost);
    else
      visit(other, passage.storeCost, passage.loadCost);
  }
}

void RegionFinder::dropUnprofitable() {
  auto review = [&](unsigned index) {
    Bundle &bundle = bundles[index];
    if (isKept(index) && bundle.advantage <= Tolerance * bundle.traffic) {
      bundle.isKept = false;
      pending.push_back(index);
    }
  };
  for (unsigned index : reached) {
    Bundle &bundle = bundles[index];
    bundle.advantage = bundle.bias;
    if (bundle.isKept)
      forEachNeighbour(index, [&](unsigned other, float gain, float loss) {
        bundle.advantage += isKept(other) ? gain : -loss;
      });
  }
  std::ranges::for_each(reached, review);
  while (!pending.empty()) {
    unsigned dropped = pending.back();
    pending.pop_back();
    forEachNeighbour(dropped, [&](unsigned other, float gain, float loss) {
      bundles[other].advantage -= gain + loss;
      review(other);
    });
  }
}

/// Gathers the kept bundles that passages join to \p seed.
Region RegionFinder::collect(unsigned seed) {
  Region region{physical, 0, {seed}};
  bundles[seed].isCollected = true;
  for (std::size_t next = 0; next < region.bundles.size(); ++next) {
    region.gain += bundles[region.bundles[next]].bias;
    forEachNeighbour(region.bundles[next], [&](unsigned other, float, float loss) {
      if (!isKept(other))
        region.gain -= loss;
      else if (!std::exchange(bundles[other].isCollected, true))
        region.bundles.push_back(other);
    });
  }
  return region;
}

void RegionFinder::findRegions(Register candidate, float price, std::vector<Region> &regions) {
  if (budget == 0)
    return;
  physical = candidate;
  ++search;
  reached.clear();
  for (const LiveBlock &live : std::span(blocks).first(mentioningBlocks)) {
    if (live.mentions.empty())
      continue;
    if (live.entry != LiveBlock::Dead &&
        occupancy.isFree(physical, live.start, live.mentions.front().start() + 1))
      reach(live.entry);
    if (live.writes && storeCost > 0 && occupancy.isFree(physical, live.branches, live.end))
      reach(live.exit);
  }
  std::size_t granted = std::min<std::size_t>(allowance, budget), left = granted;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    if (bundles[reached[next]].endCount > left)
      continue;
    left -= bundles[reached[next]].endCount;
    weigh(reached[next]);
    if (isKept(reached[next]))
      forEachNeighbour(reached[next], [&](unsigned other, float, float loss) {
        if (loss > 0)
          reach(other);
      });
  }
  budget -= granted - left;

  dropUnprofitable();
  for (unsigned index : reached)
    if (isKept(index) && !bundles[index].isCollected)
      if (Region region = collect(index); region.gain > price)
        regions.push_back(std::move(region));
}

} // namespace dagwood
