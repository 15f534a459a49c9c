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

Value buildJumpTable(DAGBuilder &builder, const ir::Instruction &branch) {
  SelectionDAG &dag = builder.dag;
  JumpTable &table = dag.function().createJumpTable(branch.blocks.size());
  for (std::size_t index = 0; index < branch.blocks.size(); ++index)
    table.entries[index] = &builder.info.blockFor(*branch.blocks[index]);
  dag.block().jumpTable = &table;

  Value offset =
      dag.get(Op::Shl, input(builder, branch, 0), std::countr_zero(dag.wordType().bytes()));
  Value entry = dag.get(Op::Add, offset, globalAddress(dag, table.symbol));
  return branchTo(builder, builder.load(entry, dag.wordAccess()));
}

Value buildComputedGoto(DAGBuilder &builder, const ir::Instruction &branch) {
  for (const ir::Block *destination : branch.blocks)
    builder.dag.block().successors.push_back(&builder.info.blockFor(*destination));
  return branchTo(builder, input(builder, branch, 0));
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::JumpTable, buildJumpTable},
    {ir::Opcode::IndirectBr, buildComputedGoto},
};

} // namespace

BuildRows indirectBranchRows() { return Rows; }

} // namespace dagwood
