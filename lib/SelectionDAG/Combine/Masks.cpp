/// \file
/// Keeping a mask as wide as the comparison that made it.
///
/// The builder resizes each mask to a standard width, and each user resizes it again. A lane of all
/// ones or all zeros loses nothing either way, so the two can cancel.
#include "Rules.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

bool isResize(Value value) { return value.is(Op::SignExtend) || value.is(Op::Truncate); }

/// Whether each lane of \p value is all ones or all zeros by its very nature.
bool isMask(Value value, unsigned depth = 0) {
  constexpr unsigned MaxDepth = 4;
  if (value.is(Op::And) || value.is(Op::Or) || value.is(Op::Xor))
    return depth < MaxDepth && isMask(value.operand(0), depth + 1) &&
           isMask(value.operand(1), depth + 1);
  return value.is(Op::SetCC) || splatOf(value) == -1;
}

bool isResizedMask(Value value) { return isResize(value) && isMask(value.operand(0)); }

/// (sext (truncate mask)) -> mask
Value mergeResizes(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  return isResizedMask(inner) ? combiner.dag.signResize(inner.operand(0), node.type()) : Value();
}

/// (and (truncate m), (truncate n)) -> (truncate (and m, n))
Value resizeAfterLogic(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  Value x = node.operand(0), y = node.operand(1);
  if (!isResizedMask(x))
    return {};
  ValueType type = x.operand(0).type();
  Value other = splatOf(y) == -1   ? dag.constant(type, -1)
                : isResizedMask(y) ? y.operand(0)
                                   : Value();
  if (!other || other.type() != type)
    return {};
  return dag.signResize(dag.get(node.op(), x.operand(0), other), node.type());
}

/// (vselect m, x, 0) -> (and m, x), and (vselect m, -1, y) -> (or m, y)
Value foldSelectToLogic(Combiner &combiner, Node &node) {
  Value mask = node.operand(0);
  if (node.type() != mask.type())
    return {};
  if (splatOf(node.operand(2)) == 0)
    return combiner.dag.get(Op::And, mask, node.operand(1));
  return splatOf(node.operand(1)) == -1 ? combiner.dag.get(Op::Or, mask, node.operand(2)) : Value();
}

/// (add x, (and mask, 1)) -> (sub x, mask), which is how a loop counts its matches.
Value countBySubtracting(Combiner &combiner, Node &node) {
  for (auto [x, bit] : eitherOrder(node))
    if (bit.is(Op::And) && splatOf(bit.operand(1)) == 1 &&
        (isMask(bit.operand(0)) || isResizedMask(bit.operand(0))))
      return combiner.dag.get(Op::Sub, x, bit.operand(0));
  return {};
}

/// (sign_bits (setcc<slt> x, 0)) -> (sign_bits x), and (sign_bits (sext x)) -> (sign_bits x)
Value readSignsAtSource(Combiner &combiner, Node &node) {
  Value vector = node.operand(0);
  bool asksSign = vector.is(Op::SetCC) && vector->condition() == Condition::SLT &&
                  splatOf(vector.operand(1)) == 0;
  return asksSign || vector.is(Op::SignExtend)
             ? withOperand(combiner.dag, node, 0, vector.operand(0))
             : Value();
}

constexpr CombineRule Table[] = {
    {{"merge-mask-resizes", "(sext (truncate mask)) -> mask"},
     {Op::SignExtend, Op::Truncate},
     mergeResizes},
    {{"resize-after-logic", "(and (truncate m), (truncate n)) -> (truncate (and m, n))"},
     {Op::And, Op::Or, Op::Xor},
     resizeAfterLogic},
    {{"vselect-to-logic", "(vselect m, x, 0) -> (and m, x)"}, {Op::VSelect}, foldSelectToLogic},
    {{"count-by-subtracting", "(add x, (and mask, 1)) -> (sub x, mask)"},
     {Op::Add},
     countBySubtracting},
    {{"signs-at-source", "(sign_bits (setcc<slt> x, 0)) -> (sign_bits x)"},
     {Op::SignBits},
     readSignsAtSource},
};

} // namespace

CombineRules maskRules() { return Table; }

} // namespace dagwood
