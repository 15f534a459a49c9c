/// \file
/// Values as parts, and calls as lists of parts.
#include "dagwood/SelectionDAG/Parts.h"

#include "SpecialCases.h"
#include "VectorValues.h"

#include "dagwood/SelectionDAG/Lowering.h"

#include <algorithm>

namespace dagwood {

ValueType valueTypeOf(const ir::Type *type, SourceLocation where) {
  switch (type->kind) {
  case ir::TypeKind::Integer:
  case ir::TypeKind::Pointer:
  case ir::TypeKind::Half:
    return ValueType::integer(type->bits);
  case ir::TypeKind::Float:
    return F32;
  case ir::TypeKind::Double:
    return F64;
  case ir::TypeKind::Vector:
    return vectorTypeOf(type, where);
  default:
    fail(where, "{} is not legal on this target and nothing expands it", ir::toString(type));
  }
}

PartLayout argumentPartsOf(ValueType word, ValueType type) {
  if (!type.isInteger())
    return {type, 1};
  return {word, std::max(std::bit_ceil(type.bits()) / word.bits(), 1U)};
}

PartLayout registerPartsOf(const MachineFunction &function, ValueType type, SourceLocation where) {
  const Lowering &lowering = *function.target.lowering;
  if (type.isVector())
    return vectorPartsOf(function, type, where);
  if (lowering.isLegal(type))
    return {type, 1};
  if (type.isFloat())
    fail(where, "{} is not legal on this target", type.name());
  return type.bits() < lowering.wordType.bits() ? PartLayout{lowering.promotedType(type), 1}
                                                : argumentPartsOf(lowering.wordType, type);
}

void splitIntoParts(SelectionDAG &dag, Value value, PartLayout layout, Op extension,
                    std::vector<Value> &parts) {
  if (value.type().isVector())
    return splitVector(dag, value, layout, parts);
  if (layout.count == 1) {
    parts.push_back(dag.resize(extension, value, layout.type));
    return;
  }
  ValueType half = ValueType::integer(layout.type.bits() * layout.count / 2);
  Value whole = dag.resize(extension, value, ValueType::integer(2 * half.bits()));
  for (Value shifted : {whole, dag.get(Op::Srl, whole, half.bits())})
    splitIntoParts(dag, dag.anyResize(shifted, half), {layout.type, layout.count / 2}, extension,
                   parts);
}

Value joinParts(SelectionDAG &dag, List<Value> parts, ValueType type) {
  if (type.isVector())
    return joinVector(dag, parts, type);
  if (parts.size() == 1)
    return dag.anyResize(parts[0], type);
  std::size_t count = parts.size() / 2;
  ValueType half = ValueType::integer(count * parts[0].bits());
  Value low = joinParts(dag, parts.first(count), half);
  return dag.anyResize(dag.pair(low, joinParts(dag, parts.last(count), half)), type);
}

void splitArgument(SelectionDAG &dag, Value value, Op extension, std::vector<Value> &parts) {
  PartLayout layout = argumentPartsOf(dag.wordType(), value.type());
  splitIntoParts(dag, value, layout, extension, parts);
  if (dag.target().isBigEndian)
    std::reverse(parts.end() - layout.count, parts.end());
}

Value joinArgument(SelectionDAG &dag, std::span<Value> &parts, ValueType type) {
  std::span<Value> own = parts.first(argumentPartsOf(dag.wordType(), type).count);
  parts = parts.subspan(own.size());
  if (dag.target().isBigEndian)
    std::ranges::reverse(own);
  return joinParts(dag, own, type);
}

void describeArgument(const Target &target, ValueType type, std::vector<ArgumentPart> &parts,
                      bool isInReg) {
  PartLayout layout = argumentPartsOf(target.wordType(), type);
  parts.push_back({.type = layout.type,
                   .partCount = layout.count,
                   .isInReg = isInReg,
                   .isPair = layout.count > 1});
  parts.insert(parts.end(), layout.count - 1, {.type = layout.type, .partCount = 0});
}

void describeValue(const MachineFunction &function, const ir::Type *type,
                   std::vector<ArgumentPart> &parts, bool isInReg, SourceLocation where) {
  if (type->isVector() || type->isSoftFloat())
    return describeVector(function, type, parts, where);
  if (type->isScalar() && type->leafCount > 1)
    return describeLongDouble(function.target, type, parts);
  if (type->isScalar())
    describeArgument(function.target, valueTypeOf(type, where), parts, isInReg);
  else if (type->leafCount != 0)
    for (std::uint64_t index = 0; index < type->count; ++index)
      describeValue(function, type->member(index), parts, isInReg, where);
}

void CallLayout::compute(const MachineFunction &function, const ir::Signature &signature,
                         std::span<const ir::Type *const> types, SourceLocation where) {
  const Target &target = function.target;
  bool isVariadic = signature.type->isVariadic;
  bool isFast = signature.convention == ir::CallingConvention::Fast && !isVariadic;
  convention = isFast ? &target.fastConvention : &target.convention;
  arguments.clear();
  results.clear();
  structPointer.reset();

  describeValue(function, signature.type->result(), results, false, where);
  PassingRules forResults =
      (signature.result.isInRegister ? target.fastConvention : *convention).results;
  if (signature.type->result()->isVector() && !convention->laneResults.empty())
    forResults.floatRegisters = convention->laneResults;
  assignLocations(forResults, results);
  redirectLongDoubleResult(target, signature.type->result(), *this);
  isResultInMemory = std::ranges::any_of(results, [](ArgumentPart &part) { return !part.reg; });
  if (isResultInMemory) {
    results.clear();
    structPointer = 0;
    describeArgument(target, target.wordType(), arguments);
  }

  std::uint64_t copiedBytes = 0;
  for (std::size_t index = 0; index < types.size(); ++index) {
    const ir::ParameterAttributes &attributes = signature.parameters[index];
    std::size_t first = arguments.size();
    if (attributes.isStructReturn && !structPointer)
      structPointer = first;
    describeValue(function, types[index], arguments, attributes.isInRegister, where);
    if (attributes.isPlainWords)
      arguments[first].isPair = false;
    if (attributes.isByValue)
      copiedBytes += attributes.pointee->size + attributes.alignment;
    if (attributes.isByValue && !convention->passesStructsByPointer) {
      arguments.back().isStructBytes = true;
      arguments.back().structSize = attributes.pointee->size;
      arguments.back().structAlignment = std::max(attributes.alignment, 1U);
    }
  }
  if (copiedBytes > MaxFrameBytes)
    fail(where, "these arguments are larger than any frame: the limit is {} bytes", MaxFrameBytes);

  // `va_arg` looks only at the stack, so a variadic function gets nothing that `inreg` asks for.
  PassingRules rules = convention->arguments;
  if (isVariadic && rules.onlyInRegArguments)
    rules.integerRegisters = rules.floatRegisters = rules.vectorRegisters = {};
  usage = assignLocations(rules, arguments);
  placeByTarget(function, signature, *this, where);

  bool pops =
      convention->calleePopsStructPointer && structPointer && !arguments[*structPointer].isInReg;
  bytesPopped = pops ? rules.slotBytes : 0;
  // Only the caller knows how many variable arguments there are.
  if (signature.convention == ir::CallingConvention::StandardCall && !isVariadic &&
      convention->calleePopsStructPointer)
    bytesPopped = usage.stackEnd;
}

} // namespace dagwood
