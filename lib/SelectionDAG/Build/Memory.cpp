/// \file
/// Loads, stores and address arithmetic.
#include "Rows.h"

namespace dagwood {
namespace {

MemoryAccess accessOf(const ir::Instruction &instruction, ValueType type = {}) {
  return {type, instruction.alignment, instruction.has(ir::Flag::Volatile)};
}

Value buildLoad(DAGBuilder &builder, const ir::Instruction &load) {
  Value address = builder.valueOf(load.address());
  if (load.type->isScalar())
    return builder.load(address, accessOf(load, builder.typeOf(load.type)));
  builder.define(load, builder.loadAll(load.type, address, accessOf(load)));
  return {};
}

Value buildStore(DAGBuilder &builder, const ir::Instruction &store) {
  const ir::Value *stored = store.operand(0);
  Value address = builder.valueOf(store.address());
  if (stored->type->isScalar()) {
    Value value = builder.valueOf(stored);
    builder.setChain(
        builder.dag.store(builder.chain(), value, address, accessOf(store, value.type())));
  } else {
    builder.storeAll(stored->type, builder.valuesOf(stored), address, accessOf(store));
  }
  return {};
}

Value scale(SelectionDAG &dag, Value index, std::uint64_t size) {
  if (size == 1)
    return index;
  return std::has_single_bit(size) ? dag.get(Op::Shl, index, std::countr_zero(size))
                                   : dag.get(Op::Mul, index, static_cast<std::int64_t>(size));
}

/// The constant indices are summed and added last, where an addressing mode can take them.
Value buildElementAddress(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  Value address = input(builder, instruction, 0);
  std::uint64_t offset = 0;
  const ir::Type *type = nullptr;
  for (const ir::Value *index : instruction.operands.subspan(1)) {
    const auto *constant = index->as<ir::ConstantInt>();
    if (type && type->isStruct()) {
      offset += type->offsetOf(constant->bits);
      type = type->member(constant->bits);
      continue;
    }
    type = type ? type->element : instruction.sourceType;
    if (constant)
      offset += static_cast<std::uint64_t>(constant->signedValue()) * type->size;
    else
      address =
          dag.get(Op::Add, address,
                  scale(dag, dag.signResize(builder.valueOf(index), address.type()), type->size));
  }
  return dag.offsetAddress(address, signExtend(offset, address.bits()));
}

bool isPlain(const ir::Instruction &access) { return !access.isAtomic(); }

constexpr BuildRow Rows[] = {
    {ir::Opcode::Load, buildLoad, isPlain},
    {ir::Opcode::Store, buildStore, isPlain},
    {ir::Opcode::GetElementPtr, buildElementAddress},
};

} // namespace

BuildRows memoryRows() { return Rows; }

} // namespace dagwood
