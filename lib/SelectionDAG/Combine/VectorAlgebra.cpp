/// \file
/// The identities of arithmetic, for vectors. As for scalars, a constant is the right operand.
#include "Rules.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// For a node whose operands became constants after it was made.
Value foldConstantOperands(Combiner &combiner, Node &node) {
  return node.operand(0).is(Op::VConstant) ? withOperand(combiner.dag, node, 0, node.operand(0))
                                           : Value();
}

Value moveConstantRight(Combiner &combiner, Node &node) {
  if (!node.operand(0).is(Op::VConstant) || node.operand(1).is(Op::VConstant))
    return {};
  return combiner.dag.get(node.op(), node.operand(1), node.operand(0));
}

/// (add x, 0) -> x, (and x, -1) -> x, (and x, 0) -> 0, and so on.
Value foldSpecialConstant(Combiner &, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (y.isConstant(0) || splatOf(y) == (node.is(Op::Mul) ? 1 : node.is(Op::And) ? -1 : 0))
    return x;
  bool absorbs = node.is(Op::And) || node.is(Op::Mul) || node.is(Op::Or);
  return absorbs && splatOf(y) == (node.is(Op::Or) ? -1 : 0) ? y : Value();
}

/// (op (op x, c1), c2) -> (op x, (op c1, c2))
Value reassociateConstants(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!node.operand(1).is(Op::VConstant) || !inner.is(node.op()) ||
      !inner.operand(1).is(Op::VConstant))
    return {};
  SelectionDAG &dag = combiner.dag;
  return dag.get(node.op(), inner.operand(0),
                 dag.get(node.op(), inner.operand(1), node.operand(1)));
}

/// (mul x, 2^n) -> (shl x, n)
///
/// A factor that is one more, or one less, adds or subtracts x as well.
Value multiplyByShifting(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  std::int64_t factor = splatOf(node.operand(1)).value_or(0);
  if (factor < 2)
    return {};
  for (std::int64_t rest : {0, 1, -1}) {
    auto power = static_cast<std::uint64_t>(factor) - rest;
    if (!std::has_single_bit(power))
      continue;
    Value shifted = dag.get(Op::Shl, node.operand(0), std::countr_zero(power));
    return rest == 0 ? shifted : dag.get(rest == 1 ? Op::Add : Op::Sub, shifted, node.operand(0));
  }
  return {};
}

/// The scalar that is in every lane of \p vector, if that is plain to see.
Value commonLane(SelectionDAG &dag, Value vector) {
  if (vector.is(Op::ZeroExtend))
    return commonLane(dag, vector.operand(0));
  if (splatOf(vector))
    return extractLane(dag, vector, 0);
  if (!vector.is(Op::Shuffle) ||
      !std::ranges::all_of(vector->lanes(), [](std::int64_t pick) { return pick <= 0; }))
    return {};
  return extractLane(dag, vector.operand(0), 0);
}

/// (shl_each x, (splat n)) -> (shl x, n)
Value shiftAllAlike(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  Value amount = commonLane(dag, node.operand(1));
  return amount ? dag.get(plainShift(node.op()), node.operand(0), dag.zeroResize(amount, Int))
                : Value();
}

/// (shl (shl x, a), b) -> (shl x, a + b)
Value mergeShifts(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!isWithConstant(node, node.op()) || !isWithConstant(inner, node.op()))
    return {};
  std::uint64_t total = inner.operand(1).constant() + node.operand(1).constant();
  return total < inner.laneBits()
             ? combiner.dag.get(node.op(), inner.operand(0), static_cast<std::int64_t>(total))
             : Value();
}

constexpr CombineRule Table[] = {
    {{"vector-fold-constants", "an operation on constant vectors is a constant"},
     {Op::Add, Op::Sub, Op::Mul, Op::And, Op::Or, Op::Xor, Op::Shl, Op::Srl, Op::Sra, Op::Truncate,
      Op::ZeroExtend, Op::SignExtend},
     foldConstantOperands},
    {{"vector-constant-to-right", "(op c, x) -> (op x, c)"},
     {Op::Add, Op::Mul, Op::And, Op::Or, Op::Xor},
     moveConstantRight},
    {{"vector-identity", "(add x, 0) -> x, and (and x, 0) -> 0"},
     {Op::Add, Op::Sub, Op::Mul, Op::And, Op::Or, Op::Xor, Op::Shl, Op::Srl, Op::Sra},
     foldSpecialConstant},
    {{"vector-reassociate", "(op (op x, c1), c2) -> (op x, (op c1, c2))"},
     {Op::Add, Op::And, Op::Or, Op::Xor},
     reassociateConstants},
    {{"vector-mul-to-shift", "(mul x, 2^n) -> (shl x, n)"}, {Op::Mul}, multiplyByShifting},
    {{"uniform-shift", "(shl_each x, (splat n)) -> (shl x, n)"},
     {Op::ShlEach, Op::SrlEach, Op::SraEach},
     shiftAllAlike},
    {{"vector-merge-shifts", "(shl (shl x, a), b) -> (shl x, a + b)"},
     {Op::Shl, Op::Srl, Op::Sra},
     mergeShifts},
};

} // namespace

CombineRules vectorAlgebraRules() { return Table; }

} // namespace dagwood
