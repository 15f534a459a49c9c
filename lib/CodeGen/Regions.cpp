/// \file
/// Starts with the value in the register at every junction, and drops a junction whenever that is
/// no loss. Each drop makes its neighbours less attractive, so a region shrinks from the places
/// where the register is taken towards the uses that pay for it. No junction comes back, and so the
/// work is linear.
#include "Regions.h"

#include <algorithm>
#include <numeric>

namespace dagwood {
namespace {

/// An advantage below this share of a junction's traffic is rounding error.
constexpr float Tolerance = 0.01F;

} // namespace

RegionFinder::RegionFinder(const Allocation &allocation, const Occupancy &occupancy)
    : allocation(allocation), occupancy(occupancy) {
  const MachineLoops &loops = allocation.loops;
  std::vector<unsigned> links(2 * loops.order().size());
  std::iota(links.begin(), links.end(), 0U);
  auto find = [&](unsigned end) {
    while (links[end] != end)
      end = links[end] = links[links[end]];
    return end;
  };
  for (const MachineBlock *block : loops.order())
    for (const MachineBlock *next : block->successors)
      links[find(2 * loops.rank(*next))] = find(2 * loops.rank(*block) + 1);
  facts.reserve(loops.order().size());
  for (const MachineBlock *block : loops.order()) {
    unsigned rank = loops.rank(*block);
    const MachineInstruction *branch = block->firstTerminator();
    facts.push_back(
        {find(2 * rank), find(2 * rank + 1),
         branch ? readSlot(branch->number) : allocation.intervals.blockStart(rank + 1)});
  }
  localOf.assign(links.size(), LiveBlock::Dead);
}

std::span<const LiveBlock> RegionFinder::focusOn(Register value, bool wantsAll) {
  for (const Junction &junction : junctions)
    localOf[junction.global] = LiveBlock::Dead;
  junctions.clear();
  blocks.clear();
  nextEnd.assign(1, 0);

  const LiveIntervals &intervals = allocation.intervals;
  std::span<const Segment> segments = intervals[value].segments;
  // A value with a recipe loses its definition, and is computed where it is first needed.
  std::span<const Mention> rest =
      intervals[value].mentions.subspan(allocation[value].recipe ? 1 : 0);
  float writing = 0;
  for (Mention mention : rest)
    writing += mention.writes ? intervals.frequencyAt(mention.number) : 0;
  storeCost = writing > 1 ? 1 : 0; // Otherwise it is stored once, and its slot is always right.

  for (unsigned rank = 0; wantsAll || !rest.empty(); ++rank) {
    if (!wantsAll)
      rank = intervals.rankAt(rest.front().number);
    while (!segments.empty() && segments.front().end <= intervals.blockStart(rank))
      segments = segments.subspan(1);
    if (segments.empty())
      break;
    rank = std::max(rank, intervals.rankAt(numberAt(segments.front().start)));
    addBlock(rank, segments, rest);
  }
  return blocks;
}

/// Takes the block's mentions off the front of \p rest.
void RegionFinder::addBlock(unsigned rank, std::span<const Segment> segments,
                            std::span<const Mention> &rest) {
  const LiveIntervals &intervals = allocation.intervals;
  Slot start = intervals.blockStart(rank), end = intervals.blockStart(rank + 1);
  auto later = std::ranges::find_if(segments, [&](Segment each) { return each.start >= end; });
  auto others = std::ranges::find_if(rest, [&](Mention each) { return each.start() >= end; });
  LiveBlock live{allocation.loops.order()[rank],
                 intervals.frequencyAt(numberAt(start)),
                 start,
                 facts[rank].branches,
                 end,
                 {segments.begin(), later},
                 {rest.begin(), others}};
  rest = {others, rest.end()};
  live.writes = std::ranges::any_of(live.mentions, [](Mention each) { return each.writes; });
  auto entryEnd = static_cast<unsigned>(nextEnd.size());
  nextEnd.resize(nextEnd.size() + 2);
  if (live.segments.front().start <= start)
    live.entry = attach(facts[rank].entry, entryEnd);
  if (live.segments.back().end >= end && !live.block->successors.empty())
    live.exit = attach(facts[rank].exit, entryEnd + 1);
  blocks.push_back(live);
}

unsigned RegionFinder::attach(unsigned global, unsigned end) {
  unsigned &local = localOf[global];
  if (local == LiveBlock::Dead) {
    local = static_cast<unsigned>(junctions.size());
    junctions.push_back({global});
  }
  nextEnd[end] = std::exchange(junctions[local].firstEnd, end);
  return local;
}

/// Compares each end of a block with what it would cost if the value were in memory there.
void RegionFinder::weigh(const LiveBlock &live, Register physical, Passage &passage) {
  auto fits = [&](Slot from, Slot to) { return live.fits(occupancy, physical, from, to); };
  bool isFree = fits(live.start, live.end), isMentioned = !live.mentions.empty();
  float load = live.frequency, store = storeCost * live.frequency;
  passage = {};
  if (isFree && live.entry != LiveBlock::Dead && live.exit != LiveBlock::Dead)
    passage = {true, isMentioned ? 0 : load, live.writes ? 0 : store};
  if (live.entry != LiveBlock::Dead) {
    Junction &entry = junctions[live.entry];
    entry.traffic += load;
    if (isMentioned && (isFree || fits(live.start, live.mentions.front().end())))
      entry.bias += load;
    else if (!isFree && !fits(live.start, live.start + 1))
      entry.isKept = false;
    if (!isFree && !live.writes)
      entry.bias -= store;
  }
  if (live.exit != LiveBlock::Dead) {
    Junction &exit = junctions[live.exit];
    exit.traffic += load;
    if (!isFree && !fits(live.branches, live.end))
      exit.isKept = false;
    else if (isMentioned && (isFree || fits(live.mentions.back().start(), live.end)))
      exit.bias += live.writes ? store : 0;
    else if (!passage.isOpen)
      exit.bias -= load;
  }
}

/// Calls \p visit with the junction at the far end of each open passage, what keeping this one
/// gains if that one is kept, and what it loses if that one is not.
template <class Visit>
void RegionFinder::forEachNeighbour(unsigned junction, Visit visit) {
  for (unsigned end = junctions[junction].firstEnd; end != 0; end = nextEnd[end]) {
    const LiveBlock &live = blocks[(end - 1) / 2];
    const Passage &passage = passages[(end - 1) / 2];
    if (!passage.isOpen || live.entry == live.exit)
      continue;
    if (live.entry == junction)
      visit(live.exit, passage.loadCost, passage.storeCost);
    else
      visit(live.entry, passage.storeCost, passage.loadCost);
  }
}

void RegionFinder::dropUnprofitable() {
  auto review = [&](unsigned index) {
    Junction &junction = junctions[index];
    if (junction.isKept && junction.advantage <= Tolerance * junction.traffic) {
      junction.isKept = false;
      pending.push_back(index);
    }
  };
  for (unsigned index = 0; index < junctions.size(); ++index) {
    Junction &junction = junctions[index];
    junction.advantage = junction.bias;
    if (junction.isKept)
      forEachNeighbour(index, [&](unsigned other, float gain, float loss) {
        junction.advantage += junctions[other].isKept ? gain : -loss;
      });
  }
  for (unsigned index = 0; index < junctions.size(); ++index)
    review(index);
  while (!pending.empty()) {
    unsigned dropped = pending.back();
    pending.pop_back();
    forEachNeighbour(dropped, [&](unsigned other, float gain, float loss) {
      junctions[other].advantage -= gain + loss;
      review(other);
    });
  }
}

/// Gathers the kept junctions that passages join to \p seed, and clears their #traffic to show it.
Region RegionFinder::collect(unsigned seed, Register physical) {
  Region region{physical, 0, {seed}};
  junctions[seed].traffic = 0;
  for (std::size_t next = 0; next < region.junctions.size(); ++next) {
    region.gain += junctions[region.junctions[next]].bias;
    forEachNeighbour(region.junctions[next], [&](unsigned other, float, float loss) {
      if (!junctions[other].isKept)
        region.gain -= loss;
      else if (std::exchange(junctions[other].traffic, 0) != 0)
        region.junctions.push_back(other);
    });
  }
  return region;
}

void RegionFinder::findRegions(Register physical, float price, std::vector<Region> &regions) {
  for (Junction &junction : junctions)
    junction = {.global = junction.global, .firstEnd = junction.firstEnd, .isKept = true};
  passages.resize(blocks.size());
  for (std::size_t index = 0; index < blocks.size(); ++index)
    weigh(blocks[index], physical, passages[index]);
  dropUnprofitable();
  for (unsigned index = 0; index < junctions.size(); ++index)
    if (junctions[index].isKept && junctions[index].traffic != 0)
      if (Region region = collect(index, physical); region.gain > price)
        regions.push_back(std::move(region));
}

} // namespace dagwood
