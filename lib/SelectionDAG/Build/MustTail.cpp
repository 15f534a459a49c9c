/// \file
/// A `musttail` call is a jump, whatever its arguments and its callee.
///
/// It has the signature of the function that it is in. So each argument on the stack has a place
/// ready, that of the function's own, and the callee returns and pops just what the function would.
#include "Rows.h"
#include "SpecialCases.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

#include <algorithm>

namespace dagwood {
namespace {

/// The registers that a jump passes, and what goes into each.
struct Passed {
  void add(const ArgumentPart &place, Value value) {
    places.push_back(place);
    values.push_back(value);
  }

  std::vector<ArgumentPart> places;
  std::vector<Value> values;
};

/// The store is volatile, because no rule can tell that an argument was loaded from there.
void overwriteArgument(DAGBuilder &builder, const ArgumentPart &place, Value value) {
  SelectionDAG &dag = builder.dag;
  std::uint32_t slot = dag.target().convention.arguments.slotBytes;
  auto store = [&](Value piece, std::uint32_t offset) {
    Value address = callerStackAddress(dag, static_cast<std::int32_t>(place.stackOffset + offset));
    builder.setChain(dag.store(builder.chain(), piece, address,
                               {.type = piece.type(), .alignment = slot, .isVolatile = true}));
  };
  if (!place.isStructBytes)
    return store(value, 0);
  for (std::uint32_t offset = 0; offset < place.structSize; offset += slot)
    store(builder.load(dag.offsetAddress(value, offset), {dag.wordType(), 4}), offset);
}

Passed passArguments(DAGBuilder &builder, const ir::Instruction &call) {
  const CallLayout &layout = builder.ownLayout;
  std::vector<Value> parts;
  if (layout.isResultInMemory)
    parts.push_back(call.parent->id == 0 ? builder.resultAddress
                                         : builder.dag.copyFromReg(builder.info.resultAddress));
  std::vector<bool> isInPlace(parts.size(), true);
  for (const ir::Argument &own : builder.dag.function().source.arguments) {
    builder.passValue(*call.arguments()[own.id], call.signature->parameters[own.id], parts);
    isInPlace.resize(parts.size(), call.arguments()[own.id] == &own);
  }
  castFloatBits(builder.dag, layout, parts);
  Passed passed;
  for (std::size_t index = 0; index < parts.size(); ++index)
    if (layout.arguments[index].reg)
      passed.add(layout.arguments[index], parts[index]);
    else if (!isInPlace[index])
      overwriteArgument(builder, layout.arguments[index], parts[index]);
  for (auto [place, copy] : builder.info.unnamedArguments)
    passed.add(place, builder.dag.copyFromReg(copy));
  return passed;
}

/// A stub of the procedure linkage table may read a register that the epilogue has restored.
bool canJumpByName(const Target &target, Value callee) {
  return callee.is(Op::GlobalAddress) && callee->offset() == 0 &&
         !(target.offsetTable.forCalls && callee->symbol().isCalledThroughTable());
}

Value buildMustTail(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  if (call.arguments().size() != dag.function().source.arguments.size())
    fail(call.location, "a 'musttail' call can pass no variable arguments but '...'");
  Value callee = builder.valueOf(call.callee());
  Passed passed = passArguments(builder, call);
  if (canJumpByName(dag.target(), callee)) {
    leaveFunction(builder, passed.places, passed.values, Op::TailCall, callee->payload());
    return {};
  }
  for (Register reg : hooksIn(dag.lowering()).jumpRegisters) {
    if (std::ranges::count(passed.places, reg, &ArgumentPart::reg) != 0)
      continue;
    bool isWord = dag.target().registers.wordClass().members.contains(reg);
    Value address = isWord ? callee : dag.get(Op::Bitcast, F32, {callee});
    passed.add({.type = address.type(), .reg = reg}, address);
    leaveFunction(builder, passed.places, passed.values, Op::TailCall, reg);
    return {};
  }
  fail(call.location, "the arguments of this 'musttail' call leave no register for its callee");
}

bool isMustTail(const ir::Instruction &call) { return call.has(ir::Flag::MustTail); }

constexpr BuildRow Rows[] = {{ir::Opcode::Call, buildMustTail, isMustTail}};

} // namespace

BuildRows mustTailRows() { return Rows; }

void keepUnnamedArguments(DAGBuilder &builder) {
  SelectionDAG &dag = builder.dag;
  MachineFunction &function = dag.function();
  const CallingConvention &convention = *builder.ownLayout.convention;
  const PassingRules &rules = convention.arguments;
  if (!function.source.hasMustTail || !function.source.signature.type->isVariadic ||
      rules.onlyInRegArguments)
    return;
  auto keep = [&](Register reg, ValueType type) {
    Register copy = function.createRegister(dag.lowering().classFor(type));
    dag.block().append(function.createCopy(copy, reg));
    function.liveIn.insert(reg);
    builder.info.unnamedArguments.push_back({{.type = type, .reg = reg}, copy});
  };
  for (Register reg : rules.integerRegisters.subspan(function.namedArguments.integerRegisters))
    keep(reg, dag.wordType());
  if (convention.floatCount)
    keep(convention.floatCount, Int);
  if (!function.mayBorrowFloats)
    return;
  for (Register reg : rules.floatRegisters.subspan(function.namedArguments.floatRegisters))
    keep(reg, rules.vectorRegisters.empty() ? F64 : dag.lowering().vectorType);
}

} // namespace dagwood
