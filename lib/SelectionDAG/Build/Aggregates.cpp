/// \file
/// Structs and arrays as values. They are just lists of scalars, so these make no nodes.
#include "Rows.h"

namespace dagwood {
namespace {

std::size_t firstLeafOf(const ir::Instruction &instruction) {
  return ir::firstLeafAt(instruction.operand(0)->type, instruction.indices());
}

Value buildExtract(DAGBuilder &builder, const ir::Instruction &extract) {
  std::span<const Value> whole = builder.valuesOf(extract.operand(0));
  builder.define(extract, whole.subspan(firstLeafOf(extract), extract.type->leafCount));
  return {};
}

Value buildInsert(DAGBuilder &builder, const ir::Instruction &insert) {
  builder.defineChanged(insert, builder.valuesOf(insert.operand(1)), firstLeafOf(insert));
  return {};
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::ExtractValue, buildExtract},
    {ir::Opcode::InsertValue, buildInsert},
};

} // namespace

BuildRows aggregateRows() { return Rows; }

} // namespace dagwood
