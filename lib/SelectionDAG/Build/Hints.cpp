/// \file
/// The intrinsics that speak to the optimiser, and mean little or nothing by now.
#include "Rows.h"

namespace dagwood {
namespace {

Value buildIsConstant(DAGBuilder &builder, const ir::Instruction &call) {
  const ir::Value &value = *call.arguments()[0];
  return builder.dag.constant(I1, value.is<ir::ConstantInt>() || value.is<ir::ConstantFloat>());
}

/// The size is not known: that is 0 for a lower bound, and all ones for an upper one.
Value buildObjectSize(DAGBuilder &builder, const ir::Instruction &call) {
  return builder.dag.constant(builder.typeOf(call.type), ir::isZero(*call.arguments()[1]) ? -1 : 0);
}

Value buildNull(DAGBuilder &builder, const ir::Instruction &) {
  return builder.dag.constant(builder.dag.wordType(), 0);
}

Value buildPointerMask(DAGBuilder &builder, const ir::Instruction &call) {
  Value pointer = input(builder, call, 0);
  return builder.dag.get(Op::And, pointer,
                         builder.dag.zeroResize(input(builder, call, 1), pointer.type()));
}

Value buildTrap(DAGBuilder &builder, const ir::Instruction &) {
  builder.setChain(builder.dag.node(Op::Trap, {Chain}, {builder.chain()}));
  return {};
}

/// Whether \p branch tests what one of these intrinsics says, or a comparison of that.
bool testsHint(const ir::Instruction &branch) {
  const auto *test = branch.operand(0)->as<ir::Instruction>();
  if (test && test->is(ir::Opcode::ICmp))
    test = test->operand(0)->as<ir::Instruction>();
  return test && (test->intrinsicName() == "is.constant" || test->intrinsicName() == "objectsize");
}

/// The side that is not taken may call a function that exists only to be an error, so it has to go
/// even at -O0.
Value buildBranchOnHint(DAGBuilder &builder, const ir::Instruction &branch) {
  Value condition = input(builder, branch, 0);
  if (!condition.isConstant())
    return buildConditionalBranch(builder, branch);
  MachineBlock &taken = builder.info.blockFor(*branch.blocks[condition.isConstant(0) ? 1 : 0]);
  builder.setChain(builder.dag.branch(builder.finalChain(), taken));
  return {};
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::CondBr, buildBranchOnHint, testsHint},
    {"lifetime.start", buildNothing},
    {"lifetime.end", buildNothing},
    {"invariant.start", buildNull},
    {"invariant.end", buildNothing},
    {"assume", buildNothing},
    {"donothing", buildNothing},
    {"sideeffect", buildNothing},
    {"fake.use", buildNothing},
    {"prefetch", buildNothing},
    {"var.annotation", buildNothing},
    {"experimental.noalias.scope.decl", buildNothing},
    {"expect", buildIdentity},
    {"expect.with.probability", buildIdentity},
    {"annotation", buildIdentity},
    {"ptr.annotation", buildIdentity},
    {"ssa.copy", buildIdentity},
    {"arithmetic.fence", buildIdentity},
    {"launder.invariant.group", buildIdentity},
    {"strip.invariant.group", buildIdentity},
    {"is.constant", buildIsConstant},
    {"objectsize", buildObjectSize},
    {"ptrmask", buildPointerMask},
    {"trap", buildTrap},
    {"debugtrap", buildTrap},
    {"ubsantrap", buildTrap},
};

} // namespace

BuildRows hintRows() { return Rows; }

} // namespace dagwood
