/// \file
/// Cuts pieces out of spilled intervals. It only ever fills registers that are free, so the
/// allocation is whole after each step, and each step is a gain.
#include "dagwood/CodeGen/RegAlloc/IntervalSplitting.h"

#include "Regions.h"
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule SplitRegion{"split-region",
                           "a spilled value keeps a register round a loop or between calls"};
constexpr Rule SplitLocal{"split-local",
                          "a spilled value keeps a register from one use to the next in a block"};

/// The search ends at a register that gains this share of all that there is to gain.
constexpr float GoodEnough = 0.9F;
/// The same calls overwrite every register that is not callee-saved, so a few stand for all, and
/// if one gains nothing, so will the rest. They are tried from the end of their class's order,
/// which linear scan has used least.
constexpr unsigned ScratchTried = 3;

/// A part of the value at hand that has a register.
struct Piece {
  Register reg;
  std::vector<Segment> segments = {};
  float writing = 0; ///< How often control runs on after a write, with the value in this piece.
  float leaving = 0; ///< How often the value goes from this piece back to memory.

  /// Whether the slot is brought up to date on leaving, rather than after each write.
  bool storesLate() const { return leaving < writing; }
};

/// The part of a piece that lies in one block.
struct Run {
  const LiveBlock *live;
  std::size_t piece;
  std::span<const Mention> mentions;
  bool fromEntry = false, toExit = false;

  Slot start() const {
    if (fromEntry)
      return live->start;
    Slot latest = toExit ? live->branches : live->end;
    return mentions.empty() ? latest : std::min(latest, mentions.front().start());
  }
  Slot end() const {
    return toExit ? live->end : mentions.empty() ? live->start + 1 : mentions.back().end();
  }
  const Mention *lastWrite() const {
    auto found =
        std::find_if(mentions.rbegin(), mentions.rend(), [](Mention m) { return m.writes; });
    return found == mentions.rend() ? nullptr : &*found;
  }
};

class Splitter {
public:
  Splitter(MachineFunction &function, Allocation &allocation, RuleGate &gate)
      : function(function), allocation(allocation), intervals(allocation.intervals), gate(gate),
        allocatable(allocatableRegisters(function)), occupancy(*allocation.occupancy),
        finder(allocation, occupancy), unsaved(function.target.registers.calleeSaved),
        pieceAt(finder.bundleLimit(), NoPiece) {
    for (const Placement &placement : allocation.placements)
      if (placement.physical)
        unsaved.erase(placement.physical);
  }

  void splitAll(std::vector<Register> &spilled) {
    spillIdleValues(function, allocation, occupancy, spilled, gate);
    std::ranges::stable_sort(spilled, std::greater(),
                             [&](Register reg) { return intervals[reg].spillCost; });
    for (Register reg : spilled)
      if (intervals[reg].spillCost > 0)
        split(reg);
  }

private:
  static constexpr std::size_t NoPiece = SIZE_MAX;

  void occupy(Register reg) {
    occupancy.take(allocation[reg].physical, reg, intervals[reg].segments);
    unsaved.erase(allocation[reg].physical);
  }

  MachineInstruction &instructionOf(Mention mention) const {
    return *intervals.instructionAt(mention.number);
  }

  Register standInAt(Mention mention) const {
    for (const MachineOperand &operand : instructionOf(mention).operands)
      if (operand.isVirtual() && allocation[operand.reg].standsFor == value)
        return operand.reg;
    return {};
  }

  void split(Register spilled) {
    value = spilled;
    pieces.clear();
    runs.clear();
    // The value's own stand-ins are not in its way. Those that no piece replaces come back.
    for (Mention mention : intervals[value].mentions)
      if (Register standIn = standInAt(mention))
        occupancy.release(allocation[standIn].physical, intervals[standIn].segments);

    finder.focusOn(value);
    chooseRegions();
    for (const LiveBlock &live : finder.liveBlocks())
      cutRuns(live);
    for (const Region &region : regions)
      for (unsigned bundle : region.bundles)
        pieceAt[bundle] = NoPiece;
    std::ranges::stable_sort(runs, {}, [](const Run &run) { return run.live->start; });
    for (const Run &run : runs)
      rewrite(run);

    for (const Piece &piece : pieces) {
      intervals.add(piece.reg, piece.segments, {});
      occupy(piece.reg);
      allocation.report({AllocationEvent::Kind::Split, value, piece.reg});
    }
    for (Mention mention : intervals[value].mentions)
      if (Register standIn = standInAt(mention))
        occupy(standIn);
  }

  float priceOf(Register physical) const { return unsaved.contains(physical) ? SavingCost : 0; }

  std::size_t addPiece(Register physical) {
    pieces.push_back({function.createRegister(function.classOf(value))});
    allocation.placements.push_back({.physical = physical});
    return pieces.size() - 1;
  }

  /// Adds the regions in which \p physical could hold the value, and returns what they gain.
  float search(Register physical) {
    std::size_t known = regions.size();
    finder.findRegions(physical, priceOf(physical), regions);
    float gain = 0;
    for (const Region &region : std::span(regions).subspan(known))
      gain += region.gain;
    return gain;
  }

  void findRegions() {
    float enough = GoodEnough * finder.bestPossibleGain(), gain = 0;
    std::span<const Register> order = function.classOf(value).order;
    RegisterSet calleeSaved = function.target.registers.calleeSaved;
    unsigned tries = enough > 0 ? ScratchTried : 0;
    for (auto next = order.rbegin(); next != order.rend() && tries > 0 && gain < enough; ++next)
      if (!calleeSaved.contains(*next)) {
        gain = search(*next);
        tries = gain > 0 ? tries - 1 : 0;
      }
    for (Register physical : order)
      if (gain < enough && (calleeSaved & allocatable).contains(physical) &&
          enough > priceOf(physical))
        gain = search(physical);
  }

  void chooseRegions() {
    regions.clear();
    findRegions();
    std::ranges::stable_sort(regions, std::greater(), &Region::gain);
    for (const Region &region : regions) {
      auto isOpen = [&](unsigned bundle) { return pieceAt[bundle] == NoPiece; };
      if (!std::ranges::all_of(region.bundles, isOpen) || !gate.fire(SplitRegion))
        continue;
      std::size_t piece = addPiece(region.physical);
      for (unsigned bundle : region.bundles)
        pieceAt[bundle] = piece;
    }
  }

  Register physicalOf(std::size_t piece) const { return allocation[pieces[piece].reg].physical; }

  /// How many of \p mentions, from the first, \p physical can serve if it has the value at \p from.
  /// A terminator is left out, since nothing can be stored after it.
  std::size_t reach(const LiveBlock &live, Register physical, Slot from,
                    std::span<const Mention> mentions) const {
    std::size_t count = 0;
    for (; count < mentions.size() && mentions[count].start() < live.branches; ++count)
      if (!live.fits(occupancy, physical, std::exchange(from, mentions[count].end()),
                     mentions[count].end()))
        break;
    return count;
  }

  /// Lets the pieces at the two ends of a block reach as far into it as they can.
  void cutRuns(const LiveBlock &live) {
    std::size_t entry = live.entry == LiveBlock::Dead ? NoPiece : pieceAt[live.entry];
    std::size_t exit = live.exit == LiveBlock::Dead ? NoPiece : pieceAt[live.exit];
    std::span<const Mention> rest = live.mentions;
    if (entry != NoPiece && entry == exit &&
        live.fits(occupancy, physicalOf(entry), live.start, live.end))
      return addRun({&live, entry, rest, true, true});
    if (entry != NoPiece) {
      std::size_t count = reach(live, physicalOf(entry), live.start, rest);
      addRun({&live, entry, rest.first(count), true, false});
      rest = rest.subspan(count);
    }
    std::size_t count = rest.size();
    for (Slot to = live.end; exit != NoPiece && count > 0; to = rest[--count].start())
      if (!live.fits(occupancy, physicalOf(exit), rest[count - 1].start(), to))
        break;
    for (std::span<const Mention> middle = rest.first(count); middle.size() > 1;)
      middle = middle.subspan(cutLocalRun(live, middle));
    if (exit != NoPiece)
      addRun({&live, exit, rest.subspan(count), false, true});
  }

  /// Makes a piece of as many of \p mentions as one register can serve, if that pays. Returns how
  /// many mentions it has dealt with.
  std::size_t cutLocalRun(const LiveBlock &live, std::span<const Mention> mentions) {
    Register best;
    std::size_t longest = 1;
    auto consider = [&](Register physical) {
      if (!physical || !(function.classOf(value).members & allocatable).contains(physical) ||
          priceOf(physical) > live.frequency)
        return;
      if (std::size_t count = reach(live, physical, mentions.front().start(), mentions);
          count > longest)
        std::tie(best, longest) = std::pair(physical, count);
    };
    for (Mention mention : {mentions.front(), mentions.back()})
      if (mention.isCopy)
        consider(
            allocation.physicalOf(instructionOf(mention).operands[mention.writes ? 1 : 0].reg));
    for (Register physical : function.classOf(value).order)
      if (longest < mentions.size())
        consider(physical);
    std::span<const Mention> served = mentions.first(longest);
    // A copy can store its source directly.
    if (served.back().isCopy && served.back().writes)
      served = served.first(longest - 1);
    if (best && pays(served) && gate.fire(SplitLocal))
      addRun({&live, addPiece(best), served});
    return std::max<std::size_t>(served.size(), 1);
  }

  /// Two instructions that each read memory are as good as a load and the same two.
  bool pays(std::span<const Mention> mentions) const {
    auto needsRegister = [&](Mention each) { return each.writes || standInAt(each); };
    return mentions.size() > 2 ||
           (mentions.size() == 2 && std::ranges::any_of(mentions, needsRegister));
  }

  bool outlives(const Run &run) const {
    if (run.mentions.empty())
      return true;
    Slot after = writeSlot(run.mentions.back().number) + (run.mentions.back().writes ? 1 : 0);
    return intervals[value].segmentAt(after) != nullptr;
  }

  void addRun(const Run &run) {
    Piece &piece = pieces[run.piece];
    if (run.toExit && run.lastWrite())
      piece.writing += run.live->frequency;
    if (!run.toExit && !run.lastWrite() && outlives(run))
      piece.leaving += run.live->frequency;
    runs.push_back(run);
  }

  void rewrite(const Run &run) {
    Piece &piece = pieces[run.piece];
    MachineBlock &block = *run.live->block;
    auto insertCopy = [&](MachineInstruction *position, Register to, Register from) {
      const MachineInstruction &neighbour = position ? *position : *block.last();
      block.insert(position, function.createCopy(to, from, neighbour.origin)).number =
          neighbour.number;
    };
    for (Mention mention : run.mentions) {
      Register standIn = standInAt(mention);
      renameRegister(instructionOf(mention), standIn ? standIn : value, piece.reg);
      if (standIn)
        intervals[standIn] = {};
    }
    if (!run.fromEntry && (run.mentions.empty() || run.mentions.front().reads))
      insertCopy(intervals.instructionAt(numberAt(run.start())), piece.reg, value);
    const Mention *write = run.lastWrite();
    if (run.toExit ? write && !piece.storesLate() : (write || piece.storesLate()) && outlives(run))
      insertCopy(write ? instructionOf(*write).next : block.first(), value, piece.reg);

    run.live->forEachLivePart(run.start(), run.end(), [&](Segment part) {
      if (!piece.segments.empty() && piece.segments.back().end == part.start)
        piece.segments.back().end = part.end;
      else
        piece.segments.push_back(part);
      return true;
    });
  }

  MachineFunction &function;
  Allocation &allocation;
  LiveIntervals &intervals;
  RuleGate &gate;
  RegisterSet allocatable;
  Occupancy &occupancy;
  RegionFinder finder;
  RegisterSet unsaved; // The callee-saved registers that nothing uses yet.
  Register value;      // The spilled register at hand.
  std::vector<Region> regions;
  std::vector<Piece> pieces;
  std::vector<std::size_t> pieceAt; // By bundle.
  std::vector<Run> runs;
};

} // namespace

void splitIntervals(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  if (allocation.spiller != runLocalSpiller)
    return;
  // After `longjmp`, a value must be found where it was at the `setjmp`.
  if (function.frame.callsReturnsTwice || !(gate.allows(SplitRegion) || gate.allows(SplitLocal)))
    return;
  std::vector<Register> spilled;
  for (Register reg : allocation.intervals.registers())
    if (allocation[reg].isSpilled)
      spilled.push_back(reg);
  if (!spilled.empty())
    Splitter(function, allocation, gate).splitAll(spilled);
}

extern const Pass SplitIntervalsPass{"split-intervals",
                                     WithIntervals,
                                     runs<splitIntervals>,
                                     {&SpillIdle, &SplitRegion, &SplitLocal}};

} // namespace dagwood
