/// \file
/// The two ends of a function: receiving its arguments, and returning its result.
#include "Rows.h"
#include "SpecialCases.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {
namespace {

/// The value of one part of an argument. Argument registers are copied before anything else in the
/// function, so that no instruction can overwrite one first.
Value receivePart(DAGBuilder &builder, const ArgumentPart &part) {
  SelectionDAG &dag = builder.dag;
  MachineFunction &function = dag.function();
  if (part.reg) {
    ValueType type = registerPartsOf(function, part.type, builder.location).type;
    Register copy = function.createRegister(dag.lowering().classFor(type));
    dag.block().append(function.createCopy(copy, part.reg));
    function.liveIn.insert(part.reg);
    return dag.copyFromReg(copy);
  }
  std::uint32_t slot = function.target.convention.arguments.slotBytes;
  Value address = dag.frameAddress(
      function.frame.add({.kind = FrameObject::Kind::Incoming,
                          .size = part.isStructBytes ? part.structSize : part.type.bytes(),
                          .alignment = slot,
                          .offset = static_cast<std::int32_t>(part.stackOffset)}));
  if (part.isStructBytes)
    return address;
  if (function.source.hasMustTail) // Such a call stores its own arguments there.
    return builder.load(address, {part.type, slot});
  return dag.load(dag.entry(), address,
                  {.type = part.type, .alignment = slot, .isInvariant = true});
}

} // namespace

void DAGBuilder::passValue(const ir::Value &whole, const ir::ParameterAttributes &attributes,
                           std::vector<Value> &passed) {
  if (whole.type->containsVector || whole.type->containsSoftFloat)
    return passVectors(*this, whole, passed);
  for (Value value : valuesOf(&whole)) {
    if (attributes.isSignExtended)
      splitArgument(dag, value, Op::SignExtend, passed);
    else if (value.type() == I1)
      splitArgument(dag, toBoolean(value), Op::ZeroExtend, passed);
    else
      splitArgument(dag, value, attributes.isZeroExtended ? Op::ZeroExtend : Op::AnyExtend, passed);
  }
}

void DAGBuilder::receiveValues(const ir::Local &local, const ir::ParameterAttributes &attributes,
                               std::span<Value> &received) {
  if (local.type->containsVector || local.type->containsSoftFloat)
    return receiveVectors(*this, local, received);
  leaves.clear();
  ir::flatten(local.type, leaves);
  scalars.clear();
  for (const ir::Leaf &leaf : leaves) {
    ValueType type = typeOf(leaf.type);
    // Trust an extension only as far as the value's own register goes: on X86, gcc returns a `char`
    // in %al and leaves the rest of %eax as it was.
    if (type.bits() < Int.bits() && (attributes.isZeroExtended || attributes.isSignExtended)) {
      Value held = dag.anyResize(received[0], dag.lowering().promotedType(type));
      received[0] =
          dag.inReg(attributes.isZeroExtended ? Op::AssertZext : Op::AssertSext, held, type);
    }
    scalars.push_back(joinArgument(dag, received, type));
  }
  define(local, scalars);
}

void DAGBuilder::buildArguments() {
  MachineFunction &function = info.function();
  const ir::Signature &signature = function.source.signature;
  ownLayout.compute(function, signature, signature.type->parameters(), location);
  function.namedArguments = ownLayout.usage;
  function.bytesPoppedOnReturn = ownLayout.bytesPopped;
  if (function.source.attributes().has("naked"))
    return; // Its assembly expects every register as the caller left it.

  std::vector<Value> received;
  for (const ArgumentPart &part : ownLayout.arguments)
    received.push_back(receivePart(*this, part));
  castFloatBits(dag, ownLayout, received);
  keepUnnamedArguments(*this);
  if (ownLayout.isResultInMemory ||
      (ownLayout.structPointer && ownLayout.convention->returnsStructPointer)) {
    info.resultAddress = function.createRegister(function.target.registers.wordClass());
    resultAddress = received[*ownLayout.structPointer];
    copyOut(info.resultAddress, resultAddress);
  }

  std::span<Value> rest = std::span(received).subspan(ownLayout.isResultInMemory ? 1 : 0);
  for (const ir::Argument &argument : function.source.arguments) {
    receiveValues(argument, signature.parameters[argument.id], rest);
    exportIfShared(argument);
    // A struct that came on the stack is like a local: any block can find it without a register.
    if (signature.parameters[argument.id].isByValue &&
        !ownLayout.convention->passesStructsByPointer)
      info.setFrameObject(argument, valueOf(&argument)->frameIndex());
  }
}

Value buildReturn(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  const CallLayout &layout = builder.ownLayout;
  Value address;
  if (Register reg = builder.info.resultAddress)
    address = instruction.parent->id == 0 ? builder.resultAddress : dag.copyFromReg(reg);

  std::vector<Value> parts;
  if (!instruction.operands.empty()) {
    const ir::Value *result = instruction.operand(0);
    if (layout.isResultInMemory)
      builder.storeAll(result->type, builder.valuesOf(result), address, {});
    else if (layout.isResultByAddress)
      parts.push_back(storeInTemporary(builder, result));
    else
      builder.passValue(*result, dag.function().source.signature.result, parts);
  }

  if (address && parts.empty() && layout.convention->returnsStructPointer) {
    ArgumentPart place{.type = dag.wordType(),
                       .reg = layout.convention->results.integerRegisters[0]};
    leaveFunction(builder, {&place, 1}, {address});
  } else {
    leaveFunction(builder, layout.results, parts);
  }
  return {};
}

void leaveFunction(DAGBuilder &builder, std::span<const ArgumentPart> places, List<Value> parts,
                   Op exit, const Payload &payload) {
  std::array<Value, 2> chainAndGlue = {builder.finalChain(), Value()};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    Node &copy =
        builder.dag.copyToReg(chainAndGlue[0], places[index].reg, parts[index], chainAndGlue[1]);
    chainAndGlue = {copy.result(0), copy.result(1)};
  }
  builder.setChain(
      builder.dag.node(exit, {Chain}, {chainAndGlue.data(), parts.empty() ? 1U : 2U}, payload));
}

} // namespace dagwood
