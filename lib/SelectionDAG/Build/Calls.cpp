/// \file
/// Calls, each as one node whose operands and results are already cut into legal parts.
#include "dagwood/SelectionDAG/Calls.h"

#include "Rows.h"
#include "SpecialCases.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/MemoryCopies.h"

namespace dagwood {
namespace {

/// Makes the node. \p operands are the chain, the callee and the parts of the arguments.
Node &makeCall(SelectionDAG &dag, List<Value> operands, CallSite site) {
  site.arguments = dag.storage().copy<ArgumentPart>(site.arguments);
  site.results = dag.storage().copy<ArgumentPart>(site.results);
  std::span types = dag.storage().makeArray<ValueType>(site.results.size() + 1);
  for (std::size_t index = 0; index < site.results.size(); ++index)
    types[index] = site.results[index].type;
  types.back() = Chain;
  return dag.node(Op::Call, types, operands, &dag.storage().make<CallSite>(site));
}

std::span<Value> resultParts(SelectionDAG &dag, Node &call) {
  std::span parts = dag.storage().makeArray<Value>(call.resultCount() - 1);
  for (unsigned index = 0; index < parts.size(); ++index)
    parts[index] = call.result(index);
  return parts;
}

/// Copies a `byval` struct into the caller's frame, and returns the copy's address.
Value copyStruct(DAGBuilder &builder, Value original, const ir::ParameterAttributes &attributes) {
  std::uint32_t alignment =
      attributes.alignment ? attributes.alignment : attributes.pointee->alignment;
  auto size = static_cast<std::uint32_t>(attributes.pointee->size);
  Value copy =
      allocateFixed(builder.dag, size, std::max(alignment, builder.dag.target().wordBytes()));
  builder.setChain(
      copyMemory(builder.dag, builder.chain(), {copy, alignment}, {original, alignment}, size));
  return copy;
}

void appendArguments(DAGBuilder &builder, const ir::Instruction &call, std::vector<Value> &parts) {
  const ir::ParameterAttributes *attributes = call.signature->parameters.data();
  for (const ir::Value *argument : call.arguments()) {
    if (attributes->isByValue && builder.callLayout.convention->passesStructsByPointer)
      parts.push_back(copyStruct(builder, builder.valueOf(argument), *attributes));
    else
      builder.passValue(*argument, *attributes, parts);
    ++attributes;
  }
}

/// `-mregparm=N` puts the first N words of a library function's arguments in registers too.
PassingRules libraryRules(const MachineFunction &function) {
  PassingRules rules = function.target.convention.arguments;
  if (rules.onlyInRegArguments) {
    std::uint64_t wanted = function.source.module.flags.numberOf("NumRegisterParameters");
    rules.integerRegisters = rules.integerRegisters.first(
        std::min<std::uint64_t>(wanted, rules.integerRegisters.size()));
  }
  return rules;
}

bool callsCode(const ir::Instruction &call) { return !call.callee()->is<ir::InlineAsm>(); }

constexpr BuildRow Rows[] = {{ir::Opcode::Call, buildCall, callsCode}};

} // namespace

void layOutCall(DAGBuilder &builder, const ir::Instruction &call) {
  std::span types = builder.dag.storage().makeArray<const ir::Type *>(call.arguments().size());
  for (std::size_t index = 0; index < types.size(); ++index)
    types[index] = call.arguments()[index]->type;
  builder.callLayout.compute(builder.dag.function(), *call.signature, types, call.location);
}

Value buildCall(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  layOutCall(builder, call);
  CallLayout &layout = builder.callLayout;
  std::vector<Value> operands;
  operands.reserve(2 + layout.arguments.size());
  operands = {Value(), builder.valueOf(call.callee())};
  if (layout.isResultInMemory)
    operands.push_back(allocateFixed(dag, static_cast<std::uint32_t>(call.type->size),
                                     std::max(call.type->alignment, 8U)));
  appendArguments(builder, call, operands);
  castFloatBits(dag, layout, std::span(operands).subspan(2));
  operands[0] = builder.chain();

  Node &node = makeCall(dag, operands,
                        {.arguments = layout.arguments,
                         .results = layout.results,
                         .usage = layout.usage,
                         .bytesPopped = layout.bytesPopped,
                         .isVariadic = call.signature->type->isVariadic,
                         .returnsTwice = call.signature->returnsTwice});
  builder.setChain(node.resultOfType(Chain));
  std::span<Value> parts = resultParts(dag, node);
  if (layout.isResultInMemory)
    builder.define(call, builder.loadAll(call.type, operands[2], {.alignment = 8}));
  else if (layout.isResultByAddress)
    builder.define(call, builder.loadAll(call.type, parts[0], dag.wordAccess()));
  else
    builder.receiveValues(call, call.signature->result, parts);
  return {};
}

BuildRows callRows() { return Rows; }

// A relocation holds 32 bits, however wide a word is, and they must hold the sum. A slot of the
// global offset table holds no offset at all.
Value globalAddress(SelectionDAG &dag, const Symbol &symbol, std::int64_t offset) {
  offset = signExtend(offset, dag.wordType().bits());
  bool fits = dag.wordType() == I32 || fitsSigned(offset, SymbolOffsetBits);
  std::int64_t folded = fits && symbol.reach != Reach::Indirect ? offset : 0;
  Value address = dag.node(Op::GlobalAddress, {dag.wordType()}, {}, SymbolOffset{&symbol, folded});
  return dag.offsetAddress(address, offset - folded);
}

Value buildSymbolAddress(DAGBuilder &builder, const ir::LinkTimeValue &address) {
  if (address.symbol->isThreadLocal)
    return buildThreadLocalAddress(builder.dag, address);
  return globalAddress(builder.dag, *address.symbol, address.offset);
}

CallResult callLibrary(SelectionDAG &dag, Value chain, std::string_view name,
                       List<ValueType> resultTypes, List<Value> arguments) {
  std::vector<Value> operands = {chain, globalAddress(dag, dag.function().librarySymbol(name))};
  std::vector<ArgumentPart> passed, returned;
  for (Value argument : arguments) {
    // Where a word is wider than an int, some ABIs want the sign in the rest of it.
    splitArgument(dag, argument, argument.type() == Int ? Op::SignExtend : Op::AnyExtend, operands);
    describeArgument(dag.target(), argument.type(), passed, argument.type().isInteger());
  }
  for (ValueType type : resultTypes)
    describeArgument(dag.target(), type, returned);
  const CallingConvention &convention = dag.target().convention;
  assignLocations(convention.results, returned);
  ArgumentUsage usage = assignLocations(libraryRules(dag.function()), passed);

  Node &call = makeCall(dag, operands, {.arguments = passed, .results = returned, .usage = usage});
  CallResult result{{}, call.resultOfType(Chain)};
  std::span<Value> parts = resultParts(dag, call);
  for (ValueType type : resultTypes)
    result.values.push_back(joinArgument(dag, parts, type));
  return result;
}

Value callPureLibrary(SelectionDAG &dag, std::string_view name, ValueType type,
                      List<Value> arguments) {
  return callLibrary(dag, dag.entry(), name, {type}, arguments).values[0];
}

} // namespace dagwood
