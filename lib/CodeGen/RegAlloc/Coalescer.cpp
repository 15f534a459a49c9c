/// \file
/// The coalescer joins the two registers of a copy unless they *interfere*: unless at some slot
/// both are live and hold different values. To tell, it gives each segment a value number, which a
/// copy hands on unchanged.
///
///                          %a     %b     %c
///     %a = load p          v1
///     %b = COPY %a         v1     v1
///     %c = COPY %a         v1     v1     v1
///     %c = add %c, 1              v1     v2
///     store %b, %c                v1     v2
///
/// %a and %b overlap, but only where both hold v1, so they are joined and the first copy goes. The
/// group of the two is then live, with v1, where %c holds v2. So the second copy stays.
///
/// Groups are the sets of a union-find, and the hottest copies are tried first.
#include "dagwood/CodeGen/RegAlloc/Coalescer.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule JoinCopy{"coalesce-copy",
                        "a = COPY b goes, if a and b never hold different values at once"};
constexpr Rule RecomputeCopy{"recompute-copy", "a = COPY b -> a = k, where b is the constant k"};

/// A join gives up rather than shift this many segments of the larger group.
constexpr std::size_t MaxShifted = 4096;
/// An interval this long, in slots, does not give up registers just to save a copy.
constexpr Slot LongInterval = 40;

/// A Segment with its value number.
struct ValueSegment {
  Slot start, end;
  std::uint32_t value;
};

struct Group {
  Register leader = {};             ///< A union-find link; none for the leader itself.
  std::span<ValueSegment> segments; ///< Filled in when it is first needed.
  std::size_t capacity = 0;         ///< Of the storage behind them.
  bool isPinned = false;            ///< It must keep a register and a slot of its own.
  bool isChanged = false;           ///< Its interval must be found again.
  bool isRecomputed = false;        ///< Some copies of it have become constants.
  Register next = {};               ///< The members form a ring; none for a register that is alone.
};

/// What the result of a copy holds.
struct CopiedValue {
  std::uint32_t value = 0;
  unsigned bits = 0; ///< How wide that value was when it was made.
};

class Coalescer {
public:
  Coalescer(MachineFunction &function, Allocation &allocation, RuleGate &gate)
      : function(function), allocation(allocation), intervals(allocation.intervals), gate(gate),
        groups(function.registerCount()), copied(intervals.numberLimit()) {}

  void run() {
    if (function.frame.callsReturnsTwice)
      pinAcrossSetjmp();
    std::vector<std::pair<float, std::uint32_t>> copies;
    copies.reserve(intervals.copies().size());
    for (std::uint32_t number : intervals.copies()) {
      traceValue(*intervals.instructionAt(number));
      copies.emplace_back(-intervals.frequencyAt(number), number);
    }
    std::ranges::sort(copies);
    for (auto [coldness, number] : copies)
      if (MachineInstruction &copy = *intervals.instructionAt(number); !join(copy))
        recomputeInsteadOf(copy);
    rewrite();
  }

private:
  /// `longjmp` can come back long after such a register seems to have died.
  void pinAcrossSetjmp() {
    std::vector<Slot> calls;
    for (std::uint32_t number = 0; number < intervals.numberLimit(); ++number)
      if (const MachineInstruction *at = intervals.instructionAt(number); at && at->returnsTwice)
        calls.push_back(writeSlot(number));
    for (Register reg : intervals.registers())
      for (const Segment &segment : intervals[reg].segments)
        if (auto call = std::ranges::lower_bound(calls, segment.start); call != calls.end())
          groups[reg.index()].isPinned |= *call < segment.end;
  }

  /// The value number of \p segment. A copy's result has that of its source, and any other first
  /// result has its instruction's number. The other kinds get numbers outside that range: a value
  /// that depends on the path has one for its register, and a second result has the complement.
  CopiedValue valueIn(Register reg, const Segment &segment) const {
    if (copied[segment.definition].value != 0)
      return copied[segment.definition];
    bool isSoleResult = segment.definition != Segment::Merged &&
                        intervals.instructionAt(segment.definition)->operands[0].reg == reg;
    if (isSoleResult || segment.definition == Segment::Merged)
      return {isSoleResult ? segment.definition : intervals.numberLimit() + reg.index(),
              function.classOf(reg).type.bits()};
    return {~segment.definition, function.classOf(reg).type.bits()};
  }

  /// A copy's result has the value number of its source, unless the source is narrower than the
  /// value was when it was made: then it holds only a part, which is a new value.
  void traceValue(const MachineInstruction &copy) {
    Register from = copy.operands[1].reg;
    if (!from.isVirtual())
      return;
    CopiedValue source = valueIn(from, *intervals[from].segmentAt(readSlot(copy.number)));
    if (function.classOf(from).type.bits() >= source.bits)
      copied[copy.number] = source;
  }

  Register leaderOf(Register reg) {
    while (Register up = groups[reg.index()].leader) {
      if (Register above = groups[up.index()].leader)
        groups[reg.index()].leader = above;
      reg = up;
    }
    return reg;
  }

  Group &prepare(Register leader) {
    Group &group = groups[leader.index()];
    if (group.capacity == 0) {
      std::span<const Segment> own = intervals[leader].segments;
      group.capacity = own.size() + 2;
      group.segments = {arena.allocate<ValueSegment>(group.capacity), own.size()};
      std::ranges::transform(own, group.segments.begin(), [&](const Segment &segment) {
        return ValueSegment{segment.start, segment.end, valueIn(leader, segment).value};
      });
    }
    return group;
  }

  /// The class of the two groups together, or null if there is none or it would hamper one of them.
  const RegisterClass *commonClass(Register first, Register second) const {
    const RegisterClass &one = function.classOf(first), &other = function.classOf(second);
    if (&one == &other)
      return &one;
    RegisterSet shared = one.members & other.members;
    for (Register reg : {first, second}) {
      std::span<const ValueSegment> segments = groups[reg.index()].segments;
      if (function.classOf(reg).members != shared &&
          segments.back().end - segments.front().start > LongInterval)
        return nullptr;
    }
    ValueType wider = one.type.bits() < other.type.bits() ? other.type : one.type;
    for (const RegisterClassInfo &info : function.target.registers.classes)
      if (info.registerClass->members == shared && info.registerClass->type == wider)
        return info.registerClass;
    return nullptr;
  }

  /// Merges two lists of segments into #merged, and returns false if they interfere.
  bool merge(std::span<const ValueSegment> one, std::span<const ValueSegment> other) {
    merged.clear();
    while (!one.empty() || !other.empty()) {
      if (one.empty() || (!other.empty() && other.front().start < one.front().start))
        std::swap(one, other);
      ValueSegment next = one.front();
      one = one.subspan(1);
      if (merged.empty() || merged.back().end <= next.start)
        merged.push_back(next);
      else if (merged.back().value == next.value)
        merged.back().end = std::max(merged.back().end, next.end);
      else
        return false;
    }
    return true;
  }

  /// Puts #merged in place of the segments [first, last) of \p group.
  void splice(Group &group, std::size_t first, std::size_t last) {
    merged.insert(merged.end(), group.segments.begin() + static_cast<std::ptrdiff_t>(last),
                  group.segments.end());
    ValueSegment *storage = group.segments.data();
    if (first + merged.size() > group.capacity) {
      group.capacity = 2 * (first + merged.size());
      storage = arena.allocate<ValueSegment>(group.capacity);
      std::ranges::copy(group.segments.first(first), storage);
    }
    std::ranges::copy(merged, storage + first);
    group.segments = {storage, first + merged.size()};
  }

  /// Returns whether both ends of \p copy are now in one group.
  bool join(const MachineInstruction &copy) {
    if (!copy.operands[0].isVirtual() || !copy.operands[1].isVirtual())
      return false;
    Register large = leaderOf(copy.operands[1].reg), small = leaderOf(copy.operands[0].reg);
    if (large == small)
      return true;
    if (prepare(large).segments.size() < prepare(small).segments.size())
      std::swap(large, small);
    Group &host = groups[large.index()], &guest = groups[small.index()];
    const RegisterClass *common = commonClass(large, small);
    if (!common || host.isPinned || guest.isPinned || intervals[large].isRough ||
        intervals[small].isRough)
      return false;

    std::span<const ValueSegment> all = host.segments, added = guest.segments;
    auto first = std::ranges::upper_bound(all, added.front().start, {}, &ValueSegment::end);
    auto last =
        std::ranges::lower_bound(first, all.end(), added.back().end, {}, &ValueSegment::start);
    if (static_cast<std::size_t>(all.end() - first) > MaxShifted + 4 * added.size() ||
        !merge({first, last}, added) || !gate.fire(JoinCopy))
      return false;
    splice(host, first - all.begin(), last - all.begin());
    guest.leader = large;
    host.isChanged = guest.isChanged = true;
    host.next = std::exchange(guest.next, host.next ? host.next : large);
    if (!host.next)
      host.next = small;
    function.setClass(large, *common);
    allocation.report({AllocationEvent::Kind::Join, small, large, copy.number});
    return true;
  }

  /// Rematerializes: a copy of a constant that could not be joined becomes that constant.
  void recomputeInsteadOf(MachineInstruction &copy) {
    Register to = copy.operands[0].reg, from = copy.operands[1].reg;
    if (!from.isVirtual())
      return;
    std::uint32_t number = intervals[from].segmentAt(readSlot(copy.number))->definition;
    const MachineInstruction *constant = intervals.instructionAt(number);
    if (!constant || !constant->has(Trait::Rematerializable) || !isConstant(*constant))
      return;
    const RegisterClass *allowed = constant->info->operands[0].registerClass;
    RegisterSet needed = to.isVirtual() ? function.classOf(to).members : RegisterSet{to};
    if ((allowed && !function.target.registers.actual(*allowed).members.includes(needed)) ||
        !gate.fire(RecomputeCopy))
      return;
    const MachineInstruction &again = recompute(function, *constant, to);
    copy.info = again.info;
    copy.operands = again.operands;
    if (to.isVirtual())
      intervals[to].mentionsIn(readSlot(copy.number), writeSlot(copy.number)).front().isCopy =
          false;
    if (!std::exchange(groups[from.index()].isRecomputed, true))
      recomputed.push_back(from);
    groups[from.index()].isChanged = true;
  }

  void remove(MachineInstruction &instruction) {
    intervals.loops().order()[intervals.rankAt(instruction.number)]->remove(instruction);
  }

  /// Where \p group is live. Values no longer matter, so segments that touch become one.
  std::span<const Segment> outlineOf(const Group &group) {
    outline.clear();
    for (const ValueSegment &segment : group.segments)
      if (!outline.empty() && outline.back().end == segment.start)
        outline.back().end = segment.end;
      else
        outline.push_back({segment.start, segment.end});
    return outline;
  }

  /// Renames each group to its first member, so that the intervals stay in order of their starts.
  void rewrite() {
    for (Register reg : recomputed)
      dropStaleMentions(reg);
    std::vector<Register> changed, members;
    for (Register reg : intervals.registers()) {
      if (!groups[reg.index()].isChanged || intervals[reg].mentions.empty())
        continue;
      members.clear();
      bool hasLostReaders = groups[reg.index()].isRecomputed;
      for (Register other = groups[reg.index()].next; other && other != reg;
           other = groups[other.index()].next) {
        members.push_back(other);
        hasLostReaders |= groups[other.index()].isRecomputed;
        for (Mention mention : intervals[other].mentions)
          renameRegister(*intervals.instructionAt(mention.number), other, reg);
      }
      function.setClass(reg, function.classOf(leaderOf(reg)));
      intervals.merge(reg, members, outlineOf(groups[leaderOf(reg).index()]));
      if (hasLostReaders)
        changed.push_back(reg);
    }
    for (std::uint32_t number : intervals.copies()) {
      MachineInstruction &copy = *intervals.instructionAt(number);
      if (copy.is(generic::COPY) && copy.operands[0].reg == copy.operands[1].reg) {
        remove(copy);
        gate.count("copies coalesced");
      }
    }
    intervals.rebuild(changed);
  }

  /// A constant that was computed again has lost readers, and goes if it has lost them all.
  void dropStaleMentions(Register reg) {
    auto isStale = [&](Mention each) {
      return each.isCopy && !intervals.instructionAt(each.number)->is(generic::COPY);
    };
    std::span<Mention> &mentions = intervals[reg].mentions;
    mentions = {mentions.begin(), std::remove_if(mentions.begin(), mentions.end(), isStale)};
    if (mentions.size() == 1 && isConstant(*intervals.instructionAt(mentions[0].number)))
      remove(*intervals.instructionAt(std::exchange(intervals[reg], {}).mentions[0].number));
  }

  MachineFunction &function;
  Allocation &allocation;
  LiveIntervals &intervals;
  RuleGate &gate;
  std::vector<Group> groups;       // By register index.
  std::vector<CopiedValue> copied; // By instruction number.
  std::vector<ValueSegment> merged;
  std::vector<Segment> outline;
  std::vector<Register> recomputed;
  Arena arena;
};

} // namespace

void coalesceCopies(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  if (gate.allows(JoinCopy) || gate.allows(RecomputeCopy))
    Coalescer(function, allocation, gate).run();
}

extern const Pass CoalescePass{
    "coalesce", WithIntervals, runs<coalesceCopies>, {&JoinCopy, &RecomputeCopy}};

} // namespace dagwood
