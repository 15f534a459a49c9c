/// \file
/// Copies the code and the intervals as linear scan receives them, then each decision. Stand-ins
/// and pieces are copied when a decision first names them.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/Inspect/Explorer.h"

namespace dagwood::explorer {
namespace {

using Kind = AllocationEvent::Kind;

std::string_view nameOf(Kind kind) {
  // clang-format off
  switch (kind) {
  case Kind::Join: return "join";
  case Kind::Split: return "split";
  case Kind::Assign: return "assign";
  case Kind::Evict: return "evict";
  case Kind::Spill: return "spill";
  case Kind::Reload: return "reload";
  case Kind::Store: return "store";
  case Kind::Reuse: return "reuse";
  case Kind::CopyReload: return "copy";
  case Kind::UndoReuse: return "undo-reuse";
  case Kind::Fold: return "fold";
  case Kind::Rematerialize: return "rematerialize";
  case Kind::DropStore: return "drop-store";
  }
  // clang-format on
  return {};
}

int indexOf(Register reg) { return reg.isVirtual() ? static_cast<int>(reg.index()) : None; }

} // namespace

void AllocationRecorder::willScan(const MachineFunction &scanned, const Allocation &state) {
  function = &scanned;
  allocation = &state;
  listCode();
  for (Register reg : allocation->intervals.registers())
    if (!allocation->intervals[reg].segments.empty())
      addInterval(reg).joined = std::move(joined[indexOf(reg)]);
}

void AllocationRecorder::listCode() {
  for (const MachineBlock *block : allocation->intervals.loops().order()) {
    std::string label = fmt::format("bb{}:", block->id);
    if (block->origin)
      label += fmt::format(" %{}", ir::labelOf(*block->origin));
    if (unsigned depth = allocation->intervals.loops().loopOf(*block).depth)
      label += fmt::format(" (loop depth {})", depth);
    Slot start = allocation->intervals.blockStart(allocation->intervals.loops().rank(*block));
    record.code.push_back({label, {}, static_cast<int>(numberAt(start)), true});
    for (const MachineInstruction &instruction : *block) {
      Line line{"", listings.linkOf(instruction, provenance),
                instruction.number == 0 ? None : static_cast<int>(instruction.number)};
      dumpInstruction(line.text, *function, instruction);
      record.code.push_back(std::move(line));
    }
  }
}

void AllocationRecorder::decided(const AllocationEvent &event) {
  if (event.kind == Kind::Join) {
    std::vector<int> &all = joined[indexOf(event.other)];
    all.push_back(indexOf(event.value));
    std::ranges::move(std::exchange(joined[indexOf(event.value)], {}), std::back_inserter(all));
    return;
  }
  Register physical = event.kind == Kind::Split ? allocation->physicalOf(event.other) : event.other;
  record.decisions.push_back({pass, nameOf(event.kind), indexOf(event.value), indexOf(event.other),
                              physical.isPhysical() ? static_cast<int>(physical.number()) : None,
                              event.number});
  if (physical.isPhysical())
    usePhysical(physical);
  if (event.kind == Kind::Split)
    addPiece(event.value, event.other);
  for (Register reg : {event.value, event.other})
    if (reg.isVirtual() && !record.intervals.contains(indexOf(reg)))
      addInterval(reg);
}

IntervalRecord &AllocationRecorder::addInterval(Register reg) {
  const LiveInterval &interval = allocation->intervals[reg];
  Register spilled = (*allocation)[reg].standsFor;
  if (spilled)
    standIns[indexOf(spilled)].push_back(reg);
  IntervalRecord &added = record.intervals[indexOf(reg)];
  added.value = indexOf(spilled ? spilled : reg);
  added.role = spilled ? "stand-in" : "value";
  added.registerClass = function->classOf(reg).name;
  added.cost = interval.spillCost;
  added.isRecomputed = (*allocation)[reg].recipe != nullptr;
  for (const Segment &segment : interval.segments)
    added.segments.push_back({segment.start, segment.end});
  for (Mention mention : interval.mentions)
    added.mentions.push_back(mention.number);
  added.life.made = static_cast<int>(record.decisions.size());
  return added;
}

/// The pieces of a value take over from some of its stand-ins, whose intervals are emptied.
void AllocationRecorder::addPiece(Register value, Register piece) {
  IntervalRecord &added = addInterval(piece);
  added.value = indexOf(value);
  added.role = "piece";
  std::erase_if(standIns[indexOf(value)], [&](Register standIn) {
    bool isGone = allocation->intervals[standIn].segments.empty();
    if (isGone)
      record.intervals[indexOf(standIn)].life.removed = added.life.made;
    return isGone;
  });
}

void AllocationRecorder::usePhysical(Register reg) {
  if (!record.names.try_emplace(reg.number(), registerName(function->target, reg)).second)
    return;
  for (const FixedSegment &segment : allocation->intervals.fixedSegments())
    if (segment.registers.contains(reg))
      record.fixed.push_back({reg.number(), segment.start, segment.end});
}

} // namespace dagwood::explorer
