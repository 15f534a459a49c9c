/// \file
/// Jump tables and computed goto.
#include "Rows.h"
#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood {
namespace {

Value branchTo(DAGBuilder &builder, Value address) {
  builder.setChain(builder.dag.node(Op::BrIndirect, {Chain}, {builder.finalChain(), address}));
  return {};
}

/// The address that lies as far from \p table as the 32 bits at \p offset in it say.
Value loadRelative(DAGBuilder &builder, Value table, Value offset) {
  SelectionDAG &dag = builder.dag;
  Value distance = builder.load(dag.get(Op::Add, table, offset), {I32, I32.bytes()});
  return dag.get(Op::Add, dag.signResize(distance, table.type()), table);
}

/// An optimiser may turn a table of addresses into one of distances, which it reads with this.
Value buildLoadRelative(DAGBuilder &builder, const ir::Instruction &call) {
  Value table = input(builder, call, 0);
  return loadRelative(builder, table,
                      builder.dag.signResize(input(builder, call, 1), table.type()));
}

Value buildJumpTable(DAGBuilder &builder, const ir::Instruction &branch) {
  SelectionDAG &dag = builder.dag;
  JumpTable &table = dag.function().createJumpTable(branch.blocks.size());
  for (std::size_t index = 0; index < branch.blocks.size(); ++index)
    table.entries[index] = &builder.info.blockFor(*branch.blocks[index]);
  dag.block().jumpTable = &table;

  Value offset =
      dag.get(Op::Shl, input(builder, branch, 0), std::countr_zero(table.symbol.alignment));
  if (table.symbol.reach == Reach::Relative)
    return branchTo(builder, loadRelative(builder, globalAddress(dag, table.symbol), offset));
  Value entry = dag.get(Op::Add, offset, globalAddress(dag, table.symbol));
  return branchTo(builder, builder.load(entry, dag.wordAccess()));
}

Value buildComputedGoto(DAGBuilder &builder, const ir::Instruction &branch) {
  std::span<MachineBlock *> &successors = builder.dag.block().successors;
  successors = builder.dag.function().arena.makeArray<MachineBlock *>(branch.blocks.size());
  for (std::size_t index = 0; index < successors.size(); ++index)
    successors[index] = &builder.info.blockFor(*branch.blocks[index]);
  return branchTo(builder, input(builder, branch, 0));
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::JumpTable, buildJumpTable},
    {ir::Opcode::IndirectBr, buildComputedGoto},
    {"load.relative", buildLoadRelative},
};

} // namespace

BuildRows indirectBranchRows() { return Rows; }

} // namespace dagwood
