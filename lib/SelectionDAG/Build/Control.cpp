/// \file
/// The instructions that end a block.
#include "Rows.h"

namespace dagwood {
namespace {

Value buildUnreachable(DAGBuilder &builder, const ir::Instruction &) {
  builder.setChain(builder.finalChain());
  return {};
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::Ret, buildReturn},
    {ir::Opcode::Br, buildBranch},
    {ir::Opcode::CondBr, buildConditionalBranch},
    {ir::Opcode::Unreachable, buildUnreachable},
};

} // namespace

Value buildBranch(DAGBuilder &builder, const ir::Instruction &branch) {
  MachineBlock &destination = builder.info.blockFor(*branch.blocks[0]);
  builder.setChain(builder.dag.branch(builder.finalChain(), destination));
  return {};
}

Value buildConditionalBranch(DAGBuilder &builder, const ir::Instruction &branch) {
  if (branch.blocks[0] == branch.blocks[1])
    return buildBranch(builder, branch);
  Value condition = builder.toBoolean(input(builder, branch, 0));
  builder.setChain(builder.dag.branch(builder.finalChain(), condition,
                                      builder.info.blockFor(*branch.blocks[0]),
                                      builder.info.blockFor(*branch.blocks[1])));
  return {};
}

BuildRows controlRows() { return Rows; }

} // namespace dagwood
