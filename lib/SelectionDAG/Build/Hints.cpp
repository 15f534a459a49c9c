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
  return builder.dag.constant(I32, 0);
}

Value buildPointerMask(DAGBuilder &builder, const ir::Instruction &call) {
  Value pointer = input(builder, call, 0);
  return builder.dag.get(Op::And, pointer, builder.dag.zeroResize(input(builder, call, 1), I32));
}

Value buildTrap(DAGBuilder &builder, const ir::Instruction &) {
  builder.setChain(builder.dag.node(Op::Trap, {Chain}, {builder.chain()}));
  return {};
}

constexpr BuildRow Rows[] = {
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
