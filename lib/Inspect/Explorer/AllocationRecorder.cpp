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
int numberOf(Register reg) { return reg.isPhysical() ? static_cast<int>(reg.number()) : None; }

} // namespace

void AllocationRecorder::willScan(const MachineFunction &scanned, const Allocation &state) {
  function = &scanned;
  allocation = &state;
  listCode();
  for (Register reg : allocation->intervals.registers())
    if (!allocation->intervals[reg].segments.empty()) {
      IntervalRecord &added = addInterval(reg);
      added.joined = std::move(joined[indexOf(reg)]);
      added.names = names.of(reg, added.joined, allocation->intervals);
    }
  for (const FixedSegment &segment : allocation->intervals.fixedSegments()) {
    FixedRecord &added = record.fixed.emplace_back(FixedRecord{segment.start, segment.end, {}});
    for (Register reg : segment.registers)
      added.registers.push_back(numberOf(reg));
  }
}

void AllocationRecorder::listCode() {
  for (const MachineBlock *block : allocation->intervals.loops().order()) {
    std::string label = fmt::format("bb{}:", block->id);
    if (block->origin)
      label += fmt::format(" %{}", ir::labelOf(*block->origin));
    if (unsigned depth = allocation->intervals.loops().loopOf(*block).depth)
      label += fmt::format(" (loop depth {})", depth);
    Slot start = allocation->intervals.blockStart(allocation->intervals.loops().rank(*block));
    record.code.push_back(
        {.text = label, .number = static_cast<int>(numberAt(start)), .isLabel = true});
    for (const MachineInstruction &instruction : *block) {
      CodeLine line = listings.trace(instruction);
      line.number = instruction.number == 0 ? None : static_cast<int>(instruction.number);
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
                              numberOf(physical), event.number});
  if (physical.isPhysical())
    addPhysical(physical);
  if (event.instruction)
    decisionsAbout[event.instruction].push_back(static_cast<int>(record.decisions.size()));
  if (event.kind == Kind::Reload || event.kind == Kind::Store || event.kind == Kind::CopyReload)
    spillCode.insert(event.instruction);
  if (event.kind == Kind::Split)
    addPiece(event.value, event.other);
  for (Register reg : {event.value, event.other})
    if (reg.isVirtual() && !record.intervals.contains(indexOf(reg)))
      addInterval(reg);
  // The scan weighs an interval as it reaches it.
  if (event.kind == Kind::Assign || event.kind == Kind::Spill)
    if (IntervalRecord &interval = record.intervals[indexOf(event.value)]; interval.role == "value")
      interval.weight = allocation->weights[event.value.index()];
}

CodeLine AllocationRecorder::trace(const MachineInstruction &instruction) const {
  CodeLine line = listings.trace(instruction);
  for (const MachineInstruction *part : listings.provenance.partsOf(instruction))
    if (auto found = decisionsAbout.find(part); found != decisionsAbout.end())
      line.decisions.insert(line.decisions.end(), found->second.begin(), found->second.end());
  // Its origin is that of a neighbour, which suits a debugger and explains nothing.
  if (spillCode.contains(&instruction))
    line.links.clear();
  return line;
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
  addClass(function->classOf(reg));
  added.cost = interval.spillCost;
  added.isRecomputed = (*allocation)[reg].recipe != nullptr;
  for (const Segment &segment : interval.segments)
    added.segments.push_back({segment.start, segment.end});
  for (Mention mention : interval.mentions) {
    added.mentions.push_back(mention.number);
    if (mention.writes)
      added.writes.push_back(mention.number);
  }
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

void AllocationRecorder::addClass(const RegisterClass &registerClass) {
  auto [entry, isNew] = record.classes.try_emplace(registerClass.name);
  if (!isNew)
    return;
  RegisterSet allocatable = allocatableRegisters(*function);
  for (Register reg : registerClass.order)
    if (allocatable.contains(reg)) {
      entry->second.push_back(numberOf(reg));
      addPhysical(reg);
    }
}

void AllocationRecorder::addPhysical(Register reg) {
  const Target &target = function->target;
  if (!record.physicals.contains(numberOf(reg)))
    record.physicals[numberOf(reg)] = {registerName(target, reg),
                                       target.registers.calleeSaved.contains(reg)};
}

} // namespace dagwood::explorer
