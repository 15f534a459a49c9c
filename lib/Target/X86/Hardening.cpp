/// \file
/// X86's defences: the stack protector's secret, stack probes, and the marks of `-fcf-protection`.
/// The profiler of `-mfentry` is here too, since it has to follow the mark.
#include "Patterns.h"
#include "Restrictions.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/Target/Shared/Probing.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

constexpr auto SECRET_IN_GS =
    Row("movl", "%gs:{1:#}, {0}", {def(GR32), Immediate}).with(Trait::SideEffects);
constexpr auto SECRET_IN_FS =
    Row("movl", "%fs:{1:#}, {0}", {def(GR32), Immediate}).with(Trait::SideEffects);

/// Takes the new stack pointer and the size of a page, and touches each page on the way there.
constexpr auto PROBE_TO = Row("1:",
                              "\norl\t$0, (%esp)\nsubl\t{1}, %esp\ncmpl\t{0}, "
                              "%esp\nja\t1b\nmovl\t{0}, %esp\norl\t$0, (%esp)",
                              {use(GR32), Immediate})
                              .with(Trait::SideEffects)
                              .clobbering({ESP, EFLAGS});

/// Points %eax so many bytes below the stack pointer.
constexpr auto PROBE_LIMIT = Row("leal", "-{0:#}(%esp), %eax", {Immediate}).clobbering({EAX});
/// Takes the size of a page. Goes down to %eax, and touches each page.
constexpr auto PROBE_PAGES =
    Row("1:", "\nsubl\t{0}, %esp\norl\t$0, (%esp)\ncmpl\t%eax, %esp\njne\t1b", {Immediate})
        .clobbering({ESP, EFLAGS});

/// Marks a place where an indirect jump or call may land.
constexpr Row ENDBR("endbr32", "", {});
/// Lets the next instruction land where there is no mark.
constexpr Row NOTRACK("notrack", "", {});
/// It preserves every register.
constexpr Row FENTRY("calll", "__fentry__", {});

/// glibc keeps the secret 20 bytes into each thread's own data.
Value buildStackGuard(DAGBuilder &builder, const ir::Instruction &call) {
  MachineFunction &function = builder.dag.function();
  const ir::AttributeList &flags = function.source.module.flags;
  std::string_view segment = flags.valueOf("stack-protector-guard-reg");
  std::string_view symbol = flags.valueOf("stack-protector-guard-symbol");
  if (!segment.empty() && segment != "fs" && segment != "gs")
    fail(call.location, "-mstack-protector-guard-reg={} is not supported; use fs or gs", segment);
  Operand place = symbol.empty() ? immediate(flags.numberOf("stack-protector-guard-offset", 20))
                                 : Operand::address(function.librarySymbol(symbol));
  return appendEffect(builder, segment == "fs" ? SECRET_IN_FS : SECRET_IN_GS, {place});
}

/// Has a loop make the whole pages of the frame. Any register may hold an argument, so the loop
/// borrows %eax and keeps it in the frame's first word.
void probeFrame(MachineFunction &function, std::uint32_t page) {
  MachineInstruction *growth = function.frame.growth;
  std::int64_t rest = growth ? growth->operands[2].value() : 0;
  if (rest < page)
    return;
  FrameWriter writer(function, *function.blocks.front(), growth);
  auto leaving = [&](Register base) {
    if (!function.frame.needsFramePointer)
      writer.leavingTopAt(base, function.frame.size - rest);
  };

  writer.add(PUSH, {Operand::use(EAX)});
  rest -= 4;
  leaving(ESP);
  if (std::int64_t pages = rest - rest % page; pages != 0) {
    rest -= pages;
    writer.add(PROBE_LIMIT, {immediate(pages)});
    leaving(EAX);
    writer.add(PROBE_PAGES, {immediate(page)});
    leaving(ESP);
    writer.access(MOV.i32.rm, EAX, ESP, pages);
  }
  growth->operands[2].setValue(rest);
  if (rest == 0)
    growth->unwind = nullptr;
}

void markLandings(MachineFunction &function) {
  for (MachineBlock *block : function.blocks) {
    bool isEntry = block == function.blocks.front();
    if (isEntry ? !function.source.attributes().has("nocf_check") : block->addressSymbol != nullptr)
      block->insert(block->first(), function.create(ENDBR, {}));
    for (MachineInstruction &instruction : *block) {
      const ir::Instruction *origin = instruction.origin;
      bool isExempt = instruction.has(Trait::Call) && origin && origin->is(ir::Opcode::Call) &&
                      !origin->callee()->isConstant() &&
                      origin->signature->attributes.has("nocf_check");
      // A table is read-only and its index has been checked.
      if (isExempt || (block->jumpTable && &instruction == block->last()))
        block->insert(&instruction, function.create(NOTRACK, {}));
      if (instruction.returnsTwice)
        block->insert(instruction.next, function.create(ENDBR, {}));
    }
  }
}

void afterLayout(MachineFunction &function) {
  checkRestrictions(function);
  if (std::uint32_t page = probeDistanceOf(function))
    probeFrame(function, page);
  MachineBlock &entry = *function.blocks.front();
  if (function.source.attributes().valueOf("fentry-call") == "true") {
    if (function.source.module.libraryReach == Reach::Indirect)
      fail(function.location, "-mfentry calls the profiler before 32-bit position-independent "
                              "code can find it; compile with -fno-pic, or with -pg alone");
    entry.insert(entry.first(), function.create(FENTRY, {}));
  }
  if (function.source.module.flags.numberOf("cf-protection-branch") != 0)
    markLandings(function);
}

/// The system turns a protection on only if every object of the program has this note for it.
void printNotes(std::string &out, const ir::Module &module) {
  unsigned features = (module.flags.numberOf("cf-protection-branch") != 0 ? 1 : 0) |
                      (module.flags.numberOf("cf-protection-return") != 0 ? 2 : 0);
  if (features != 0)
    out += fmt::format("\t.section\t.note.gnu.property,\"a\",@note\n\t.p2align\t2\n"
                       "\t.long\t4, 12, 5\n\t.asciz\t\"GNU\"\n\t.long\t0xc0000002, 4, {}\n",
                       features);
}

constexpr BuildRow Rows[] = {{"stackguard", buildStackGuard}};

constexpr Pattern Patterns[] = {
    {required("x86-probe-stack", "(set_stack_pointer) -> a loop that touches each page"),
     {Op::SetStackPointer},
     selectProbing<PROBE_TO>},
};

} // namespace

void addHardening(Target &target) {
  builderHooksOf(target).rows.add(Rows);
  target.lowering->patterns.add(Patterns);
  target.attributes = {applyRestrictions, afterLayout, printNotes};
}

} // namespace dagwood::x86
