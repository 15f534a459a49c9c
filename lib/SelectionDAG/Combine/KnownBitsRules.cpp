/// \file
/// Rules that hold because of what is known about some bits, or because nobody reads them.
#include "Rules.h"
#include "dagwood/SelectionDAG/KnownBits.h"

namespace dagwood {
namespace {

/// (and x, mask) -> x, if every bit that the mask would clear is 0 already.
Value dropRedundantMask(Combiner &combiner, Node &node) {
  Value x = node.operand(0), mask = node.operand(1);
  if (!mask.isConstant() ||
      !maskedValueIsZero(combiner.dag, x, ~mask.constant() & lowBits(x.bits())))
    return {};
  return x;
}

/// A value whose every bit is known is a constant.
Value foldKnownValue(Combiner &combiner, Node &node) {
  if (!node.operand(1).isConstant() || node.bits() > 64)
    return {};
  KnownBits known = computeKnownBits(combiner.dag, node);
  if ((known.zeros | known.ones) != lowBits(node.bits()))
    return {};
  return combiner.dag.constant(node.type(), static_cast<std::int64_t>(known.ones));
}

/// (sext_inreg x, narrow) -> x, if the sign fills those bits already.
///
/// One extension straight after another is `nested-sext-inreg`'s.
Value dropRedundantSignExtend(Combiner &combiner, Node &node) {
  Value x = node.operand(0);
  if (x.is(Op::SignExtendInReg) ||
      countSignBits(combiner.dag, x) <= node.bits() - node.narrowType().bits())
    return {};
  return x;
}

/// (ext (truncate x)) -> x, if the truncation drops just what the extension puts back.
Value dropRoundTrip(Combiner &combiner, Node &node) {
  Value narrow = node.operand(0);
  if (!narrow.is(Op::Truncate))
    return {};
  Value x = narrow.operand(0);
  bool isRestored =
      node.is(Op::SignExtend)
          ? countSignBits(combiner.dag, x) > x.bits() - narrow.bits()
          : maskedValueIsZero(combiner.dag, x, lowBits(x.bits()) & ~lowBits(narrow.bits()));
  return isRestored ? combiner.dag.resize(node.op(), x, node.type()) : Value();
}

/// (sext_inreg x, narrow) -> (and x, mask), if the sign that it would copy is 0.
Value foldSignExtendToMask(Combiner &combiner, Node &node) {
  Value x = node.operand(0);
  if (x.bits() > 64 || !maskedValueIsZero(combiner.dag, x, signBit(node.narrowType().bits())))
    return {};
  return combiner.dag.zeroExtendInReg(x, node.narrowType());
}

/// (sra x, n) -> (srl x, n), (sext x) -> (zext x) and (uint_to_fp x) -> (sint_to_fp x), if x is not
/// negative. In each pair the second is cheaper, or tells later rules more.
template <Op Cheaper>
Value dropSign(Combiner &combiner, Node &node) {
  if (!signBitIsZero(combiner.dag, node.operand(0)))
    return {};
  if (node.operandCount() == 1)
    return combiner.dag.get(Cheaper, node.type(), {node.operand(0)});
  return combiner.dag.get(Cheaper, node.operand(0), node.operand(1));
}

/// (sdiv x, y) -> (udiv x, y), if neither is negative. By a power of two, that is then one shift.
template <Op Unsigned>
Value divideUnsigned(Combiner &combiner, Node &node) {
  return signBitIsZero(combiner.dag, node.operand(1)) ? dropSign<Unsigned>(combiner, node)
                                                      : Value();
}

/// The bits of its value operand that \p node reads, or all ones if it may read any.
std::uint64_t demandedBy(const Node &node) {
  if (node.is(Op::Store))
    return lowBits(node.memoryType().bits());
  if (node.is(Op::Truncate))
    return lowBits(node.bits());
  if (node.is(Op::SignExtendInReg))
    return lowBits(node.narrowType().bits());
  Value other = node.operand(1);
  if (!other.isConstant() || (!node.is(Op::And) && other.constant() >= node.bits()))
    return lowBits(64);
  if (node.is(Op::And))
    return other.constant();
  return node.is(Op::Shl) ? lowBits(node.bits() - other.constant()) : ~lowBits(other.constant());
}

/// Whether \p value has the same \p demanded bits as its own first operand.
bool passesThrough(Value value, std::uint64_t demanded) {
  if (value.is(Op::SignExtendInReg))
    return demanded <= lowBits(value->narrowType().bits());
  if (isWithConstant(value, Op::And))
    return (demanded & ~value.operand(1).constant()) == 0;
  return (isWithConstant(value, Op::Or) || isWithConstant(value, Op::Xor)) &&
         (demanded & value.operand(1).constant()) == 0;
}

/// (store<i8> (and x, 255)) -> (store<i8> x), and so on: a user looks past a node that changes only
/// bits that the user ignores.
Value skipUndemanded(Combiner &combiner, Node &node) {
  unsigned index = node.is(Op::Store) ? 1 : 0;
  Value value = node.operand(index);
  if (value.bits() > 64 || !passesThrough(value, demandedBy(node) & lowBits(value.bits())))
    return {};
  return withOperand(combiner.dag, node, index, value.operand(0));
}

/// (mul (sext x), (sext y)) -> (build_pair (smul_lohi x, y))
///
/// Expanding it would take three multiplications. Zero-extended operands need no such rule, because
/// two of the three are then by a constant zero.
Value formSignedProduct(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  ValueType word = dag.wordType();
  if (node.bits() != 2 * word.bits() || countSignBits(dag, node.operand(0)) <= word.bits() ||
      countSignBits(dag, node.operand(1)) <= word.bits())
    return {};
  Value x = dag.anyResize(node.operand(0), word);
  Node &product = dag.node(Op::SMulLoHi, {word, word}, {x, dag.anyResize(node.operand(1), word)});
  return dag.pair(product.result(0), product.result(1));
}

constexpr CombineRule Table[] = {
    {{"redundant-mask", "(and x, mask) -> x, if the other bits are 0"},
     {Op::And},
     dropRedundantMask},
    {{"known-value", "a value whose every bit is known is a constant"},
     {Op::And, Op::Srl},
     foldKnownValue},
    {{"sext-inreg-to-zext", "(sext_inreg x) -> (and x, mask), if the sign is 0", 23688},
     {Op::SignExtendInReg},
     foldSignExtendToMask},
    {{"redundant-sext-inreg", "(sext_inreg x) -> x, if x is extended already"},
     {Op::SignExtendInReg},
     dropRedundantSignExtend},
    {{"redundant-extension", "(ext (truncate x)) -> x, if x is extended already"},
     {Op::ZeroExtend, Op::SignExtend},
     dropRoundTrip},
    {{"sra-to-srl", "(sra x, n) -> (srl x, n), if x is not negative"},
     {Op::Sra},
     dropSign<Op::Srl>},
    {{"sext-to-zext", "(sext x) -> (zext x), if x is not negative"},
     {Op::SignExtend},
     dropSign<Op::ZeroExtend>},
    {{"uint-to-sint-conversion", "(uint_to_fp x) -> (sint_to_fp x), if x is not negative"},
     {Op::UIntToFp},
     dropSign<Op::SIntToFp>,
     Phase::BeforeLegalization},
    {{"sdiv-to-udiv", "(sdiv x, y) -> (udiv x, y), if neither is negative", 23659},
     {Op::SDiv},
     divideUnsigned<Op::UDiv>},
    {{"srem-to-urem", "(srem x, y) -> (urem x, y), if neither is negative", 23688},
     {Op::SRem},
     divideUnsigned<Op::URem>},
    {{"undemanded-bits", "(store<i8> (and x, 255)) -> (store<i8> x)"},
     {Op::Store, Op::Truncate, Op::SignExtendInReg, Op::And, Op::Shl, Op::Srl},
     skipUndemanded},
    {{"form-smul-lohi", "(mul (sext x), (sext y)) -> (build_pair (smul_lohi x, y))"},
     {Op::Mul},
     formSignedProduct,
     Phase::BeforeLegalization},
};

} // namespace

CombineRules knownBitsRules() { return Table; }

} // namespace dagwood
