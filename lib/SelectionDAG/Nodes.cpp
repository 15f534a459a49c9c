/// \file
/// The shorthands for making each kind of node. They choose its payload.
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Vectors.h"

#include <algorithm>

namespace dagwood {
namespace {

/// \p operands without the last one, if that is glue that was not given.
List<Value> withOptionalGlue(List<Value> operands) {
  return {operands.data(), operands.size() - (operands.back() ? 0 : 1)};
}

} // namespace

Value SelectionDAG::get(Op op, ValueType type, List<Value> operands, const Payload &payload) {
  if (!operands.empty() && operands[0].isConstant())
    if (std::optional<std::uint64_t> bits = foldConstants(op, type, operands, payload))
      return constant(type, static_cast<std::int64_t>(*bits));
  if (type.isVector())
    if (Value folded = foldVectorConstants(*this, op, type, operands))
      return folded;
  return node(op, {type}, operands, payload);
}

Value SelectionDAG::constant(ValueType type, std::int64_t number) {
  if (type.isVector())
    return splatConstant(*this, type, number);
  if (type.bits() > 64)
    return node(Op::SignExtend, {type}, {constant(I64, number)});
  return node(Op::Constant, {type}, {}, static_cast<std::uint64_t>(number) & lowBits(type.bits()));
}

Value SelectionDAG::lowMask(ValueType type, unsigned count) {
  if (type.bits() <= 64 || count < 64)
    return constant(type, static_cast<std::int64_t>(lowBits(count)));
  return get(Op::Srl, constant(type, -1), type.bits() - count);
}

Value SelectionDAG::frameAddress(FrameIndex index) {
  return node(Op::FrameIndex, {word}, {}, index);
}

Value SelectionDAG::stackTemporary(ValueType type) {
  std::uint32_t size = std::bit_ceil(type.bytes());
  return frameAddress(function().frame.add({.size = size, .alignment = std::min(size, 8U)}));
}

Value SelectionDAG::resize(Op extension, Value value, ValueType type) {
  if (value.type() == type)
    return value;
  return get(type.bits() < value.bits() ? Op::Truncate : extension, type, {value});
}

Value SelectionDAG::zeroExtendInReg(Value value, ValueType narrow) {
  if (narrow == value.type())
    return value;
  return get(Op::And, value, lowMask(value.type(), narrow.bits()));
}

Value SelectionDAG::inReg(Op op, Value value, ValueType narrow) {
  return narrow == value.type() ? value : get(op, value.type(), {value}, narrow);
}

Value SelectionDAG::compare(Condition condition, Value left, Value right) {
  return get(Op::SetCC, left.type().isVector() ? left.type().asInteger() : boolean, {left, right},
             condition);
}

Node &SelectionDAG::load(Value chain, Value address, MemoryAccess access, ValueType type,
                         Extension extension) {
  return node(Op::Load, {type, Chain}, {chain, address},
              MemoryOperation{access, access.type == type ? Extension::None : extension});
}

Value SelectionDAG::store(Value chain, Value value, Value address, MemoryAccess access) {
  return node(Op::Store, {Chain}, {chain, value, address}, MemoryOperation{access});
}

Value SelectionDAG::tokenFactor(List<Value> chains) {
  if (chains.size() <= 1)
    return chains.empty() ? entry() : chains[0];
  if (chains.size() <= MaxFanIn)
    return node(Op::TokenFactor, {Chain}, chains);
  std::vector<Value> factors;
  for (std::size_t first = 0; first < chains.size(); first += MaxFanIn)
    factors.push_back(
        tokenFactor({&chains[first], std::min<std::size_t>(MaxFanIn, chains.size() - first)}));
  return tokenFactor(factors);
}

Node &SelectionDAG::copyToReg(Value chain, Register reg, Value value, Value glue) {
  if (reg.isVirtual())
    return node(Op::CopyToReg, {Chain}, {chain, value}, reg);
  return node(Op::CopyToReg, {Chain, Glue}, withOptionalGlue({chain, value, glue}), reg);
}

Value SelectionDAG::copyFromReg(Register reg) {
  return node(Op::CopyFromReg, {function().classOf(reg).type}, {}, reg);
}

Node &SelectionDAG::copyFromReg(Value chain, Register reg, ValueType type, Value glue) {
  return node(Op::CopyFromReg, {type, Chain, Glue}, withOptionalGlue({chain, glue}), reg);
}

Value SelectionDAG::branch(Value chain, MachineBlock &destination) {
  return node(Op::Br, {Chain}, {chain}, Destinations{&destination});
}

Value SelectionDAG::branch(Value chain, Value condition, MachineBlock &ifTrue,
                           MachineBlock &ifFalse) {
  return node(Op::BrCond, {Chain}, {chain, condition}, Destinations{&ifTrue, &ifFalse});
}

Node &SelectionDAG::machine(const InstructionInfo &row, List<Input> inputs,
                            const Ordering &ordering) {
  values.clear();
  valueTypes.clear();
  for (unsigned index = 0; index < row.defCount; ++index)
    valueTypes.push_back(row.operands[index].registerClass->type);
  if (ordering.chain) {
    values.push_back(ordering.chain);
    valueTypes.push_back(Chain);
  }
  MachineOperand *operands = arena.allocate<MachineOperand>(inputs.size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    new (operands + index) MachineOperand(inputs[index].operand);
    if (inputs[index].value)
      values.push_back(inputs[index].value);
  }
  if (ordering.glue)
    values.push_back(ordering.glue);
  if (ordering.givesGlue)
    valueTypes.push_back(Glue);
  const auto &detail = arena.make<MachineDetail>(&row, std::span(operands, inputs.size()),
                                                 ordering.isVolatile, ordering.isInvariant);
  return allocate(Op::Machine, valueTypes, values, &detail);
}

} // namespace dagwood
