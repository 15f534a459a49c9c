/// \file
/// The walk over a block: values, chains, and the copies in and out of registers.
#include "Rows.h"
#include "SpecialCases.h"
#include "VectorValues.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Whether \p value is 0 or 1 by its very nature.
bool isBoolean(Value value) {
  return value.is(Op::SetCC) || (value.is(Op::AssertZext) && value->narrowType() == I1) ||
         (value.result() == 1 && infoOf(value->op()).shape == Shape::Carry);
}

/// The integer whose 64-bit words are \p words, least significant first.
Value buildWideInteger(SelectionDAG &dag, std::span<const std::uint64_t> words, ValueType type) {
  std::vector<Value> pieces(std::bit_ceil(words.size()), dag.constant(I64, 0));
  for (std::size_t index = 0; index < words.size(); ++index)
    pieces[index] = dag.constant(I64, static_cast<std::int64_t>(words[index]));
  return joinParts(dag, pieces, type);
}

} // namespace

DAGBuilder::DAGBuilder(PassContext &context)
    : dag(context.get<SelectionDAG>()), info(context.get<FunctionInfo>()), gate(context.gate) {}

void DAGBuilder::build(const ir::Block &block) {
  dag.reset(info.function(), info.blockFor(block));
  ++blockCount;
  pendingLoads.clear();
  exports.clear();
  if (block.id == 0) {
    bindings.resize(info.function().source.valueCount);
    location = info.function().location;
    buildArguments();
  }

  std::uint32_t order = 0;
  for (const ir::Instruction &instruction : block.instructions()) {
    if (instruction.is(ir::Opcode::Phi))
      continue;
    location = instruction.location;
    ++order;
    if (instruction.isTerminator())
      exportPhiInputs(block, order);
    dag.setOrigin(&instruction, order);
    buildInstruction(instruction);
    if (instruction.has(ir::Flag::MustTail))
      break;
  }
  dag.finishBuilding();
}

void DAGBuilder::buildInstruction(const ir::Instruction &instruction) {
  if (info.frameObjectOf(instruction))
    return;
  if (Value value = rowFor(dag.function(), instruction).build(*this, instruction))
    define(instruction, {value});
  if (!instruction.isInvoke() && !instruction.has(ir::Flag::MustTail))
    exportIfShared(instruction);
}

std::vector<ir::Leaf> DAGBuilder::leavesOf(const ir::Type *type) {
  std::vector<ir::Leaf> found;
  ir::flatten(type, found);
  return found;
}

void DAGBuilder::define(const ir::Local &local, List<Value> values) {
  bindings[local.id] = {blockCount, dag.storage().copy<Value>(values)};
}

// The last user of a value takes its list over. Copying it each time would make a chain of
// `insertvalue` quadratic.
void DAGBuilder::defineChanged(const ir::Instruction &insert, List<Value> member,
                               std::size_t position) {
  const auto *old = insert.operand(0)->as<ir::Local>();
  std::span<const Value> before = valuesOf(insert.operand(0));
  if (old && info.isLastUse(*old, insert))
    bindings[insert.id] = std::exchange(bindings[old->id], {});
  else
    define(insert, before);
  std::ranges::copy(member, bindings[insert.id].values.data() + position);
}

Value DAGBuilder::valueOf(const ir::Value *value) {
  if (value->type->isWholeVector())
    return valuesOf(value)[0];
  if (!value->type->isScalar() || value->type->leafCount != 1)
    fail(location, "{} is not legal on this target and nothing expands it",
         ir::toString(value->type));
  return value->isConstant() ? buildScalarConstant(*value) : valuesOf(value)[0];
}

std::span<const Value> DAGBuilder::valuesOf(const ir::Value *value) {
  const auto *local = value->as<ir::Local>();
  if (!local) {
    scalars.clear();
    appendConstant(*value, scalars);
    return dag.storage().copy<Value>(scalars);
  }
  if (std::optional<FrameIndex> object = info.frameObjectOf(*local))
    define(*local, {dag.frameAddress(*object)});
  else if (bindings[local->id].block != blockCount)
    importValues(*local);
  return bindings[local->id].values;
}

void DAGBuilder::appendConstant(const ir::Value &constant, std::vector<Value> &values) {
  if (constant.type->isScalar() && constant.type->leafCount > 1)
    return appendLongDouble(dag, constant, values);
  if (constant.type->isScalar())
    values.push_back(buildScalarConstant(constant));
  else if (constant.type->isWholeVector())
    values.push_back(buildVectorConstant(*this, constant));
  else if (constant.type->leafCount > 0)
    for (std::uint64_t index = 0; index < constant.type->count; ++index)
      appendConstant(*ir::memberOf(dag.storage(), constant, index), values);
}

// An undefined operand becomes zero. No computation ever sees `undef`, so `freeze` costs nothing.
Value DAGBuilder::buildScalarConstant(const ir::Value &constant) {
  ValueType type = typeOf(constant.type);
  if (const auto *integer = constant.as<ir::ConstantInt>())
    return type.bits() <= 64 ? dag.constant(type, integer->signedValue())
                             : buildWideInteger(dag, integer->words(), type);
  const auto *number = constant.as<ir::ConstantFloat>();
  if (number && constant.type->isSoftFloat())
    return dag.constant(type, static_cast<std::int64_t>(number->bits));
  if (type.isFloat())
    return dag.node(Op::FConstant, {type}, {}, number ? number->bits : 0);
  std::optional<ir::LinkTimeValue> folded =
      constant.isUndef() ? ir::LinkTimeValue() : fold(constant);
  if (folded && !folded->symbol && type.isInteger())
    return dag.constant(type, folded->offset);
  if (folded && folded->symbol)
    return buildSymbolAddress(*this, *folded);
  fail(location, "this constant of type {} is not supported", ir::toString(constant.type));
}

Value DAGBuilder::toBoolean(Value truth) {
  bool isTruncatedBoolean = truth.is(Op::Truncate) && isBoolean(truth.operand(0));
  return dag.zeroResize(isTruncatedBoolean ? truth.operand(0) : truth, dag.booleanType());
}

Value DAGBuilder::fromBoolean(Value condition) {
  if (condition.type().isVector())
    return dag.signResize(condition, maskType(condition.laneCount()));
  return dag.get(Op::Truncate, I1, {condition});
}

// A value that is narrower than its register crosses blocks zero-extended. That is usually free,
// because a load or a comparison made it, and it spares each reader a mask.
void DAGBuilder::exportValues(const ir::Value *value, Register first) {
  std::span<const Value> values = valuesOf(value);
  parts.clear();
  for (Value scalar : values)
    splitIntoParts(dag, scalar.type() == I1 ? toBoolean(scalar) : scalar,
                   registerPartsOf(dag.function(), scalar.type(), location), Op::ZeroExtend, parts);
  bool isUndefined = value->isUndef() && !info.hasFreeze && values.size() == 1 &&
                     values[0].bits() >= parts[0].bits();
  for (unsigned index = 0; index < parts.size(); ++index)
    copyOut(first + index, isUndefined ? dag.undef(parts[index].type()) : parts[index]);
}

void DAGBuilder::importValues(const ir::Local &local) {
  Register next = info.registerOf(local);
  leaves.clear();
  ir::flatten(local.type, leaves);
  scalars.clear();
  for (const ir::Leaf &leaf : leaves) {
    ValueType type = typeOf(leaf.type);
    parts.resize(registerPartsOf(dag.function(), type, location).count);
    for (Value &part : parts)
      part = dag.copyFromReg(std::exchange(next, next + 1));
    if (type.isInteger() && type.bits() < parts[0].bits())
      parts[0] = dag.inReg(Op::AssertZext, parts[0], type);
    scalars.push_back(joinParts(dag, parts, type));
  }
  define(local, scalars);
}

void DAGBuilder::exportIfShared(const ir::Local &local) {
  if (Register first = info.registerOf(local))
    exportValues(&local, first);
}

void DAGBuilder::exportPhiInputs(const ir::Block &block, std::uint32_t order) {
  for (PhiInput *input : info.phiInputsFrom(block)) {
    const auto *local = input->value->as<ir::Local>();
    input->reg = local ? info.registerOf(*local) : Register();
    if (input->reg)
      continue;
    input->reg = info.createRegisters(input->phi->type, input->phi->location);
    dag.setOrigin(input->phi, order);
    exportValues(input->value, input->reg);
  }
}

void DAGBuilder::copyOut(Register reg, Value value) {
  exports.push_back(dag.copyToReg(dag.entry(), reg, value));
}

Value DAGBuilder::chain() {
  // Each pending load is after the root already.
  if (!pendingLoads.empty())
    dag.setRoot(dag.tokenFactor(pendingLoads));
  pendingLoads.clear();
  return dag.root();
}

Value DAGBuilder::finalChain() {
  if (Value last = chain(); last != dag.entry())
    exports.push_back(last);
  return dag.tokenFactor(exports);
}

void DAGBuilder::finishExports() {
  setChain(finalChain());
  exports.clear();
}

Value DAGBuilder::load(Value address, MemoryAccess access) {
  Node &node = dag.load(access.isVolatile ? chain() : dag.root(), address, access);
  if (access.isVolatile)
    setChain(node.result(1));
  else
    pendingLoads.push_back(node.result(1));
  return node;
}

std::vector<Value> DAGBuilder::loadAll(const ir::Type *type, Value address, MemoryAccess access) {
  if (type->containsVector)
    return loadVectors(*this, type, address, access);
  std::vector<Value> values;
  for (auto [scalar, offset] : leavesOf(type))
    values.push_back(load(dag.offsetAddress(address, static_cast<std::int64_t>(offset)),
                          access.part(typeOf(scalar), static_cast<std::int64_t>(offset))));
  return values;
}

void DAGBuilder::storeAll(const ir::Type *type, List<Value> values, Value address,
                          MemoryAccess access) {
  if (type->containsVector)
    return storeVectors(*this, type, values, address, access);
  const Value *value = values.data();
  for (const ir::Leaf &leaf : leavesOf(type)) {
    auto offset = static_cast<std::int64_t>(leaf.offset);
    Value at = dag.offsetAddress(address, offset);
    setChain(dag.store(chain(), *value, at, access.part(value->type(), offset)));
    ++value;
  }
}

const Form GenericDAG{Form::Scope::Block, prints<printDAG>, runs<verifyDAG>};

static void buildDAG(DAGBuilder &builder, const ir::Block &block) { builder.build(block); }

extern const Pass BuildPass{"build", GenericDAG, runs<buildDAG>, {}, builderRules};

} // namespace dagwood
