/// \file
/// Arithmetic, conversions, comparisons and selects.
#include "Rows.h"

namespace dagwood {
namespace {

using ir::Opcode;

template <Op Shift>
Value buildShift(DAGBuilder &builder, const ir::Instruction &instruction) {
  Value value = input(builder, instruction, 0);
  return builder.dag.get(Shift, value, builder.dag.zeroResize(input(builder, instruction, 1), Int));
}

/// Truncation and zero extension, pointers included.
Value buildResize(DAGBuilder &builder, const ir::Instruction &instruction) {
  Value value = input(builder, instruction, 0);
  return builder.dag.zeroResize(value.type() == I1 ? builder.toBoolean(value) : value,
                                builder.typeOf(instruction.type));
}

Value buildCompare(DAGBuilder &builder, const ir::Instruction &instruction) {
  using enum Condition;
  constexpr Condition Conditions[] = {EQ, NE, UGT, UGE, ULT, ULE, SGT, SGE, SLT, SLE};
  Condition condition = Conditions[static_cast<unsigned>(instruction.predicate) -
                                   static_cast<unsigned>(ir::Predicate::Eq)];
  Value left = input(builder, instruction, 0);
  return builder.fromBoolean(builder.dag.compare(condition, left, input(builder, instruction, 1)));
}

Value buildSelect(DAGBuilder &builder, const ir::Instruction &instruction) {
  Value condition = builder.toBoolean(input(builder, instruction, 0));
  std::span<const Value> ifTrue = builder.valuesOf(instruction.operand(1));
  std::span<const Value> ifFalse = builder.valuesOf(instruction.operand(2));
  std::span chosen = builder.dag.storage().makeArray<Value>(ifTrue.size());
  for (std::size_t index = 0; index < chosen.size(); ++index)
    chosen[index] = builder.dag.select(condition, ifTrue[index], ifFalse[index]);
  builder.define(instruction, chosen);
  return {};
}

/// Setting bits that are known to be clear is adding them, which an address can do for nothing.
bool addsOffset(const ir::Instruction &instruction) {
  return instruction.has(ir::Flag::Disjoint) && instruction.type->isInteger() &&
         instruction.operand(1)->is<ir::ConstantInt>() &&
         fitsSigned(instruction.operand(1)->cast<ir::ConstantInt>().signedValue(), 16);
}

/// A sum of several words would need carries.
Value buildOffset(DAGBuilder &builder, const ir::Instruction &instruction) {
  ValueType type = builder.typeOf(instruction.type);
  return type == Int || type == builder.dag.wordType() ? buildAs<Op::Add, 2>(builder, instruction)
                                                       : buildAs<Op::Or, 2>(builder, instruction);
}

bool keepsType(const ir::Instruction &instruction) {
  return instruction.type == instruction.operand(0)->type;
}

constexpr BuildRow Rows[] = {
    {Opcode::Add, buildAs<Op::Add, 2>},
    {Opcode::Sub, buildAs<Op::Sub, 2>},
    {Opcode::Mul, buildAs<Op::Mul, 2>},
    {Opcode::SDiv, buildAs<Op::SDiv, 2>},
    {Opcode::UDiv, buildAs<Op::UDiv, 2>},
    {Opcode::SRem, buildAs<Op::SRem, 2>},
    {Opcode::URem, buildAs<Op::URem, 2>},
    {Opcode::And, buildAs<Op::And, 2>},
    {Opcode::Or, buildAs<Op::Or, 2>},
    {Opcode::Or, buildOffset, addsOffset},
    {Opcode::Xor, buildAs<Op::Xor, 2>},
    {Opcode::Shl, buildShift<Op::Shl>},
    {Opcode::LShr, buildShift<Op::Srl>},
    {Opcode::AShr, buildShift<Op::Sra>},
    {Opcode::Trunc, buildResize},
    {Opcode::ZExt, buildResize},
    {Opcode::PtrToInt, buildResize},
    {Opcode::IntToPtr, buildResize},
    {Opcode::SExt, buildAs<Op::SignExtend, 1>},
    {Opcode::BitCast, buildIdentity, keepsType},
    {Opcode::Freeze, buildIdentity},
    {Opcode::ICmp, buildCompare},
    {Opcode::Select, buildSelect},
};

} // namespace

BuildRows integerRows() { return Rows; }

} // namespace dagwood
