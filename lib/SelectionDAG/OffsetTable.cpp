/// \file
/// Finds the global offset table once in a function, and hands it to the calls that need it.
#include "dagwood/SelectionDAG/OffsetTable.h"

namespace dagwood {

Register tableAddress(MachineFunction &function) {
  if (function.tableAddress)
    return function.tableAddress;
  const OffsetTableInfo &table = function.target.offsetTable;
  if (!table.find)
    fail(function.location, "{} has no position-independent code", function.target.name);
  function.tableAddress = function.createRegister(function.target.registers.wordClass());
  function.frame.makesCalls |= table.findingIsACall;

  MachineBlock &entry = *function.blocks.front();
  MachineInstruction *position = entry.first();
  while (position && position->is(generic::COPY) && !position->origin)
    position = position->next; // The arguments leave their registers first.
  entry.insert(position,
               function.create(*table.find, {MachineOperand::def(function.tableAddress)}));
  return function.tableAddress;
}

void passTableAddress(SelectionDAG &dag, const Node &call, Value &chain, Value &glue) {
  Register wanted = dag.target().offsetTable.forCalls;
  Value callee = call.operand(1);
  if (!wanted || !callee.is(Op::GlobalAddress) || !callee->symbol().isCalledThroughTable())
    return;
  Node &copy = dag.copyToReg(chain, wanted, dag.copyFromReg(tableAddress(dag.function())), glue);
  chain = copy.result(0);
  glue = copy.result(1);
}

} // namespace dagwood
