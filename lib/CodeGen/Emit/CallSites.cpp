/// \file
/// Puts labels round the calls of a finished function that has landing pads.
///
/// An unwinder knows a call only by its return address. Plain calls need a range as well as invokes
/// do, because C++ ends the program if an exception comes from an address that no range covers.
#include "ExceptionTables.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/IR/Exceptions.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr InstructionInfo directive(std::string_view name) {
  return {name, "{0:#}, {1:#}", {immediateField(), immediateField()}};
}

constexpr InstructionInfo PERSONALITY = directive(".cfi_personality");
constexpr InstructionInfo TABLE = directive(".cfi_lsda");
constexpr auto LABEL = InstructionInfo("{0:#}:", "", {immediateField()}).shownAs("label");

MachineOperand named(MachineFunction &function, const std::string &name) {
  return MachineOperand::address(function.arena.make<Symbol>(function.arena.copy(name)));
}

/// Neighbouring calls that unwind to one place share a range, whose end moves down with each.
void markRanges(MachineFunction &function) {
  std::vector<CallSiteRange> &ranges = function.exceptions.callSites;
  MachineBlock *endBlock = nullptr;
  MachineInstruction *end = nullptr;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &call : *block) {
      if (!call.has(Trait::Call))
        continue;
      const MachineBlock *pad = call.isInvoke ? block->landingPad : nullptr;
      if (end && ranges.back().landingPad == pad) {
        endBlock->remove(*end);
      } else {
        std::string name = fmt::format(".Lcalls{}_{}", function.index, ranges.size());
        MachineOperand first = named(function, name), last = named(function, name + "_end");
        ranges.push_back({first.symbol, last.symbol, pad});
        block->insert(&call, function.create(LABEL, {first}));
        end = &function.create(LABEL, {last});
      }
      endBlock = block;
      block->insert(call.next, *end);
    }
}

void markCallSites(MachineFunction &function) {
  if (std::ranges::none_of(function.blocks, &MachineBlock::landingPad))
    return;
  markRanges(function);
  const Symbol &personality = *ir::typeNamedBy(*function.source.personality, function.location);
  MachineBlock &entry = *function.blocks.front();
  FrameWriter(function, entry, entry.first())
      .add(LABEL, {named(function, startName(function))})
      .add(PERSONALITY, {MachineOperand::immediate(BySlot), named(function, slotName(personality))})
      .add(TABLE, {MachineOperand::immediate(ByDistance), named(function, tableName(function))});
}

} // namespace

extern const Pass CallSitesPass{"call-sites", Annotated, runs<markCallSites>};

} // namespace dagwood
