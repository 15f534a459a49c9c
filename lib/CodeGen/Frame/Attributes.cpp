/// \file
/// The part of honouring attributes that is the same on every target.
#include "dagwood/CodeGen/Frame/FrameLayout.h"

#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/IR/Module.h"
#include "dagwood/Target/StackAttributes.h"

namespace dagwood {
namespace {

/// The inline assembly in \p function that changes the frame pointer, if any.
const MachineInstruction *framePointerClobber(const MachineFunction &function) {
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block)
      if (instruction.info->clobbers.contains(function.target.registers.framePointer))
        return &instruction;
  return nullptr;
}

void chooseFramePointer(MachineFunction &function) {
  MachineFrame &frame = function.frame;
  std::string_view policy = function.source.attributes().valueOf("frame-pointer");
  bool isWanted = !policy.empty() && policy != "none" && (policy != "non-leaf" || frame.makesCalls);
  if (!isWanted && !frame.needsFramePointer)
    return;
  const MachineInstruction *clobber = framePointerClobber(function);
  if (!clobber) {
    frame.needsFramePointer = true;
    return;
  }
  const RegisterFile &registers = function.target.registers;
  std::string_view name = registers.names[registers.framePointer.number()];
  if (frame.needsFramePointer)
    fail(clobber->origin->location,
         "inline assembly may not clobber {} here: this function needs it as its frame pointer",
         name);
  function.warnings.push_back({clobber->origin->location, "inline-asm",
                               fmt::format("inline assembly uses {}, so '{}' has no frame pointer",
                                           name, function.symbol.name)});
}

void reportIfForbidden(MachineFunction &function, const ir::Instruction &call) {
  const ir::Function *callee = call.calledFunction();
  for (std::string_view kind : {"error", "warning"}) {
    const ir::Attribute *note =
        callee ? callee->attributes().find(kind == "error" ? "dontcall-error" : "dontcall-warn")
               : nullptr;
    if (!note)
      continue;
    std::string message =
        fmt::format("'{}' calls '{}', which is declared with the attribute '{}': {}",
                    function.symbol.name, callee->global.name, kind, note->value);
    if (kind == "error")
      throw CompileError(call.location, message);
    function.warnings.push_back({call.location, "attribute-warning", message});
  }
}

} // namespace

std::uint32_t probeDistanceOf(const MachineFunction &function) {
  constexpr std::int64_t Page = 4096;
  const ir::AttributeList &attributes = function.source.attributes();
  const ir::Attribute *probe = attributes.find("probe-stack");
  if (!probe)
    return 0;
  if (probe->value != "inline-asm")
    fail(probe->location,
         "stack probes are made in line, and cannot call '{}'; use "
         "\"probe-stack\"=\"inline-asm\"",
         probe->value);
  // Probing more often than is asked does no harm.
  std::int64_t asked = attributes.numberOf("stack-probe-size", Page);
  return std::bit_floor<std::uint32_t>(std::clamp<std::int64_t>(asked, StackAlignment, Page));
}

void applyAssumptions(MachineFunction &function) {
  const ir::AttributeList &attributes = function.source.attributes();
  function.frame.alignment =
      stackAlignmentIn(function.source.module.flags, "override-stack-alignment");
  if (attributes.has("stackrealign") || attributes.has("alignstack"))
    function.frame.alignment = std::min(function.frame.alignment, function.target.wordBytes());
  function.mayBorrowFloats = !attributes.has("noimplicitfloat");
  if (auto hook = function.target.attributes.beforeSelection)
    hook(function);
}

/// Decides on a frame pointer, and reports the calls of functions that have the attribute `error`
/// or `warning`. Dead blocks are gone by now, and registers are still virtual.
static void honourAttributes(MachineFunction &function) {
  chooseFramePointer(function);
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block)
      if ((instruction.has(Trait::Call) || instruction.has(Trait::Return)) && instruction.origin)
        reportIfForbidden(function, *instruction.origin);
}

/// Adds the stack probes, landing marks and profiler calls that a finished function asks for.
static void harden(MachineFunction &function) {
  std::int64_t limit = function.source.attributes().numberOf("warn-stack-size", MaxFrameBytes);
  if (function.frame.size > limit)
    function.warnings.push_back(
        {function.location, "frame-larger-than",
         fmt::format("the frame of '{}' takes {} bytes, which is more than {}",
                     function.symbol.name, function.frame.size, limit)});
  if (auto hook = function.target.attributes.afterLayout)
    hook(function);
}

extern const Pass AttributesPass{"attributes", MachineSSA, runs<honourAttributes>};

extern const Pass HardenPass{"harden", Annotated, runs<harden>};

} // namespace dagwood
