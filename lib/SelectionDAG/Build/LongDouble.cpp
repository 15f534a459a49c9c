/// \file
/// `long double` as data.
///
/// No register class holds one, so it counts as the pieces that it has in memory: two words and a
/// half word on X86, and two doubles on PowerPC. Phis, selects, structs and arguments then treat it
/// like any other list of scalars.
#include "Rows.h"

#include "SpecialCases.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

MemoryAccess accessOf(const ir::Instruction &access) {
  return {.alignment = access.alignment, .isVolatile = access.has(ir::Flag::Volatile)};
}

Value buildLoad(DAGBuilder &builder, const ir::Instruction &load) {
  builder.define(load, builder.loadAll(load.type, builder.valueOf(load.address()), accessOf(load)));
  return {};
}

Value buildStore(DAGBuilder &builder, const ir::Instruction &store) {
  const ir::Value *stored = store.operand(0);
  builder.storeAll(stored->type, builder.valuesOf(stored), builder.valueOf(store.address()),
                   accessOf(store));
  return {};
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::Load, buildLoad, ir::involvesLongDouble},
    {ir::Opcode::Store, buildStore, ir::involvesLongDouble},
};

} // namespace

BuildRows longDoubleRows() { return Rows; }

void appendLongDouble(SelectionDAG &dag, const ir::Value &constant, std::vector<Value> &pieces) {
  const auto *number = constant.as<ir::ConstantFloat>();
  if (!number && !constant.isUndef())
    fail(dag.function().location, "this kind of long double constant is not supported");
  auto bits = static_cast<std::int64_t>(number ? number->bits : 0);
  auto extraBits = static_cast<std::int64_t>(number ? number->extraBits : 0);
  if (constant.type->kind == ir::TypeKind::X86Fp80)
    pieces.insert(pieces.end(), {dag.constant(I32, bits), dag.constant(I32, bits >> 32),
                                 dag.constant(I16, extraBits)});
  else
    for (std::int64_t half : {bits, extraBits})
      pieces.push_back(dag.node(Op::FConstant, {F64}, {}, static_cast<std::uint64_t>(half)));
}

void describeLongDouble(const Target &target, const ir::Type *type,
                        std::vector<ArgumentPart> &parts) {
  std::size_t first = parts.size();
  for (const ir::Leaf &piece : DAGBuilder::leavesOf(type))
    parts.push_back({.type = argumentPartsOf(target.wordType(), valueTypeOf(piece.type, {})).type,
                     .partCount = 0});
  parts[first].partCount = type->leafCount;
}

void redirectLongDoubleResult(const Target &target, const ir::Type *type, CallLayout &layout) {
  Register reg = hooksIn(*target.lowering).longDoubleResult;
  layout.isResultByAddress = reg && type->kind == ir::TypeKind::X86Fp80;
  if (layout.isResultByAddress)
    layout.results = {{.type = target.wordType(), .reg = reg}};
}

Value storeInTemporary(DAGBuilder &builder, const ir::Value *value) {
  const ir::Type *type = value->type;
  Value address =
      allocateFixed(builder.dag, static_cast<std::uint32_t>(type->size), type->alignment);
  builder.storeAll(type, builder.valuesOf(value), address, {.alignment = type->alignment});
  return address;
}

} // namespace dagwood
