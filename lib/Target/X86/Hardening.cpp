/// \file
/// X86's defences: the stack protector's secret, stack probes, and the marks of `-fcf-protection`.
/// The profiler of `-mfentry` is here too, since it has to follow the mark.
#include "Patterns.h"
#include "Restrictions.h"
#include "dagwood/CodeGen/Frame/FrameLayout.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

/// Loads the word at an offset into a segment.
struct SegmentLoad {
  constexpr SegmentLoad(Mnemonic name, const RegisterClass &in)
      : fs(Row(name, "%fs:{1:#}, {0}", {def(in), Immediate}).with(Trait::SideEffects)),
        gs(Row(name, "%gs:{1:#}, {0}", {def(in), Immediate}).with(Trait::SideEffects)) {}
  Row fs, gs;
};
constexpr ByWord<SegmentLoad> SECRET("movl", "movq");

/// Takes the new stack pointer, the size of a page and the stack pointer, and touches each page on
/// the way there.
constexpr Row probeTo(Mnemonic name, const RegisterClass &in) {
  return Row(name,
             "\norl\t$0, ({2})\nsub\t{1}, {2}\ncmp\t{0}, {2}\nja\t1b\nmov\t{0}, {2}\norl\t$0, "
             "({2})",
             {use(in), Immediate, use(in)})
      .with(Trait::SideEffects)
      .clobbering({ESP, EFLAGS});
}
constexpr ByWord<Single<probeTo>> PROBE_TO("1:", "1:");

/// The same, where the way is a whole number of pages.
constexpr Row probePages(Mnemonic name, const RegisterClass &in) {
  return Row(name, "\nsub\t{1}, {2}\norl\t$0, ({2})\ncmp\t{0}, {2}\njne\t1b",
             {use(in), Immediate, use(in)})
      .clobbering({ESP, EFLAGS});
}
constexpr ByWord<Single<probePages>> PROBE_PAGES("1:", "1:");

/// Marks a place where an indirect jump or call may land.
constexpr Row bare(Mnemonic name, const RegisterClass &) { return {name, "", {}}; }
constexpr ByWord<Single<bare>> ENDBR("endbr32", "endbr64");
/// Lets the next instruction land where there is no mark.
constexpr Row NOTRACK("notrack", "", {});
/// It preserves every register.
constexpr Row FENTRY("call", "__fentry__", {});

/// glibc keeps the secret five words into each thread's own data.
Value buildStackGuard(DAGBuilder &builder, const ir::Instruction &call) {
  MachineFunction &function = builder.dag.function();
  const ir::AttributeList &flags = function.source.module.flags;
  std::string_view segment = flags.valueOf("stack-protector-guard-reg");
  std::string_view symbol = flags.valueOf("stack-protector-guard-symbol");
  if (!segment.empty() && segment != "fs" && segment != "gs")
    fail(call.location, "-mstack-protector-guard-reg={} is not supported; use fs or gs", segment);
  ValueType word = function.target.wordType();
  constexpr std::int64_t KernelModel = 2;
  if (segment.empty())
    segment = word == I64 && flags.numberOf("Code Model") != KernelModel ? "fs" : "gs";
  Operand place = symbol.empty() ? immediate(flags.numberOf("stack-protector-guard-offset",
                                                            std::int64_t{5} * word.bytes()))
                                 : Operand::address(function.librarySymbol(symbol));
  return appendEffect(builder, segment == "fs" ? SECRET[word].fs : SECRET[word].gs, {place});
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

  ValueType word = function.target.wordType();
  writer.add(STACK[word].push, {Operand::use(EAX)});
  rest -= word.bytes();
  leaving(ESP);
  if (std::int64_t pages = rest - rest % page; pages != 0) {
    rest -= pages;
    writer.access(LEA[word], EAX, ESP, -pages);
    leaving(EAX);
    writer.add(PROBE_PAGES[word], {Operand::use(EAX), immediate(page), Operand::use(ESP)});
    leaving(ESP);
    writer.access(MOV[word].rm, EAX, ESP, pages);
  }
  growth->operands[2].setValue(rest);
  if (rest == 0)
    growth->unwind = nullptr;
}

void markLandings(MachineFunction &function) {
  const Row &mark = ENDBR[function.target.wordType()];
  for (MachineBlock *block : function.blocks) {
    bool isEntry = block == function.blocks.front();
    if (isEntry ? !function.source.attributes().has("nocf_check")
                : block->addressSymbol || block->isLandingPad())
      block->insert(block->first(), function.create(mark, {}));
    for (MachineInstruction &instruction : *block) {
      const ir::Instruction *origin = instruction.origin;
      bool leaves = instruction.has(Trait::Call) || instruction.has(Trait::Return);
      bool isExempt = leaves && origin && origin->is(ir::Opcode::Call) &&
                      !origin->callee()->isConstant() &&
                      origin->signature->attributes.has("nocf_check");
      // A table is read-only and its index has been checked.
      if (isExempt || (block->jumpTable && &instruction == block->last()))
        block->insert(&instruction, function.create(NOTRACK, {}));
      if (instruction.returnsTwice)
        block->insert(instruction.next, function.create(mark, {}));
    }
  }
}

void afterLayout(MachineFunction &function) {
  checkRestrictions(function);
  if (std::uint32_t page = probeDistanceOf(function))
    probeFrame(function, page);
  MachineBlock &entry = *function.blocks.front();
  if (function.source.attributes().valueOf("fentry-call") == "true") {
    if (function.target.offsetTable.forCalls &&
        function.source.module.libraryReach == Reach::Indirect)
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
  std::uint32_t word = module.types.pointer->alignment;
  if (features != 0)
    out += fmt::format(
        "\t.section\t.note.gnu.property,\"a\",@note\n\t.balign\t{0}\n"
        "\t.long\t4, {1}, 5\n\t.asciz\t\"GNU\"\n\t.long\t0xc0000002, 4, {2}\n\t.balign\t{0}\n",
        word, 8 + word, features);
}

Value selectStackProbe(Selector &selector, Node &node) {
  std::uint32_t page = probeDistanceOf(selector.dag.function());
  if (page == 0)
    return {};
  return selector.selectAs(node, PROBE_TO[selector.dag.wordType()],
                           {node.operand(1), immediate(page), Operand::use(ESP)});
}

constexpr BuildRow Rows[] = {{"stackguard", buildStackGuard}};

constexpr Pattern Patterns[] = {
    {required("x86-probe-stack", "(set_stack_pointer) -> a loop that touches each page"),
     {Op::SetStackPointer},
     selectStackProbe},
};

} // namespace

void addHardening(Target &target) {
  builderHooksOf(target).rows.add(Rows);
  target.lowering->patterns.add(Patterns);
  target.attributes = {applyRestrictions, afterLayout, printNotes};
}

} // namespace dagwood::x86
