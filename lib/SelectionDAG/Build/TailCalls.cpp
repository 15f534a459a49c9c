/// \file
/// A call whose result is returned at once need not come back: the function frees its frame and
/// jumps.
///
/// That takes a callee known by name, and arguments that all travel in registers.
#include "Rows.h"
#include "SpecialCases.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule TailCall{"tail-call", "a call that is followed by a return is a jump"};

/// The `ret` that comes next after \p call, in its own block or after nothing but a phi in the
/// next.
const ir::Instruction *returnAfter(const ir::Instruction &call) {
  const ir::Instruction *next = call.next;
  if (next->is(ir::Opcode::Br)) {
    next = next->blocks[0]->first;
    next = next->is(ir::Opcode::Phi) ? next->next : next;
  }
  return next->is(ir::Opcode::Ret) ? next : nullptr;
}

bool returnsResultOf(const DAGBuilder &builder, const ir::Instruction &call) {
  const ir::Instruction &exit = *returnAfter(call);
  if (exit.operands.empty())
    return !call.type->isFloatingPoint(); // X86 would have to pop it.
  const ir::Value *returned = exit.operand(0);
  for (const PhiInput *input : builder.info.phiInputsFrom(*call.parent))
    if (input->phi == returned)
      return input->value == &call;
  return returned == &call;
}

/// Whether the callee leaves its result just as this function's caller expects to find it.
bool canJump(const DAGBuilder &builder, const ir::Signature &callee) {
  const CallLayout &own = builder.ownLayout, &called = builder.callLayout;
  const ir::ParameterAttributes &promised = builder.dag.function().source.signature.result;
  bool resultsAgree =
      own.results.empty() ||
      std::ranges::equal(own.results, called.results, {}, &ArgumentPart::reg, &ArgumentPart::reg);
  return resultsAgree && !own.structPointer && !called.structPointer && own.bytesPopped == 0 &&
         called.bytesPopped == 0 && (!promised.isSignExtended || callee.result.isSignExtended) &&
         (!promised.isZeroExtended || callee.result.isZeroExtended) &&
         std::ranges::none_of(callee.parameters, &ir::ParameterAttributes::isByValue) &&
         std::ranges::all_of(called.arguments,
                             [](const ArgumentPart &part) { return static_cast<bool>(part.reg); });
}

/// A jump would hand on the stack as the caller left it, and not as this function has aligned it.
bool mustKeepFrame(const ir::AttributeList &attributes) {
  return attributes.valueOf("disable-tail-calls") == "true" || attributes.has("stackrealign") ||
         attributes.has("alignstack");
}

/// A stub of the procedure linkage table may read a register that the epilogue has restored by
/// then.
bool needsTableAddress(const Target &target, const ir::Instruction &call) {
  return target.offsetTable.forCalls && call.calledFunction()->global.symbol.isCalledThroughTable();
}

Value buildTailCall(DAGBuilder &builder, const ir::Instruction &call) {
  if (needsTableAddress(builder.dag.target(), call))
    return buildCall(builder, call);
  layOutCall(builder, call);
  if (!returnsResultOf(builder, call) || !canJump(builder, *call.signature) ||
      mustKeepFrame(builder.dag.function().source.attributes()) || !builder.gate.fire(TailCall))
    return buildCall(builder, call);

  std::vector<Value> parts;
  for (std::size_t index = 0; index < call.arguments().size(); ++index)
    builder.passValue(*call.arguments()[index], call.signature->parameters[index], parts);
  castFloatBits(builder.dag, builder.callLayout, parts);
  leaveFunction(builder, builder.callLayout.arguments, parts, Op::TailCall,
                SymbolOffset{&call.calledFunction()->global.symbol});

  // The rest of the block is still built, and then dropped.
  return call.type->isVoid() ? Value() : builder.dag.undef(builder.typeOf(call.type));
}

bool mayBeTailCall(const ir::Instruction &call) {
  bool hasPlainResult = call.type->isVoid() || (call.type->isScalar() && call.type->bits <= 64);
  return call.has(ir::Flag::Tail) && hasPlainResult && call.calledFunction() &&
         !call.calledFunction()->isIntrinsic() && !call.signature->type->isVariadic &&
         !call.signature->returnsTwice && returnAfter(call);
}

Value buildExitUnlessGone(DAGBuilder &builder, const ir::Instruction &exit) {
  if (builder.dag.root().is(Op::TailCall))
    return {};
  return exit.is(ir::Opcode::Ret) ? buildReturn(builder, exit) : buildBranch(builder, exit);
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::Call, buildTailCall, mayBeTailCall},
    {ir::Opcode::Ret, buildExitUnlessGone},
    {ir::Opcode::Br, buildExitUnlessGone},
};

} // namespace

BuildRows tailCallRows() { return Rows; }

RuleList tailCallRules() { return {&TailCall}; }

} // namespace dagwood
