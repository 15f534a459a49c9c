/// \file
/// Extensions and truncations that meet. Promotion makes a great many of them.
#include "Rules.h"

namespace dagwood {
namespace {

bool isExtension(Value value) {
  return value.is(Op::ZeroExtend) || value.is(Op::SignExtend) || value.is(Op::AnyExtend);
}

/// (ext (ext x)) -> (ext x)
///
/// The inner kind wins if the outer one agrees with it, does not care, or copies a sign that is 0.
Value mergeExtensions(Combiner &combiner, Node &outer) {
  Value inner = outer.operand(0);
  if (!isExtension(inner))
    return {};
  bool agrees = inner.is(outer.op()) || outer.is(Op::AnyExtend) ||
                (outer.is(Op::SignExtend) && inner.is(Op::ZeroExtend));
  return agrees ? combiner.dag.get(inner->op(), outer.type(), {inner.operand(0)}) : Value();
}

/// (truncate (ext x)) -> x, or a shorter truncation or extension of x.
Value foldTruncatedResize(Combiner &combiner, Node &outer) {
  Value inner = outer.operand(0);
  if (!isExtension(inner) && !inner.is(Op::Truncate))
    return {};
  return combiner.dag.resize(inner->op(), inner.operand(0), outer.type());
}

/// (truncate (build_pair low, high)) -> (truncate low)
Value foldTruncatedPair(Combiner &combiner, Node &node) {
  Value pair = node.operand(0);
  if (!pair.is(Op::BuildPair) || node.bits() > pair.operand(0).bits())
    return {};
  return combiner.dag.anyResize(pair.operand(0), node.type());
}

/// (zext (truncate x)) -> (and x, mask), and (any_extend (truncate x)) -> x
Value foldExtendedTruncate(Combiner &combiner, Node &outer) {
  Value inner = outer.operand(0);
  if (!inner.is(Op::Truncate))
    return {};
  Value original = inner.operand(0);
  if (outer.is(Op::AnyExtend))
    return combiner.dag.anyResize(original, outer.type());
  if (original.type() != outer.type() || outer.bits() > 64)
    return {};
  return combiner.dag.zeroExtendInReg(original, inner.type());
}

/// (sext_inreg (sext_inreg x, narrow), wide) -> (sext_inreg x, narrow)
///
/// The inner node has already copied the sign into every bit that the outer one would set.
Value foldNestedSignExtend(Combiner &, Node &outer) {
  Value inner = outer.operand(0);
  if (!inner.is(Op::SignExtendInReg) || inner->narrowType().bits() > outer.narrowType().bits())
    return {};
  return inner;
}

/// (and (any_extend x), mask of x) -> (zext x)
Value foldMaskedExtension(Combiner &combiner, Node &node) {
  Value wide = node.operand(0), mask = node.operand(1);
  if (!isExtension(wide) || !mask.isConstant() ||
      mask.constant() != lowBits(wide.operand(0).bits()))
    return {};
  return combiner.dag.zeroResize(wide.operand(0), node.type());
}

/// (sext (truncate boolean to i1)) -> (sub 0, boolean)
Value foldSignExtendedBoolean(Combiner &combiner, Node &node) {
  auto [boolean, isInverted] =
      node.operand(0).type() == I1 ? findBoolean(node.operand(0)) : Truth();
  if (!boolean)
    return {};
  Value bit = combiner.dag.zeroResize(boolean, node.type());
  return isInverted ? combiner.dag.get(Op::Add, bit, -1) : negate(combiner.dag, bit);
}

constexpr CombineRule Table[] = {
    {{"sext-boolean", "(sext boolean) -> (sub 0, boolean)"},
     {Op::SignExtend},
     foldSignExtendedBoolean},
    {{"merge-extensions", "(zext (zext x)) -> (zext x)"},
     {Op::ZeroExtend, Op::SignExtend, Op::AnyExtend},
     mergeExtensions},
    {{"truncate-extension", "(truncate (ext x)) -> x"}, {Op::Truncate}, foldTruncatedResize},
    {{"truncate-pair", "(truncate (build_pair low, high)) -> low"},
     {Op::Truncate},
     foldTruncatedPair},
    {{"extend-truncation", "(zext (truncate x)) -> (and x, mask)"},
     {Op::ZeroExtend, Op::AnyExtend},
     foldExtendedTruncate},
    {{"nested-sext-inreg", "(sext_inreg (sext_inreg x)) -> (sext_inreg x)", 23722},
     {Op::SignExtendInReg},
     foldNestedSignExtend},
    {{"mask-extension", "(and (any_extend x), mask of x) -> (zext x)"},
     {Op::And},
     foldMaskedExtension},
};

} // namespace

CombineRules extensionRules() { return Table; }

} // namespace dagwood
