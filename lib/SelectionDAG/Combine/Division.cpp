/// \file
/// Division by a constant, as shifts or as a multiplication by its reciprocal.
///
/// The method is Granlund and Montgomery's. With m a little over 2^k / d, the product m * x / 2^k
/// is a little over x / d. If m * d exceeds 2^k by little enough, it rounds down to the same
/// integer.
#include "Rules.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// The divisor of \p node if it is one constant, of a width that these rules know, and otherwise 0.
std::int64_t signedDivisor(const Node &node) {
  Value divisor = node.operand(1);
  if (divisor.isConstant())
    return divisor.signedConstant();
  bool isKnown = std::has_single_bit(divisor.laneBits()) && divisor.laneBits() >= 8;
  return isKnown ? splatOf(divisor).value_or(0) : 0;
}

std::uint64_t constantDivisor(const Node &node) {
  return static_cast<std::uint64_t>(signedDivisor(node)) & lowBits(node.type().laneBits());
}

std::uint64_t divisorMagnitude(const Node &node) {
  auto bits = static_cast<std::uint64_t>(signedDivisor(node));
  return signedDivisor(node) < 0 ? 0 - bits : bits;
}

struct Reciprocal {
  std::uint64_t multiplier; ///< The low 64 bits of 2^k / d, rounded up.
  std::uint64_t error;      ///< How far multiplier * d exceeds 2^k.
};

/// Long division, a bit at a time. \p divisor is not a power of two, and is below 2^63.
Reciprocal reciprocalOf(std::uint64_t divisor, unsigned k) {
  std::uint64_t quotient = 0, remainder = 1;
  for (unsigned step = 0; step < k; ++step) {
    remainder *= 2;
    quotient = 2 * quotient + (remainder >= divisor ? 1 : 0);
    remainder -= remainder >= divisor ? divisor : 0;
  }
  return {quotient + 1, divisor - remainder};
}

Value highProduct(SelectionDAG &dag, Op multiply, Value x, std::uint64_t multiplier) {
  Value factor = dag.constant(x.type(), static_cast<std::int64_t>(multiplier));
  if (x.type().isVector())
    return dag.get(multiply == Op::UMulLoHi ? Op::UMulHi : Op::SMulHi, x, factor);
  return dag.node(multiply, {x.type(), x.type()}, {x, factor}).result(1);
}

/// (udiv x, 2^n) -> (srl x, n), and (urem x, 2^n) -> (and x, 2^n - 1)
Value divideUnsignedByPower(Combiner &combiner, Node &node) {
  std::uint64_t divisor = constantDivisor(node);
  if (!std::has_single_bit(divisor))
    return {};
  if (node.is(Op::URem))
    return combiner.dag.get(Op::And, node.operand(0), static_cast<std::int64_t>(divisor - 1));
  return combiner.dag.get(Op::Srl, node.operand(0), std::countr_zero(divisor));
}

/// (sdiv x, 2^n) -> (sra (add x, bias), n)
///
/// A shift rounds down and a division rounds towards zero, so a negative x first gains 2^n - 1.
Value divideSignedByPower(Combiner &combiner, Node &node) {
  if (constantDivisor(node) == 0 || !std::has_single_bit(divisorMagnitude(node)))
    return {};
  SelectionDAG &dag = combiner.dag;
  Value quotient = node.operand(0);
  if (unsigned shift = std::countr_zero(constantDivisor(node)); shift > 0) {
    Value sign = dag.get(Op::Sra, quotient, quotient.laneBits() - 1);
    Value bias = dag.get(Op::Srl, sign, sign.laneBits() - shift);
    quotient = dag.get(Op::Sra, dag.get(Op::Add, quotient, bias), shift);
  }
  return signedDivisor(node) < 0 ? negate(dag, quotient) : quotient;
}

/// Narrow dividends are divided as Int, but the lanes of a vector as they are.
ValueType workingType(const Node &node) {
  if (node.hasVectors())
    return node.type();
  return node.bits() <= Int.bits() ? Int : I64;
}

Value unsignedQuotient(SelectionDAG &dag, Value x, std::uint64_t divisor) {
  unsigned bits = x.laneBits(), shift = std::bit_width(divisor) - 1;
  if (divisor > signBit(bits)) {
    Value fits = dag.compare(Condition::UGE, x, static_cast<std::int64_t>(divisor));
    return x.type().isVector() ? negate(dag, fits) : dag.zeroResize(fits, x.type());
  }

  Reciprocal reciprocal = reciprocalOf(divisor, bits + shift);
  // The smaller x is, the more error it can bear.
  unsigned tolerance = shift;
  tolerance += x.type().isInteger() && signBitIsZero(dag, x) ? 1 : 0;
  bool isAccurate = reciprocal.error <= std::uint64_t{1} << tolerance;
  if (unsigned twos = std::countr_zero(divisor); !isAccurate && twos > 0) {
    // Taking the factors of two out of x as well makes it small enough for any error.
    x = dag.get(Op::Srl, x, twos);
    shift -= twos;
    isAccurate = true;
  }
  if (isAccurate)
    return dag.get(Op::Srl, highProduct(dag, Op::UMulLoHi, x, reciprocal.multiplier), shift);

  // One more bit of precision makes the multiplier too wide. Its top bit stands for adding x, which
  // is done in halves so that the sum cannot overflow.
  Value high =
      highProduct(dag, Op::UMulLoHi, x, reciprocalOf(divisor, bits + shift + 1).multiplier);
  Value mean = dag.get(Op::Add, dag.get(Op::Srl, dag.get(Op::Sub, x, high), 1), high);
  return dag.get(Op::Srl, mean, shift);
}

/// (udiv x, d) -> (srl (high half of x * m), s)
Value divideUnsignedByConstant(Combiner &combiner, Node &node) {
  std::uint64_t divisor = constantDivisor(node);
  if (divisor == 0 || std::has_single_bit(divisor))
    return {};
  Value x = combiner.dag.zeroResize(node.operand(0), workingType(node));
  return combiner.dag.anyResize(unsignedQuotient(combiner.dag, x, divisor), node.type());
}

/// (sdiv x, d) -> (add (sra (high half of x * m), s), sign of x)
Value divideSignedByConstant(Combiner &combiner, Node &node) {
  if (constantDivisor(node) == 0 || std::has_single_bit(divisorMagnitude(node)))
    return {};
  SelectionDAG &dag = combiner.dag;
  std::uint64_t divisor = divisorMagnitude(node);
  Value x = dag.signResize(node.operand(0), workingType(node));
  unsigned bits = x.laneBits(), shift = std::bit_width(divisor) - 2;

  Reciprocal reciprocal = reciprocalOf(divisor, bits + shift);
  bool isAccurate = reciprocal.error <= std::uint64_t{2} << shift;
  if (!isAccurate)
    reciprocal = reciprocalOf(divisor, bits + ++shift);
  Value high = highProduct(dag, Op::SMulLoHi, x, reciprocal.multiplier);
  // The more precise multiplier reads as negative, which takes x off the high half.
  if (!isAccurate)
    high = dag.get(Op::Add, high, x);
  Value roundedDown = dag.get(Op::Sra, high, shift);
  Value quotient = dag.get(Op::Add, roundedDown, dag.get(Op::Srl, x, bits - 1));
  return dag.anyResize(signedDivisor(node) < 0 ? negate(dag, quotient) : quotient, node.type());
}

/// (rem x, d) -> (sub x, (mul (div x, d), d)), so that the rules above apply.
Value remainderByConstant(Combiner &combiner, Node &node) {
  if (constantDivisor(node) == 0)
    return {};
  SelectionDAG &dag = combiner.dag;
  Value x = node.operand(0), divisor = node.operand(1);
  Value quotient = dag.get(node.is(Op::SRem) ? Op::SDiv : Op::UDiv, x, divisor);
  return dag.get(Op::Sub, x, dag.get(Op::Mul, quotient, divisor));
}

constexpr CombineRule Table[] = {
    {{"udiv-to-shift", "(udiv x, 2^n) -> (srl x, n)"}, {Op::UDiv, Op::URem}, divideUnsignedByPower},
    {{"sdiv-to-shift", "(sdiv x, 2^n) -> (sra (add x, bias), n)"}, {Op::SDiv}, divideSignedByPower},
    {{"udiv-to-mul", "(udiv x, d) -> (srl (high half of x * m), s)"},
     {Op::UDiv},
     divideUnsignedByConstant},
    {{"sdiv-to-mul", "(sdiv x, d) -> (add (sra (high half of x * m), s), sign of x)"},
     {Op::SDiv},
     divideSignedByConstant},
    {{"rem-by-constant", "(rem x, d) -> (sub x, (mul (div x, d), d))"},
     {Op::SRem, Op::URem},
     remainderByConstant},
};

} // namespace

CombineRules divisionRules() { return Table; }

} // namespace dagwood
