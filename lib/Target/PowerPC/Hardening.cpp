/// \file
/// PowerPC's defences, the stack protector's secret and stack probes, and the profiler of `-pg`.
#include "Patterns.h"
#include "dagwood/CodeGen/Frame/FrameLayout.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::ppc {
namespace {

constexpr std::string_view Profiler = "_mcount";

constexpr auto SECRET =
    InstructionInfo("lwz", "{0}, {1}(%r2)", {def(GPR), immediateField()}).with(Trait::SideEffects);

/// Takes the new stack pointer and the size of a page, and stores the back chain in each page on
/// the way there. Meanwhile the register says where the last whole page begins.
constexpr auto PROBE_TO =
    InstructionInfo(
        "lwz",
        "%r0, 0(%r1)\naddi\t{0}, {0}, {1}\nb\t2f\n1:\nstwu\t%r0, -{1}(%r1)\n"
        "2:\ncmplw\t%r1, {0}\nbgt\t1b\naddi\t{0}, {0}, -{1}\nmr\t%r1, {0}\nstw\t%r0, 0(%r1)",
        {use(GPR), immediateField()})
        .with(Trait::SideEffects)
        .with(Trait::Stores)
        .clobbering({Scratch, SP, CR0});

/// Takes a number of pages, the size of one, and the rest of the frame. Makes the frame a page at a
/// time, with the back chain from %r11.
constexpr auto PROBE_FRAME =
    InstructionInfo(
        "lis",
        "%r0, {0:h}\nori\t%r0, %r0, {0:l}\nmtctr\t%r0\n1:\nstwu\t%r11, -{1}(%r1)\nbdnz\t1b\n"
        "stwu\t%r11, -{2}(%r1)",
        {immediateField(), immediateField(), immediateField()})
        .clobbering({Scratch, SP, CTR});

/// The profiler comes before the prologue. It finds the caller where a prologue would save it, puts
/// that back in the link register, and preserves the arguments.
constexpr InstructionInfo CALL_PROFILER("mflr", "%r0\nstw\t%r0, 4(%r1)\nbl\t{0}",
                                        {immediateField()});

/// No register holds the address of the global offset table yet, so a stub could not find it.
constexpr InstructionInfo CALL_MOVABLE_PROFILER(
    "mflr",
    "%r0\nstw\t%r0, 4(%r1)\nbcl\t20, 31, 1f\n1:\nmflr\t%r12\n"
    "addis\t%r12, %r12, _GLOBAL_OFFSET_TABLE_-1b@ha\naddi\t%r12, %r12, _GLOBAL_OFFSET_TABLE_-1b@l\n"
    "addis\t%r12, %r12, {0}@got@ha\nlwz\t%r12, {0}@got@l(%r12)\nmtctr\t%r12\nbctrl",
    {immediateField()});

/// glibc keeps the secret just below each thread's variables, which begin 0x7000 below %r2.
Value buildStackGuard(DAGBuilder &builder, const ir::Instruction &call) {
  const ir::AttributeList &flags = builder.dag.function().source.module.flags;
  std::string_view base = flags.valueOf("stack-protector-guard-reg");
  std::int64_t offset = flags.numberOf("stack-protector-guard-offset", -0x7008);
  if (!(base.empty() || base == "r2") || !fitsSigned(offset, 16) ||
      flags.has("stack-protector-guard-symbol"))
    fail(call.location, "the stack protector's secret must lie within 32 KiB of r2; otherwise use "
                        "-mstack-protector-guard=global");
  return appendEffect(builder, SECRET, {immediate(offset)});
}

/// Replaces the one store that makes the frame.
void probeFrame(MachineFunction &function, std::uint32_t page) {
  MachineInstruction &push = *function.frame.growth;
  FrameWriter writer(function, *function.blocks.front(), &push);
  // The prologue of a frame that no displacement spans has made this copy already.
  if (push.address().index.isNone())
    writer.add(MR, {MachineOperand::def(FrameTop), MachineOperand::use(SP)})
        .leavingTopAt(FrameTop, 0);
  std::uint32_t size = function.frame.size;
  writer.add(PROBE_FRAME, {immediate(size / page), immediate(page), immediate(size % page)})
      .leavingTopAt(SP, size);
  writer.block.remove(push);
}

void afterLayout(MachineFunction &function) {
  const ir::AttributeList &attributes = function.source.attributes();
  if (const ir::Attribute *fentry = attributes.find("fentry-call");
      fentry && fentry->value == "true")
    fail(fentry->location, "-mfentry is for X86; compile with -pg alone");
  if (std::uint32_t page = probeDistanceOf(function); page != 0 && function.frame.size > page)
    probeFrame(function, page);
  MachineBlock &entry = *function.blocks.front();
  if (attributes.valueOf("instrument-function-entry") == Profiler ||
      attributes.valueOf("instrument-function-entry-inlined") == Profiler)
    entry.insert(entry.first(),
                 function.create(function.source.module.libraryReach == Reach::Absolute
                                     ? CALL_PROFILER
                                     : CALL_MOVABLE_PROFILER,
                                 {MachineOperand::address(function.librarySymbol(Profiler))}));
}

void refuseFlowProtection(MachineFunction &function) {
  const ir::AttributeList &flags = function.source.module.flags;
  for (std::string_view name : {"cf-protection-branch", "cf-protection-return"})
    if (flags.numberOf(name) != 0)
      fail(flags.find(name)->location, "-fcf-protection is for X86; compile without it");
}

Value selectStackProbe(Selector &selector, Node &node) {
  std::uint32_t page = probeDistanceOf(selector.dag.function());
  return page == 0 ? Value()
                   : selector.selectAs(node, PROBE_TO, {node.operand(1), immediate(page)});
}

constexpr BuildRow Rows[] = {{"stackguard", buildStackGuard}};

constexpr Pattern Patterns[] = {
    {required("ppc-probe-stack", "set_stack_pointer -> a loop that touches each page"),
     {Op::SetStackPointer},
     selectStackProbe},
};

} // namespace

void addHardening(Target &target) {
  builderHooksOf(target).rows.add(Rows);
  target.lowering->patterns.add(Patterns);
  target.attributes = {.beforeSelection = refuseFlowProtection,
                       .afterLayout = afterLayout,
                       .earlyProfiler = Profiler};
}

} // namespace dagwood::ppc
