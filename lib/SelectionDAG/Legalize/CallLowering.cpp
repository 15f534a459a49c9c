/// \file
/// A call becomes: stores of the stack arguments, then copies into the argument registers, the call
/// instruction and copies out of the result registers, these last all glued together.
#include "dagwood/SelectionDAG/CallLowering.h"

#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/MemoryCopies.h"
#include "dagwood/SelectionDAG/OffsetTable.h"

#include <algorithm>

namespace dagwood {
namespace {

/// The address in the outgoing area that is \p offset bytes above the stack pointer after \p chain.
Value outgoingAddress(SelectionDAG &dag, Value chain, std::uint32_t offset) {
  return dag.offsetAddress(dag.node(Op::StackPointer, {dag.wordType()}, {chain}), offset);
}

/// Puts one part of an argument on the stack. No load of the program's can see the outgoing area,
/// so a plain store waits only for the previous call, and the scheduler may mix it with the loads.
Value storeArgument(CallLowering &lowering, Node &call, const ArgumentPart &part, Value value) {
  SelectionDAG &dag = lowering.dag;
  std::uint32_t alignment = alignmentAt(dag.function().frame.alignment, part.stackOffset);
  Value address = outgoingAddress(dag, lowering.stackIsFree, part.stackOffset);
  if (!part.isStructBytes)
    return dag.store(lowering.stackIsFree, value, address, {part.type, alignment});
  Value chain = dag.tokenFactor({call.chain(), lowering.stackIsFree});
  if (part.structSize <= InlineCopyLimit)
    return copyInline(dag, chain, {address, alignment}, {value, 1}, part.structSize);
  return dag.node(Op::CopyBytes, {Chain}, {chain, address, value}, std::uint64_t{part.structSize});
}

/// The chain after which the argument registers may be written.
Value storeArguments(CallLowering &lowering, Node &call) {
  std::span<ArgumentPart> parts = call.callSite().arguments;
  std::span chains = lowering.dag.storage().makeArray<Value>(parts.size() + 2);
  std::size_t count = 0;
  chains[count++] = call.chain();
  for (unsigned index = 0; index < parts.size(); ++index)
    if (!parts[index].reg)
      chains[count++] = storeArgument(lowering, call, parts[index], call.operand(2 + index));
  if (count == 1 && lowering.stackIsFree != call.chain())
    chains[count++] = lowering.stackIsFree;
  return lowering.dag.tokenFactor(chains.first(count));
}

/// The chain that says that the call which \p instruction makes is over: it follows the copies of
/// the results.
Value endOfCall(Node &instruction) {
  Node *last = &instruction;
  while (Node *next = last->gluedUser())
    last = next;
  return last->resultOfType(Chain);
}

Value lowerCall(CallLowering &lowering, Node &call) {
  SelectionDAG &dag = lowering.dag;
  const auto &site = call.callSite();
  MachineFrame &frame = dag.function().frame;
  frame.makesCalls = true;
  frame.callsReturnsTwice |= site.returnsTwice;
  frame.outgoingBytes = std::max(frame.outgoingBytes, site.usage.stackEnd);

  Value chain = storeArguments(lowering, call), glue;
  auto follow = [&](Node &node) -> Node & {
    chain = node.resultOfType(Chain);
    glue = node.resultOfType(Glue);
    return node;
  };
  for (unsigned index = 0; index < site.arguments.size(); ++index)
    if (Register reg = site.arguments[index].reg)
      follow(dag.copyToReg(chain, reg, call.operand(2 + index), glue));
  if (Register count = dag.target().convention.floatCount; count && site.isVariadic)
    follow(dag.copyToReg(chain, count, dag.constant(Int, site.usage.floatRegisters), glue));
  passTableAddress(dag, call, chain, glue);
  std::array operands = {chain, call.operand(1), glue};
  Node &instruction = follow(dag.node(Op::CallInstruction, {Chain, Glue},
                                      {operands.data(), glue ? 3U : 2U}, call.payload()));
  for (unsigned index = 0; index < site.results.size(); ++index) {
    const ArgumentPart &part = site.results[index];
    lowering.replace(call.result(index), follow(dag.copyFromReg(chain, part.reg, part.type, glue)));
  }

  lowering.stackIsFree = instruction;
  lowering.replace(call.resultOfType(Chain), chain);
  return call;
}

/// The stack pointer must not move while a call's arguments are being stored.
Value orderStackChange(CallLowering &lowering, Node &change) {
  SelectionDAG &dag = lowering.dag;
  Value chain = dag.tokenFactor({change.chain(), lowering.stackIsFree});
  lowering.stackIsFree = dag.node(Op::SetStackPointer, {Chain}, {chain, change.operand(1)});
  return lowering.stackIsFree;
}

constexpr NodeRule<CallLowering> LowerCall{
    {"lower-call", "a call is stores, copies and a call instruction, after the call before", 0,
     true},
    {Op::Call},
    lowerCall};
constexpr NodeRule<CallLowering> OrderStackChange{
    {"order-stack-change", "the stack pointer moves between calls", 0, true},
    {Op::SetStackPointer},
    orderStackChange};

} // namespace

void CallLowering::run() {
  auto hasAny = [&](Op op) { return dag.opsMade()[static_cast<unsigned>(op)]; };
  if (!hasAny(Op::Call) && !hasAny(Op::SetStackPointer))
    return;
  stackIsFree = dag.entry();
  for (Node *node : dag.sortTopologically()) {
    if (!node->is(Op::Call) && !node->is(Op::SetStackPointer))
      continue;
    attempt(*this, node->is(Op::Call) ? LowerCall : OrderStackChange, *node);
    // Only now is it known which copies of results have survived.
    stackIsFree = endOfCall(stackIsFree.node());
  }
}

static void lowerCalls(CallLowering &lowering) { lowering.run(); }

extern const Pass LowerCallsPass{
    "lower-calls", LoweredDAG, runs<lowerCalls>, {&LowerCall.rule, &OrderStackChange.rule}};

} // namespace dagwood
