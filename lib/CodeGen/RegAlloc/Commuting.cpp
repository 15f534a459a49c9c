/// \file
/// Chooses which input of `a = COPY b; a = op a, c` to overwrite.
///
/// The copy can go only if its input dies there. If both inputs do, the better one is a loop's own
/// variable, to which the result is going back: then that copy goes too.
#include "dagwood/CodeGen/RegAlloc/Coalescer.h"

namespace dagwood {
namespace {

constexpr Rule CommuteTied{"commute-tied",
                           "a = COPY b; a = op a, c -> a = COPY c; a = op a, b, if c dies there"};

/// How far a value is followed through copies, backwards or forwards.
constexpr unsigned MaxSteps = 8;

class Commuter {
public:
  Commuter(MachineFunction &function, LiveIntervals &intervals, RuleGate &gate)
      : function(function), intervals(intervals), gate(gate) {}

  void consider(MachineInstruction &instruction) {
    const InstructionInfo &row = *instruction.info;
    if (row.commutesAt < 0 || row.operands[row.commutesAt].tiedTo == OperandInfo::NotTied)
      return;
    MachineInstruction *copy = instruction.previous;
    Register result = instruction.operands[row.commutesAt].reg;
    if (!copy || !copy->is(generic::COPY) || copy->operands[0].reg != result)
      return;
    Register &tied = copy->operands[1].reg, &other = instruction.operands[row.commutesAt + 1].reg;
    if (!result.isVirtual() || !tied.isVirtual() || !other.isVirtual() || tied == other ||
        !diesAt(other, instruction.number) ||
        !function.target.registers.actual(*row.operands[row.commutesAt + 1].registerClass)
             .members.includes(function.classOf(tied).members))
      return;
    if (diesAt(tied, copy->number) && !isBetterPartner(other, tied, result))
      return;
    if (!gate.fire(CommuteTied))
      return;
    moveRead(tied, copy->number, instruction.number);
    moveRead(other, instruction.number, copy->number);
    std::swap(tied, other);
  }

private:
  bool diesAt(Register reg, std::uint32_t number) const {
    return intervals[reg].segmentAt(readSlot(number))->end == writeSlot(number);
  }

  void moveRead(Register reg, std::uint32_t from, std::uint32_t to) {
    LiveInterval &interval = intervals[reg];
    if (diesAt(reg, from))
      interval.segmentAt(readSlot(from))->end = writeSlot(to);
    Mention &mention = interval.mentionsIn(readSlot(from), writeSlot(from)).front();
    mention.number = to;
    mention.isCopy = to < from;
  }

  /// The register that \p reg began as a copy of, if any.
  Register sourceOf(Register reg) const {
    Mention first = intervals[reg].mentions.front();
    return first.isCopy && first.writes ? intervals.instructionAt(first.number)->operands[1].reg
                                        : Register();
  }

  /// The register that \p reg can become, if any. A sum that a loop carries is read after it too.
  Register heirOf(Register reg) const {
    std::span<const Mention> mentions = intervals[reg].mentions;
    for (Mention mention : mentions.first(std::min<std::size_t>(mentions.size(), MaxSteps))) {
      Register copy = intervals.instructionAt(mention.number)->operands[0].reg;
      if (mention.isCopy && !mention.writes && copy.isVirtual() && isPhi(copy))
        return copy;
    }
    Mention last = mentions.back();
    const MachineInstruction &user = *intervals.instructionAt(last.number);
    bool passesOn = last.isCopy || (user.info->commutesAt >= 0 && user.info->defCount == 1);
    return passesOn && !last.writes ? user.operands[0].reg : Register();
  }

  /// Whether \p input descends from a register that \p result ends up in.
  bool closesCircle(Register input, Register result) const {
    for (unsigned ahead = 0; ahead < MaxSteps && result.isVirtual(); ++ahead) {
      result = heirOf(result);
      if (!result || (result.isVirtual() && !isPhi(result)))
        continue;
      for (unsigned back = 0; back < MaxSteps && input.isVirtual() && input != result; ++back)
        input = sourceOf(input);
      return input == result;
    }
    return false;
  }

  /// Whether \p reg is written in more than one block.
  bool isPhi(Register reg) const {
    std::span<const Segment> segments = intervals[reg].segments;
    return segments.size() > 1 &&
           (segments[1].definition == Segment::Merged ||
            intervals.rankAt(segments[1].definition) != intervals.rankAt(segments[0].definition));
  }

  bool isBetterPartner(Register candidate, Register rival, Register result) const {
    return closesCircle(candidate, result) && !closesCircle(rival, result);
  }

  MachineFunction &function;
  LiveIntervals &intervals;
  RuleGate &gate;
};

} // namespace

void commuteTiedInputs(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  if (!gate.allows(CommuteTied))
    return;
  Commuter commuter(function, allocation.intervals, gate);
  for (std::uint32_t number : allocation.intervals.copies())
    if (MachineInstruction *next = allocation.intervals.instructionAt(number)->next)
      commuter.consider(*next);
}

extern const Pass CommutePass{"commute", WithIntervals, runs<commuteTiedInputs>, {&CommuteTied}};

} // namespace dagwood
