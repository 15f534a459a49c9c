/// \file
/// The small matchers that the families of combines share.
#pragma once

#include "dagwood/SelectionDAG/Combiner.h"

namespace dagwood {

using CombineRules = std::span<const CombineRule>;

/// Whether \p value is `(op x, constant)`.
inline bool isWithConstant(Value value, Op op) {
  return value.is(op) && value.operand(1).isConstant();
}

/// Whether \p value is a shift of the kind \p op, by a constant that is less than its width.
inline bool isShiftByConstant(Value value, Op op) {
  return isWithConstant(value, op) && value.operand(1).constant() < value.bits();
}

/// The amount of such a shift.
inline unsigned amountOf(Value shift) { return shift.operand(1).constant(); }

/// Whether \p value is `(sub 0, x)`.
inline bool isNegation(Value value) { return value.is(Op::Sub) && value.operand(0).isConstant(0); }

inline Value negate(SelectionDAG &dag, Value value) {
  return dag.get(Op::Sub, dag.constant(value.type(), 0), value);
}

/// Whether \p value is the result of a load that a rule may change.
inline bool isPlainLoad(Value value) { return value.is(Op::Load) && !value->isVolatile(); }

/// Whether \p value is the carry or the borrow of some node.
inline bool isCarry(Value value) {
  return value.result() == 1 && infoOf(value->op()).shape == Shape::Carry;
}

/// The two operands of a commutative node, in both orders.
inline std::array<std::pair<Value, Value>, 2> eitherOrder(const Node &node) {
  return {{{node.operand(0), node.operand(1)}, {node.operand(1), node.operand(0)}}};
}

/// A node like \p node, with operand \p index changed to \p operand.
Value withOperand(SelectionDAG &dag, Node &node, unsigned index, Value operand);

/// A boolean, or its opposite.
struct Truth {
  Value boolean; ///< Nothing, if none was found.
  bool isInverted = false;
};

/// The boolean that \p value merely repeats, through extensions, masks, inversions and further
/// tests. It may be \p value itself.
Truth findBoolean(Value value);

} // namespace dagwood
