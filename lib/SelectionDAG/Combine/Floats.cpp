/// \file
/// The few rewrites of floats that are exact. Float arithmetic does not associate, so none is
/// moved.
#include "Rules.h"

namespace dagwood {
namespace {

/// (bitcast (bitcast x)) -> x, and (fneg (fneg x)) -> x
Value cancelInvolution(Combiner &, Node &node) {
  Value inner = node.operand(0);
  return inner.is(node.op()) && inner.operand(0).type() == node.type() ? inner.operand(0) : Value();
}

/// A constant with the same bits.
Value foldConstantBitcast(Combiner &combiner, Node &node) {
  Value value = node.operand(0);
  if (!value.isConstant() && !value.is(Op::FConstant))
    return {};
  return combiner.dag.node(value.isConstant() ? Op::FConstant : Op::Constant, {node.type()}, {},
                           value->payload());
}

/// (fadd x, (fneg y)) -> (fsub x, y), and (fsub x, (fneg y)) -> (fadd x, y)
Value foldNegatedOperand(Combiner &combiner, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (node.is(Op::FAdd) && x.is(Op::FNeg))
    std::swap(x, y);
  if (!y.is(Op::FNeg))
    return {};
  return combiner.dag.get(node.is(Op::FAdd) ? Op::FSub : Op::FAdd, x, y.operand(0));
}

/// (store (fconstant bits)) -> (store bits)
///
/// An integer needs no trip through the constant pool.
Value storeConstantAsInteger(Combiner &combiner, Node &store) {
  Value value = store.storedValue();
  if (!value.is(Op::FConstant) || store.isVolatile() || !value.hasOneUse())
    return {};
  Value bits =
      combiner.dag.constant(value.type().asInteger(), static_cast<std::int64_t>(value.constant()));
  return combiner.dag.store(store.chain(), bits, store.address(),
                            store.access().part(bits.type(), 0));
}

constexpr CombineRule Table[] = {
    {{"cancel-involution", "(bitcast (bitcast x)) -> x"},
     {Op::Bitcast, Op::FNeg},
     cancelInvolution},
    {{"bitcast-constant", "(bitcast c) -> the constant with the same bits"},
     {Op::Bitcast},
     foldConstantBitcast},
    {{"negated-float-operand", "(fadd x, (fneg y)) -> (fsub x, y)"},
     {Op::FAdd, Op::FSub},
     foldNegatedOperand},
    {{"store-float-as-integer", "(store (fconstant bits)) -> (store bits)"},
     {Op::Store},
     storeConstantAsInteger,
     Phase::BeforeLegalization},
};

} // namespace

CombineRules floatRules() { return Table; }

} // namespace dagwood
