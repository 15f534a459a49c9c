/// \file
/// Position-independent code on PowerPC, for the secure procedure linkage table.
///
/// No relocation gives a symbol's distance from the global offset table. So every address comes
/// from a slot, and the slot of a Relative symbol only spares the loader a search.
#include "Calls.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/SelectionDAG/OffsetTable.h"

namespace dagwood::ppc {
namespace {

/// The stubs of the procedure linkage table find their slots from this register.
constexpr Register TableRegister = r(30);

/// This form of `bcl` leaves the processor's prediction of returns alone.
constexpr auto FIND_TABLE = InstructionInfo("bcl",
                                            "20, 31, 1f\n1:\nmflr\t{0}\n"
                                            "addis\t{0}, {0}, _GLOBAL_OFFSET_TABLE_-1b@ha\n"
                                            "addi\t{0}, {0}, _GLOBAL_OFFSET_TABLE_-1b@l",
                                            {def(GPR)})
                                .clobbering({LR})
                                .shownAs("find_table");

/// A row that takes a symbol and the table. The table never changes, so this counts as no load.
/// With both halves of a slot's offset, the table may be of any size.
constexpr InstructionInfo readingTable(std::string_view syntax) {
  return InstructionInfo("addis", syntax, {def(GPR), immediateField(), use(GPR)}).taking(4);
}
constexpr auto LOAD_SLOT =
    readingTable("{0}, {2}, {1}@got@ha\nlwz\t{0}, {1}@got@l({0})").shownAs("load_slot");
/// GNU ld 2.40 aborts on the two halves of this one, so its slot must be within 32 KiB.
constexpr auto INITIAL_EXEC =
    InstructionInfo("lwz", "{0}, {1}@got@tprel({2})\nadd\t{0}, {0}, {1}@tls",
                    {def(GPR), immediateField(), use(GPR)});

/// The linker replaces these sequences when it knows better, so the call names the variable too.
constexpr InstructionInfo askingLoader(std::string_view syntax) {
  return InstructionInfo("addis", syntax,
                         {def(GPR, r(3)), immediateField(), use(GPR, TableRegister)})
      .shownAs("tls_get_addr")
      .with(Trait::Call)
      .clobbering(CallerSaved);
}
constexpr auto GENERAL_DYNAMIC =
    askingLoader("%r3, {2}, {1}@got@tlsgd@ha\naddi\t%r3, %r3, {1}@got@tlsgd@l\n"
                 "bl\t__tls_get_addr({1}@tlsgd)@PLT");
constexpr auto LOCAL_DYNAMIC =
    askingLoader("%r3, {2}, {1}@got@tlsld@ha\naddi\t%r3, %r3, {1}@got@tlsld@l\n"
                 "bl\t__tls_get_addr({1}@tlsld)@PLT\n"
                 "addis\t%r3, %r3, {1}@dtprel@ha\naddi\t%r3, %r3, {1}@dtprel@l");

} // namespace

Value emitSlotLoad(Selector &selector, const Symbol &symbol) {
  return selector.emit(LOAD_SLOT, {MachineOperand::address(symbol),
                                   MachineOperand::use(tableAddress(selector.dag.function()))});
}

void addPositionIndependence(Target &target) {
  target.offsetTable = {.find = &FIND_TABLE, .findingIsACall = true, .forCalls = TableRegister};
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.threadModels = {&GENERAL_DYNAMIC, &LOCAL_DYNAMIC, &INITIAL_EXEC, hooks.localThreadVariable};
}

} // namespace dagwood::ppc
