/// \file
/// The addresses of thread-local variables.
///
/// The output is never a shared library, so every variable lies at a fixed distance from the thread
/// pointer. The linker knows it for this module's own (local-exec); for the others it is read from
/// the global offset table (initial-exec).
#include "Rows.h"

#include "SpecialCases.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

constexpr BuildRow Rows[] = {{"threadlocal.address", buildIdentity}};

} // namespace

BuildRows threadLocalRows() { return Rows; }

Value buildThreadLocalAddress(SelectionDAG &dag, const ir::LinkTimeValue &address) {
  const BuilderHooks &hooks = hooksIn(dag.lowering());
  const InstructionInfo *row =
      address.symbol->isDefinedHere ? hooks.localThreadVariable : hooks.externalThreadVariable;
  if (!row)
    fail(dag.function().location, "{} has no thread-local variables", dag.target().name);
  return dag.offsetAddress(dag.machine(*row, {MachineOperand::address(*address.symbol)}),
                           address.offset);
}

} // namespace dagwood
