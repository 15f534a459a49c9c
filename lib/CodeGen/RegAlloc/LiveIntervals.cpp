/// \file
/// Computes live intervals one register at a time, with no dataflow equations: a register is
/// live-in where it is read before it is written, so live-out in every predecessor of that block,
/// and so on backwards until a block that writes it.
///
///      0  bb0:
///      2    %a = li 1            %a: [3,14)
///      4    %b = li 2            %b: [5,8) [8,11) [11,14) [14,17)
///      6    b bb1
///      8  bb1:
///     10    %b = add %b, %a
///     12    branch to bb1 or bb2
///     14  bb2:
///     16    use %b
///
/// The last read of %a is at slot 10, but that makes it live-in to bb1. One predecessor of bb1 is
/// bb1 itself, so it is live-out there as well, and lasts to 14. A segment holds one value, so %b
/// starts a new one at each write, and at each block that either write might reach.
///
/// The walks visit each block once for each register that is live in it. Where thousands of values
/// cross thousands of blocks they use up a budget, and each remaining interval is *rough*: one
/// segment that is sure to cover it.
#include "dagwood/CodeGen/RegAlloc/LiveIntervals.h"

#include <algorithm>

namespace dagwood {

RegisterSet allocatableRegisters(const MachineFunction &function) {
  RegisterSet registers;
  for (const RegisterClassInfo &info : function.target.registers.classes)
    if (info.registerClass)
      registers = registers | info.registerClass->members;
  if (function.frame.needsFramePointer)
    registers.erase(function.target.registers.framePointer);
  return registers;
}

Segment *LiveInterval::segmentAt(Slot slot) const {
  auto found = std::ranges::upper_bound(segments, slot, {}, &Segment::end);
  return found != segments.end() && found->start <= slot ? &*found : nullptr;
}

std::span<Mention> LiveInterval::mentionsIn(Slot from, Slot to) const {
  auto slotOf = [](Mention mention) { return readSlot(mention.number); };
  auto first = std::ranges::lower_bound(mentions, from, {}, slotOf);
  return {first, std::ranges::lower_bound(first, mentions.end(), to, {}, slotOf)};
}

/// The one walk over the code: numbers it, and notes every mention of a register.
class LiveIntervals::Scanner {
public:
  Scanner(LiveIntervals &result, const MachineFunction &function)
      : result(result), allocatable(allocatableRegisters(function)),
        tallies(function.registerCount()) {
    found.reserve(std::size_t{3} * function.registerCount());
  }

  void scan(const MachineBlock &block, unsigned rank) {
    blockStart = readSlot(result.numberLimit());
    result.blockStarts.push_back(blockStart);
    result.instructions.push_back(nullptr);
    for (MachineInstruction *at = block.first(); at; at = at->next) {
      at->number = result.numberLimit();
      result.instructions.push_back(at);
      if (at->is(generic::COPY))
        result.copyNumbers.push_back(at->number);
      scan(*at);
    }
    result.ranks.resize(result.numberLimit(), rank);
  }

  /// Hands each interval its own mentions, by a counting sort.
  void distribute() {
    Mention *next = result.arena.allocate<Mention>(found.size());
    for (Register reg : result.mentioned) {
      Tally &tally = tallies[reg.index()];
      result[reg].mentions = {next, tally.count};
      next += std::exchange(tally.count, 0);
    }
    for (auto [reg, mention] : found)
      result[reg].mentions[tallies[reg.index()].count++] = mention;
  }

private:
  struct Found {
    Register reg;
    Mention mention;
  };
  struct Tally {
    std::uint32_t count = 0, latest = 0;
  };

  void scan(const MachineInstruction &instruction) {
    const InstructionInfo &row = *instruction.info;
    RegisterSet read = row.implicitUses, written = row.clobbers, writtenEarly;
    for (std::size_t index = 0; index < instruction.operands.size(); ++index) {
      const MachineOperand &operand = instruction.operands[index];
      if (!operand.isRegister())
        continue;
      bool isEarly = index < row.defCount && row.operands[index].isEarlyClobber;
      if (operand.reg.isPhysical()) {
        (operand.isUse() ? read : isEarly ? writtenEarly : written).insert(operand.reg);
        continue;
      }
      note(operand.reg, {instruction.number, operand.isUse(), operand.isDef(), isEarly,
                         instruction.is(generic::COPY)});
    }
    if (((read | written | writtenEarly) & allocatable).empty())
      return;
    Slot write = writeSlot(instruction.number);
    for (Register reg : read &allocatable)
      take({lastTaken(reg), write, {reg}});
    take({write - 1, write + 1, writtenEarly & allocatable});
    take({write, write + 1, written & allocatable});
  }

  void note(Register reg, Mention mention) {
    Tally &tally = tallies[reg.index()];
    if (tally.count == 0)
      result.mentioned.push_back(reg);
    else if (Mention &latest = found[tally.latest].mention; latest.number == mention.number)
      return latest.add(mention);
    tally = {tally.count + 1, static_cast<std::uint32_t>(found.size())};
    found.push_back({reg, mention});
  }

  void take(const FixedSegment &segment) {
    if (!segment.registers.empty())
      result.fixed.push_back(segment);
  }

  /// A physical register lives within a block, so what a use reads was taken a little earlier.
  Slot lastTaken(Register reg) const {
    for (auto at = result.fixed.rbegin(); at != result.fixed.rend() && at->end > blockStart; ++at)
      if (at->registers.contains(reg))
        return at->end;
    return blockStart;
  }

  LiveIntervals &result;
  RegisterSet allocatable;
  Slot blockStart = 0;
  std::vector<Found> found;
  std::vector<Tally> tallies; // By register index.
};

/// Turns the mentions of a register into segments.
class LiveIntervals::Builder {
public:
  Builder(LiveIntervals &result, const MachineLoops &loops)
      : result(result), loops(loops), marks(loops.order().size()),
        budget(BaseBudget + BudgetPerInstruction * result.numberLimit()) {
    firstEdge.reserve(marks.size() + 1);
    for (const MachineBlock *block : loops.order()) {
      firstEdge.push_back(static_cast<unsigned>(edges.size()));
      for (const MachineBlock *predecessor : block->predecessors)
        edges.push_back(loops.rank(*predecessor));
    }
    firstEdge.push_back(static_cast<unsigned>(edges.size()));
  }

  void build(Register virtualRegister) {
    reg = virtualRegister;
    LiveInterval &interval = result[reg];
    interval = {.segments = {}, .mentions = interval.mentions};
    segments.clear();
    touched.clear();
    interval.spillCost = result.costOf(interval.mentions);
    std::span<const Mention> rest = interval.mentions;
    if (isLocal(rest)) {
      cutSegments(result.rankAt(rest.front().number), rest);
    } else if (readMentions(rest); budget < 0 && !pending.empty()) {
      interval.isRough = true;
      coverRoughly();
    } else {
      spreadBackwards();
      for (unsigned rank : touched)
        cutSegments(rank, rest);
    }
    interval.segments = result.arena.copy<Segment>(segments);
  }

private:
  static constexpr std::int64_t BaseBudget = 500'000, BudgetPerInstruction = 32; // Blocks visited.

  /// What is known of one block. A fact holds of the register at hand if its field names that
  /// register, so nothing has to be cleared between one register and the next.
  struct Marks {
    Register touches, writes, liveIn, liveOut;
  };

  std::span<const unsigned> predecessorsOf(unsigned rank) const {
    return {edges.data() + firstEdge[rank], edges.data() + firstEdge[rank + 1]};
  }

  void touch(unsigned rank) {
    if (std::exchange(marks[rank].touches, reg) != reg)
      touched.push_back(rank);
  }

  void markLiveIn(unsigned rank) {
    if (std::exchange(marks[rank].liveIn, reg) != reg)
      pending.push_back(rank);
  }

  /// Most registers are written and then read in one block, and need no walk.
  bool isLocal(std::span<const Mention> mentions) const {
    return !mentions.empty() && !mentions.front().reads &&
           result.rankAt(mentions.front().number) == result.rankAt(mentions.back().number);
  }

  void readMentions(std::span<const Mention> mentions) {
    unsigned writingBlocks = 0;
    for (Mention mention : mentions) {
      unsigned rank = result.rankAt(mention.number);
      touch(rank);
      if (mention.reads && marks[rank].writes != reg)
        markLiveIn(rank);
      if (mention.writes) {
        writingBlocks += std::exchange(marks[rank].writes, reg) != reg ? 1 : 0;
        incoming = mention.number;
      }
    }
    if (writingBlocks != 1)
      incoming = Segment::Merged;
  }

  /// What is live-in to a block is live-out of its predecessors, and live-in to those that do not
  /// write it.
  void spreadBackwards() {
    std::size_t mentioning = touched.size();
    while (!pending.empty()) {
      unsigned block = pending.back();
      pending.pop_back();
      for (unsigned rank : predecessorsOf(block)) {
        marks[rank].liveOut = reg;
        touch(rank);
        if (marks[rank].writes != reg)
          markLiveIn(rank);
      }
    }
    budget -= std::ssize(touched);
    if (touched.size() > mentioning)
      sortTouched();
  }

  /// Divides the order of blocks into *stretches*: as many runs as there can be with no back edge
  /// from one into an earlier one. A nest of loops is one stretch.
  void findStretches() {
    stretches.resize(marks.size());
    for (auto end = static_cast<unsigned>(marks.size()), first = end; end > 0; end = first) {
      for (unsigned rank = first--; rank-- > first;)
        for (const MachineBlock *next : loops.order()[rank]->successors)
          first = std::min(first, loops.rank(*next));
      std::fill(stretches.begin() + first, stretches.begin() + end,
                Segment{result.blockStart(first), result.blockStart(end)});
    }
  }

  /// Control never comes back to a stretch that it has left, so the register is dead before the
  /// stretch of its first mention and after that of its last.
  void coverRoughly() {
    if (stretches.empty())
      findStretches();
    pending.clear();
    segments.push_back({stretches[touched.front()].start, stretches[touched.back()].end});
  }

  /// A register is usually live in most blocks between its first and its last, and then a sweep
  /// over
  /// those is quicker than a sort.
  void sortTouched() {
    auto [low, high] = std::ranges::minmax(touched);
    if (high - low > 8 * touched.size()) {
      std::ranges::sort(touched);
      return;
    }
    touched.clear();
    for (unsigned rank = low; rank <= high; ++rank)
      if (marks[rank].touches == reg)
        touched.push_back(rank);
  }

  /// Adds the segments of one block, and takes that block's mentions off the front of \p rest.
  void cutSegments(unsigned rank, std::span<const Mention> &rest) {
    Slot start = result.blockStart(rank), end = result.blockStart(rank + 1);
    bool continues =
        !segments.empty() && segments.back().end == start && segments.back().definition == incoming;
    if (marks[rank].liveIn == reg && !continues)
      segments.push_back({start, start, incoming});
    for (; !rest.empty() && rest.front().start() < end; rest = rest.subspan(1)) {
      Mention mention = rest.front();
      if (mention.reads)
        segments.back().end = writeSlot(mention.number);
      if (mention.writes)
        segments.push_back({mention.reads ? writeSlot(mention.number) : mention.start(),
                            mention.end(), mention.number});
    }
    if (marks[rank].liveOut == reg)
      segments.back().end = end;
  }

  LiveIntervals &result;
  const MachineLoops &loops;
  Register reg;
  std::uint32_t incoming = 0; // The definition that reaches the start of a block.
  std::vector<Marks> marks;   // By rank.
  std::int64_t budget;
  // The ranks of each block's predecessors, side by side: every register walks them again.
  std::vector<unsigned> edges, firstEdge;
  std::vector<unsigned> touched, pending;
  std::vector<Segment> segments;
  std::vector<Segment> stretches; // By rank: the stretch that holds the block.
};

void LiveIntervals::compute(MachineFunction &function) {
  const MachineLoops &loops = loopsOf(function);
  const BlockFrequency &frequency = frequencyOf(function);
  numberedLoops = &loops;
  intervals.assign(function.registerCount(), {});
  mentioned.clear();
  copyNumbers.clear();
  fixed.clear();
  instructions.clear();
  ranks.clear();
  blockStarts.clear();
  frequencies.clear();
  arena.reset();

  Scanner scanner(*this, function);
  for (const MachineBlock *block : loops.order()) {
    scanner.scan(*block, loops.rank(*block));
    frequencies.push_back(frequency.of(*block));
  }
  blockStarts.push_back(readSlot(numberLimit()));
  scanner.distribute();

  rebuild(mentioned);
}

float LiveIntervals::costOf(std::span<const Mention> mentions) const {
  float cost = 0;
  for (Mention mention : mentions)
    cost += frequencyAt(mention.number) * static_cast<float>(mention.reads + mention.writes);
  return cost;
}

void LiveIntervals::rebuild(std::span<const Register> changed) {
  if (changed.empty())
    return;
  Builder builder(*this, *numberedLoops);
  for (Register reg : changed)
    builder.build(reg);
}

void LiveIntervals::merge(Register reg, std::span<const Register> others,
                          std::span<const Segment> segments) {
  std::size_t count = (*this)[reg].mentions.size();
  for (Register other : others)
    count += (*this)[other].mentions.size();
  Mention *first = arena.allocate<Mention>(count);
  Mention *last = std::ranges::copy((*this)[reg].mentions, first).out;
  for (Register other : others)
    last = std::ranges::copy(std::exchange((*this)[other], {}).mentions, last).out;
  std::sort(first, last, [](Mention one, Mention other) { return one.number < other.number; });

  Mention *kept = first;
  for (Mention *next = first; next != last; ++next)
    if (kept == first || kept[-1].number != next->number)
      *kept++ = *next;
    else if (next->isCopy)
      --kept;
    else
      kept[-1].add(*next);
  (*this)[reg] = {arena.copy(first == kept ? segments.first(0) : segments),
                  {first, kept},
                  costOf({first, kept})};
}

LiveInterval &LiveIntervals::add(Register reg, std::span<const Segment> segments,
                                 std::span<const Mention> mentions) {
  intervals.resize(std::max<std::size_t>(intervals.size(), reg.index() + 1));
  return (*this)[reg] = {arena.copy(segments), arena.copy(mentions)};
}

} // namespace dagwood
