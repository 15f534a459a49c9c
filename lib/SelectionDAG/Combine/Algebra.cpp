/// \file
/// Constant folding, identities and reassociation.
///
/// They work towards one normal form: a constant is the right operand, and is added last. Every
/// other rule and every pattern can then look for it in just that place.
#include "Rules.h"
#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood {
namespace {

/// Creating a node folds constants. This is for a node whose operands became constants later.
Value foldConstantOperands(Combiner &combiner, Node &node) {
  return node.operand(0).isConstant() ? withOperand(combiner.dag, node, 0, node.operand(0))
                                      : Value();
}

/// (op c, x) -> (op x, c)
Value moveConstantRight(Combiner &combiner, Node &node) {
  if (!node.operand(0).isConstant() || node.operand(1).isConstant())
    return {};
  return combiner.dag.get(node.op(), node.operand(1), node.operand(0));
}

/// (add x, 0) -> x, (mul x, 1) -> x, (and x, -1) -> x, and so on.
Value dropIdentity(Combiner &, Node &node) {
  bool scales = node.is(Op::Mul) || node.is(Op::SDiv) || node.is(Op::UDiv);
  return node.operand(1).isConstant(scales             ? 1
                                    : node.is(Op::And) ? -1
                                                       : 0)
             ? node.operand(0)
             : Value();
}

/// (mul x, 0) -> 0, (and x, 0) -> 0, (or x, -1) -> -1
Value foldAbsorbing(Combiner &, Node &node) {
  return node.operand(1).isConstant(node.is(Op::Or) ? -1 : 0) ? node.operand(1) : Value();
}

/// (sub x, x) -> 0, (xor x, x) -> 0, (and x, x) -> x, and so on.
Value foldSameOperands(Combiner &combiner, Node &node) {
  if (node.operand(0) != node.operand(1))
    return {};
  return node.is(Op::Sub) || node.is(Op::Xor) ? combiner.dag.constant(node.type(), 0)
                                              : node.operand(0);
}

/// (sub x, c) -> (add x, -c)
///
/// Addition commutes and associates, and both targets can put it in an address.
Value foldSubtractConstant(Combiner &combiner, Node &node) {
  if (!node.operand(1).isConstant())
    return {};
  return combiner.dag.get(Op::Add, node.operand(0), negate(combiner.dag, node.operand(1)));
}

/// (op (op x, c1), c2) -> (op x, (op c1, c2))
Value reassociateConstants(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!node.operand(1).isConstant() || !isWithConstant(inner, node.op()))
    return {};
  SelectionDAG &dag = combiner.dag;
  return dag.get(node.op(), inner.operand(0),
                 dag.get(node.op(), inner.operand(1), node.operand(1)));
}

/// (add (add x, c), y) -> (add (add x, y), c)
///
/// On the outside, the constant can meet another, or become the displacement of an address.
Value addConstantLast(Combiner &combiner, Node &node) {
  for (auto [inner, y] : eitherOrder(node))
    if (isWithConstant(inner, Op::Add) && inner.hasOneUse() && !y.isConstant())
      return combiner.dag.get(Op::Add, combiner.dag.get(Op::Add, inner.operand(0), y),
                              inner.operand(1));
  return {};
}

/// (shl (add x, c1), c2) -> (add (shl x, c2), (shl c1, c2)), and the same for mul.
Value distributeOverAdd(Combiner &combiner, Node &node) {
  Value sum = node.operand(0), factor = node.operand(1);
  if (!factor.isConstant() || !isWithConstant(sum, Op::Add) || !sum.hasOneUse())
    return {};
  SelectionDAG &dag = combiner.dag;
  Value offset = dag.get(node.op(), sum.operand(1), factor);
  // A constant that outgrows an instruction's immediate would cost more than it saves.
  if (!fitsSigned(offset.signedConstant(), 16))
    return {};
  return dag.get(Op::Add, dag.get(node.op(), sum.operand(0), factor), offset);
}

/// (add (sub c1, x), c2) -> (sub (c1 + c2), x)
Value foldAddIntoSubtract(Combiner &combiner, Node &node) {
  Value inner = node.operand(0);
  if (!node.operand(1).isConstant() || !inner.is(Op::Sub) || !inner.operand(0).isConstant())
    return {};
  SelectionDAG &dag = combiner.dag;
  return dag.get(Op::Sub, dag.get(Op::Add, inner.operand(0), node.operand(1)), inner.operand(1));
}

/// (add x, (sub 0, y)) -> (sub x, y), and (sub x, (sub 0, y)) -> (add x, y)
Value foldNegatedOperand(Combiner &combiner, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (node.is(Op::Add) && isNegation(x))
    std::swap(x, y);
  if (!isNegation(y))
    return {};
  return combiner.dag.get(node.is(Op::Add) ? Op::Sub : Op::Add, x, y.operand(1));
}

/// (sub (add x, y), y) -> x, (add (sub x, y), y) -> x, (xor (xor x, y), y) -> x
Value cancelInverse(Combiner &, Node &node) {
  Op inverse = node.is(Op::Add) ? Op::Sub : node.is(Op::Sub) ? Op::Add : Op::Xor;
  for (auto [inner, y] : eitherOrder(node)) {
    if (inner.is(inverse) && inner.operand(1) == y)
      return inner.operand(0);
    if (inner.is(inverse) && inverse != Op::Sub && inner.operand(0) == y)
      return inner.operand(1);
    if (node.is(Op::Sub))
      break;
  }
  return {};
}

/// (xor (and x, y), y) -> (and (not x), y)
///
/// Both give the bits of y that x lacks. The second reads y once, and tests of one x against many
/// masks share the `not`.
Value foldMissingBits(Combiner &combiner, Node &node) {
  for (auto [inner, mask] : eitherOrder(node)) {
    if (!inner.is(Op::And) || !inner.hasOneUse() || mask.isConstant())
      continue;
    for (auto [x, y] : eitherOrder(inner.node()))
      if (y == mask)
        return combiner.dag.get(Op::And, combiner.dag.get(Op::Xor, x, lowBits(node.bits())), y);
  }
  return {};
}

/// (add symbol, c) -> symbol+c
Value foldSymbolOffset(Combiner &combiner, Node &node) {
  Value base = node.operand(0);
  if (!base.is(Op::GlobalAddress) || !node.operand(1).isConstant())
    return {};
  auto offset = static_cast<std::int64_t>(base->offset() + node.operand(1).constant());
  Value sum = globalAddress(combiner.dag, base->symbol(), offset);
  return sum.is(Op::GlobalAddress) ? sum : Value();
}

/// (mul x, 2^n) -> (shl x, n), and (mul x, -2^n) -> (sub 0, (shl x, n))
Value multiplyByShifting(Combiner &combiner, Node &node) {
  Value factor = node.operand(1);
  if (!factor.isConstant())
    return {};
  std::uint64_t negated = (0 - factor.constant()) & lowBits(node.bits());
  bool isPower = std::has_single_bit(factor.constant());
  if (!isPower && !std::has_single_bit(negated))
    return {};
  Value shifted = combiner.dag.get(Op::Shl, node.operand(0), std::countr_zero(negated));
  return isPower ? shifted : negate(combiner.dag, shifted);
}

constexpr Rule FoldConstants{"fold-constants", "an operation on constants is a constant"};

constexpr CombineRule Table[] = {
    {FoldConstants,
     {Op::Add, Op::Sub, Op::Mul, Op::SDiv, Op::UDiv, Op::SRem, Op::URem, Op::And, Op::Or, Op::Xor,
      Op::Shl, Op::Srl, Op::Sra, Op::SetCC, Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     foldConstantOperands},
    {FoldConstants,
     {Op::Truncate, Op::ZeroExtend, Op::SignExtend, Op::AnyExtend, Op::SignExtendInReg, Op::Ctpop,
      Op::Ctlz, Op::Cttz, Op::Bswap, Op::Abs},
     foldConstantOperands},
    {{"constant-to-right", "(op c, x) -> (op x, c)"},
     {Op::Add, Op::Mul, Op::And, Op::Or, Op::Xor, Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     moveConstantRight},
    {{"identity", "(add x, 0) -> x"},
     {Op::Add, Op::Sub, Op::Mul, Op::SDiv, Op::UDiv, Op::And, Op::Or, Op::Xor, Op::Shl, Op::Srl,
      Op::Sra},
     dropIdentity},
    {{"absorbing-constant", "(and x, 0) -> 0"}, {Op::Mul, Op::And, Op::Or}, foldAbsorbing},
    {{"same-operands", "(sub x, x) -> 0"},
     {Op::Sub, Op::And, Op::Or, Op::Xor, Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     foldSameOperands},
    {{"sub-constant", "(sub x, c) -> (add x, -c)", 23693}, {Op::Sub}, foldSubtractConstant},
    {{"reassociate", "(op (op x, c1), c2) -> (op x, (op c1, c2))"},
     {Op::Add, Op::Mul, Op::And, Op::Or, Op::Xor, Op::SMin, Op::SMax, Op::UMin, Op::UMax},
     reassociateConstants},
    {{"add-constant-last", "(add (add x, c), y) -> (add (add x, y), c)"},
     {Op::Add},
     addConstantLast},
    {{"distribute", "(shl (add x, c1), c2) -> (add (shl x, c2), c1 << c2)"},
     {Op::Shl, Op::Mul},
     distributeOverAdd},
    {{"add-into-sub", "(add (sub c1, x), c2) -> (sub c1 + c2, x)"}, {Op::Add}, foldAddIntoSubtract},
    {{"negated-operand", "(add x, (sub 0, y)) -> (sub x, y)"},
     {Op::Add, Op::Sub},
     foldNegatedOperand},
    {{"cancel", "(sub (add x, y), y) -> x"}, {Op::Add, Op::Sub, Op::Xor}, cancelInverse},
    {{"missing-bits", "(xor (and x, y), y) -> (and (not x), y)"}, {Op::Xor}, foldMissingBits},
    {{"symbol-offset", "(add @symbol, c) -> @symbol+c"}, {Op::Add}, foldSymbolOffset},
    {{"mul-to-shift", "(mul x, 2^n) -> (shl x, n)"}, {Op::Mul}, multiplyByShifting},
};

} // namespace

CombineRules algebraRules() { return Table; }

} // namespace dagwood
