/// \file
/// `long double` as data.
///
/// No register class holds one, so it counts as the pieces that it has in memory: words and a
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
  for (auto [type, offset] : DAGBuilder::leavesOf(constant.type)) {
    std::uint64_t bits =
        !number ? 0 : (offset < 8 ? number->bits : number->extraBits) >> offset % 8 * 8;
    pieces.push_back(type->isInteger()
                         ? dag.constant(valueTypeOf(type, {}), static_cast<std::int64_t>(bits))
                         : dag.node(Op::FConstant, {F64}, {}, bits));
  }
}

void describeLongDouble(const Target &target, const ir::Type *type,
                        std::vector<ArgumentPart> &parts) {
  std::size_t first = parts.size();
  for (const ir::Leaf &piece : DAGBuilder::leavesOf(type))
    parts.push_back({.type = argumentPartsOf(target.wordType(), valueTypeOf(piece.type, {})).type,
                     .partCount = 0});
  parts[first].partCount = type->leafCount;
  parts[first].isOnStack = parts[first].isPair =
      type->kind == ir::TypeKind::X86Fp80 && target.wordBits == 64;
}

void redirectLongDoubleResult(const Target &target, const ir::Type *type, CallLayout &layout) {
  const BuilderHooks &hooks = hooksIn(*target.lowering);
  bool isComplex = type->isStruct() && type->count == 2 && type->member(0) == type->member(1);
  Register reg = isComplex ? hooks.complexLongDoubleResult : hooks.longDoubleResult;
  layout.isResultByAddress =
      reg && (isComplex ? type->member(0) : type)->kind == ir::TypeKind::X86Fp80;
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
