/// \file
/// The addresses of thread-local variables.
///
/// A variable of the program, or of a library that starts with it, lies at a fixed distance from
/// the thread pointer. The linker knows that for the program's own (local-exec); for the others it
/// is read from the global offset table (initial-exec). A library that may be loaded later has to
/// ask `__tls_get_addr` for the variable (general-dynamic) or for its own block (local-dynamic).
#include "Rows.h"

#include "SpecialCases.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/SelectionDAG/OffsetTable.h"

namespace dagwood {
namespace {

Value buildIndependentAddress(SelectionDAG &dag, const Symbol &symbol) {
  const InstructionInfo *row =
      hooksIn(dag.lowering()).threadModels[static_cast<unsigned>(symbol.threadModel)];
  if (!row)
    fail(dag.function().location, "{} has no thread-local variables", dag.target().name);
  dag.function().frame.makesCalls |= row->has(Trait::Call);
  if (row->operandCount == 2)
    return dag.machine(*row, {MachineOperand::address(symbol)});
  return dag.machine(
      *row, {MachineOperand::address(symbol), dag.copyFromReg(tableAddress(dag.function()))});
}

constexpr BuildRow Rows[] = {{"threadlocal.address", buildIdentity}};

} // namespace

BuildRows threadLocalRows() { return Rows; }

Value buildThreadLocalAddress(SelectionDAG &dag, const ir::LinkTimeValue &address) {
  if (address.symbol->reach != Reach::Absolute)
    return dag.offsetAddress(buildIndependentAddress(dag, *address.symbol), address.offset);
  const BuilderHooks &hooks = hooksIn(dag.lowering());
  const InstructionInfo *row =
      address.symbol->isDefinedHere ? hooks.localThreadVariable : hooks.externalThreadVariable;
  if (!row)
    fail(dag.function().location, "{} has no thread-local variables", dag.target().name);
  return dag.offsetAddress(dag.machine(*row, {MachineOperand::address(*address.symbol)}),
                           address.offset);
}

} // namespace dagwood
