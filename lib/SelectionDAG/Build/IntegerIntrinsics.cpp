/// \file
/// Intrinsics on integers: bit tricks, and arithmetic that reports overflow or saturates.
#include "Rows.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {
namespace {

/// A result that wrapped around, and the boolean that says whether it did.
struct Checked {
  Value value;
  Value overflows;
};
using CheckedOperation = Checked (*)(SelectionDAG &, Value, Value);

template <Op WithCarry>
Checked checkedUnsigned(SelectionDAG &dag, Value x, Value y) {
  Node &node = dag.node(WithCarry, {x.type(), dag.booleanType()}, {x, y});
  return {node.result(0), node.result(1)};
}

/// A sum overflows if its sign differs from that of both operands. A difference overflows if the
/// operands' signs differ and it does not have the first one's.
template <Op Operation>
Checked checkedSigned(SelectionDAG &dag, Value x, Value y) {
  Value result = dag.get(Operation, x, y);
  Value other = dag.get(Op::Xor, y, Operation == Op::Add ? result : x);
  Value both = dag.get(Op::And, dag.get(Op::Xor, x, result), other);
  return {result, dag.compare(Condition::SLT, both, 0)};
}

/// A product overflows if it is not what the product at twice the width is.
template <Op Extend>
Checked checkedProduct(SelectionDAG &dag, Value x, Value y) {
  ValueType wide = ValueType::integer(2 * x.bits());
  Value wideX = dag.resize(Extend, x, wide);
  Value whole = dag.get(Op::Mul, wideX, dag.resize(Extend, y, wide));
  Value product = dag.anyResize(whole, x.type());
  return {product, dag.compare(Condition::NE, whole, dag.resize(Extend, product, wide))};
}

template <CheckedOperation Operation>
Value buildWithOverflow(DAGBuilder &builder, const ir::Instruction &call) {
  Value x = input(builder, call, 0);
  Checked result = Operation(builder.dag, x, input(builder, call, 1));
  builder.define(call, {result.value, builder.fromBoolean(result.overflows)});
  return {};
}

template <Op WithCarry, int Limit>
Value buildSaturatingUnsigned(DAGBuilder &builder, const ir::Instruction &call) {
  Value x = input(builder, call, 0);
  Checked result = checkedUnsigned<WithCarry>(builder.dag, x, input(builder, call, 1));
  return builder.dag.select(result.overflows, builder.dag.constant(x.type(), Limit), result.value);
}

/// It can only overflow in the direction of the first operand's sign.
template <Op Operation>
Value buildSaturatingSigned(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value x = input(builder, call, 0);
  Checked result = checkedSigned<Operation>(dag, x, input(builder, call, 1));
  Value sign = dag.get(Op::Sra, x, x.bits() - 1);
  Value limit = dag.get(Op::Xor, sign, dag.lowMask(x.type(), x.bits() - 1));
  return dag.select(result.overflows, limit, result.value);
}

/// The wide \p value modulo \p divisor, which is below 2^16: long division, 16 bits at a time.
Value remainderOf(SelectionDAG &dag, Value value, unsigned divisor) {
  Value remainder = dag.constant(Int, 0);
  std::vector<Value> words;
  splitIntoParts(dag, value, argumentPartsOf(Int, value.type()), Op::ZeroExtend, words);
  for (unsigned digit = (value.bits() + 15) / 16; digit-- > 0;) {
    Value word = words[digit / 2];
    Value next = digit % 2 != 0 ? dag.get(Op::Srl, word, 16) : dag.zeroExtendInReg(word, I16);
    remainder = dag.get(Op::URem, dag.get(Op::Or, next, dag.get(Op::Shl, remainder, 16)), divisor);
  }
  return remainder;
}

template <Op Funnel>
Value buildFunnelShift(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value high = input(builder, call, 0), low = input(builder, call, 1);
  Value amount = input(builder, call, 2);
  // Cutting the amount to an Int keeps it the same modulo a power of two, and nothing else.
  if (!std::has_single_bit(high.bits()) && high.bits() > Int.bits())
    amount = remainderOf(dag, amount, high.bits());
  return dag.get(Funnel, high.type(), {high, low, dag.zeroResize(amount, Int)});
}

/// Reverses the bytes, and then swaps nibbles, pairs and single bits within each.
Value buildBitReverse(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value original = input(builder, call, 0);
  ValueType wide = ValueType::integer(std::max(std::bit_ceil(original.bits()), Int.bits()));
  Value bits = dag.get(Op::Bswap, dag.anyResize(original, wide));
  for (auto [distance, pattern] : {std::pair{4, 0x0F}, {2, 0x33}, {1, 0x55}}) {
    Value part = dag.constant(wide == Int ? Int : dag.wordType(), repeatedByte(pattern));
    Value mask = joinParts(dag, std::vector(wide.bits() / part.bits(), part), wide);
    Value down = dag.get(Op::And, dag.get(Op::Srl, bits, distance), mask);
    bits = dag.get(Op::Or, down, dag.get(Op::Shl, dag.get(Op::And, bits, mask), distance));
  }
  return dag.anyResize(dag.get(Op::Srl, bits, wide.bits() - original.bits()), original.type());
}

/// -1, 0 or 1, as the first operand is less than, equal to or greater than the second.
template <Condition Less>
Value buildThreeWayCompare(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value x = input(builder, call, 0), y = input(builder, call, 1);
  Value greater = dag.zeroResize(dag.compare(Less, y, x), builder.typeOf(call.type));
  return dag.get(Op::Sub, greater, dag.zeroResize(dag.compare(Less, x, y), greater.type()));
}

constexpr BuildRow Rows[] = {
    {"ctpop", buildAs<Op::Ctpop, 1>},
    {"ctlz", buildAs<Op::Ctlz, 1>},
    {"cttz", buildAs<Op::Cttz, 1>},
    {"bswap", buildAs<Op::Bswap, 1>},
    {"abs", buildAs<Op::Abs, 1>},
    {"smin", buildAs<Op::SMin, 2>},
    {"smax", buildAs<Op::SMax, 2>},
    {"umin", buildAs<Op::UMin, 2>},
    {"umax", buildAs<Op::UMax, 2>},
    {"fshl", buildFunnelShift<Op::Fshl>},
    {"fshr", buildFunnelShift<Op::Fshr>},
    {"bitreverse", buildBitReverse},
    {"scmp", buildThreeWayCompare<Condition::SLT>},
    {"ucmp", buildThreeWayCompare<Condition::ULT>},
    {"uadd.with.overflow", buildWithOverflow<checkedUnsigned<Op::UAddO>>},
    {"usub.with.overflow", buildWithOverflow<checkedUnsigned<Op::USubO>>},
    {"sadd.with.overflow", buildWithOverflow<checkedSigned<Op::Add>>},
    {"ssub.with.overflow", buildWithOverflow<checkedSigned<Op::Sub>>},
    {"umul.with.overflow", buildWithOverflow<checkedProduct<Op::ZeroExtend>>},
    {"smul.with.overflow", buildWithOverflow<checkedProduct<Op::SignExtend>>},
    {"uadd.sat", buildSaturatingUnsigned<Op::UAddO, -1>},
    {"usub.sat", buildSaturatingUnsigned<Op::USubO, 0>},
    {"sadd.sat", buildSaturatingSigned<Op::Add>},
    {"ssub.sat", buildSaturatingSigned<Op::Sub>},
};

} // namespace

BuildRows integerIntrinsicRows() { return Rows; }

} // namespace dagwood
