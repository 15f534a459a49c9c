/// \file
/// Position-independent code on X86.
///
/// No 32-bit instruction reads the program counter, but a call pushes it. From there the global
/// offset table is a known distance away, and from the table everything else in the image. In
/// 64-bit mode, an address may simply start from %rip.
#include "PositionIndependence.h"

#include "Patterns.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

constexpr Row findTable(std::string_view syntax) {
  return settingFlags({"calll", syntax, {def(GR32)}}).with(Trait::Call).shownAs("find_table");
}
// The assembler takes this symbol to mean the table's distance from the instruction.
constexpr Row FIND_TABLE = findTable("1f\n1:\npopl\t{0}\naddl\t$_GLOBAL_OFFSET_TABLE_+(.-1b), {0}");
constexpr Row FIND_TABLE_DESCRIBED =
    findTable("1f\n1:\n.cfi_adjust_cfa_offset 4\npopl\t{0}\n.cfi_adjust_cfa_offset -4\n"
              "addl\t$_GLOBAL_OFFSET_TABLE_+(.-1b), {0}");

/// The linker replaces these sequences when it knows better, so each must be just as the ABI says.
constexpr Row askingLoader(std::string_view syntax) {
  return calling({"leal", syntax, {def(GR32, EAX), Immediate, use(GR32, EBX)}}, GR32)
      .shownAs("tls_get_addr");
}
constexpr Row GENERAL_DYNAMIC =
    askingLoader("{1:#}@tlsgd(,%ebx,1), %eax\ncalll\t___tls_get_addr@PLT");
constexpr Row LOCAL_DYNAMIC = askingLoader(
    "{1:#}@tlsldm(%ebx), %eax\ncalll\t___tls_get_addr@PLT\nleal\t{1:#}@dtpoff(%eax), %eax");
constexpr Row INITIAL_EXEC = settingFlags(
    {"movl", "{1:#}@gotntpoff({2}), {0}\naddl\t%gs:0, {0}", {def(GR32), Immediate, use(GR32)}});

constexpr Row GENERAL_DYNAMIC64 =
    calling({"data16 leaq",
             "{1:#}@tlsgd(%rip), %rdi\n.value\t0x6666\nrex64 callq\t__tls_get_addr@PLT",
             {def(GR64, EAX), Immediate}},
            GR64)
        .shownAs("tls_get_addr");
constexpr Row LOCAL_DYNAMIC64 =
    calling({"leaq",
             "{1:#}@tlsld(%rip), %rdi\ncallq\t__tls_get_addr@PLT\nleaq\t{1:#}@dtpoff(%rax), %rax",
             {def(GR64, EAX), Immediate}},
            GR64)
        .shownAs("tls_get_addr");
constexpr Row INITIAL_EXEC64 =
    settingFlags({"movq", "%fs:0, {0}\naddq\t{1:#}@gottpoff(%rip), {0}", {def(GR64), Immediate}});
constexpr Row LOCAL_EXEC64("movq", "%fs:0, {0}\nleaq\t{1:#}@tpoff({0}), {0}",
                           {def(GR64), Immediate});

Value selectMovableAddress(Selector &selector, Node &node) {
  Reach reach = node.symbol().reach;
  if (reach == Reach::Absolute)
    return {};
  auto [base, index, displacement] = symbolAddress(selector.dag, node.symbol(), node.offset());
  if (reach == Reach::Relative)
    return selector.emit(LEA[node.type()], {base, index, displacement});
  return selector.dag.machine(MOV[node.type()].rm, {base, index, displacement},
                              {.isInvariant = true});
}

constexpr Pattern Patterns[] = {
    {required("x86-movable-address", "a symbol that moves -> lea, or a load of its slot"),
     {Op::GlobalAddress},
     selectMovableAddress},
};

} // namespace

void describeTableSearch(const FrameWriter &writer, MachineInstruction &call) {
  if (call.is(FIND_TABLE) && !writer.frame.needsFramePointer)
    call.info = &FIND_TABLE_DESCRIBED;
}

void addPositionIndependence(Target &target) {
  target.lowering->patterns.add(Patterns);
  BuilderHooks &hooks = builderHooksOf(target);
  if (target.addressesFromCounter) {
    hooks.threadModels = {&GENERAL_DYNAMIC64, &LOCAL_DYNAMIC64, &INITIAL_EXEC64, &LOCAL_EXEC64};
    return;
  }
  target.offsetTable = {.find = &FIND_TABLE, .forCalls = EBX};
  hooks.threadModels = {&GENERAL_DYNAMIC, &LOCAL_DYNAMIC, &INITIAL_EXEC, hooks.localThreadVariable};
}

} // namespace dagwood::x86
