/// \file
/// Comparing vectors.
///
/// SSE2 asks only two things of integers, equal and signed greater, and neither of 64-bit lanes. Of
/// floats it asks eight. Steps say every other condition in those, where the solver can check them
/// and the combiner can cancel an inversion.
#include "VectorPatterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

/// The conditions of `cmpps`, in the order of its immediate.
constexpr Condition FloatConditions[] = {Condition::FOEQ, Condition::FOLT, Condition::FOLE,
                                         Condition::FUNO, Condition::FUNE, Condition::FUGE,
                                         Condition::FUGT, Condition::FORD};
constexpr Packed Equal[] = {
    {"pcmpeqb", Commutative}, {"pcmpeqw", Commutative}, {"pcmpeqd", Commutative}};
constexpr Packed Greater[] = {{"pcmpgtb"}, {"pcmpgtw"}, {"pcmpgtd"}};

bool isNative(Condition condition) {
  return condition == Condition::EQ || condition == Condition::SGT ||
         std::ranges::count(FloatConditions, condition) != 0;
}

Value compareUnsigned(SelectionDAG &dag, Condition condition, Value x, Value y) {
  if (condition == Condition::UGE && dag.lowering().isLegal(Op::USubSat, x.type()))
    return dag.compare(Condition::EQ, dag.get(Op::USubSat, y, x), 0);
  if (condition == Condition::UGE)
    return dag.get(Op::Xor, dag.compare(Condition::UGT, y, x), -1);
  // Flipping the signs turns the one order into the other.
  auto sign = static_cast<std::int64_t>(signBit(x.laneBits()));
  Value left = dag.get(Op::Xor, x, sign);
  return dag.compare(Condition::SGT, left, dag.get(Op::Xor, y, sign));
}

Value useNativeCondition(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Condition condition = node.condition();
  Value x = node.operand(0), y = node.operand(1);
  if (isNative(condition))
    return {};
  if (isNative(swapped(condition)) || condition == Condition::ULT || condition == Condition::ULE)
    return dag.compare(swapped(condition), y, x);
  if (condition == Condition::UGT || condition == Condition::UGE)
    return compareUnsigned(dag, condition, x, y);
  if (condition != Condition::FUEQ)
    return dag.get(Op::Xor, dag.compare(inverse(condition), x, y), -1);
  Value isEqual = dag.compare(Condition::FOEQ, x, y);
  return dag.get(Op::Or, isEqual, dag.compare(Condition::FUNO, x, y));
}

/// The high halves decide unless they are equal, and then the low ones do, as unsigned numbers.
Value compareByHalves(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.operand(0).type().laneType() != I64)
    return {};
  auto pick = [&](Value mask, Picks picks) {
    return bitcast(dag, shuffle(dag, mask, mask, std::move(picks)), node.type());
  };
  bool isEquality = node.condition() == Condition::EQ;
  auto halvesOf = [&](Value quads) {
    return bitcast(dag, isEquality ? quads : dag.get(Op::Xor, quads, std::int64_t{1} << 31),
                   fullVector(I32));
  };
  if (!isEquality && splatOf(node.operand(0)) == 0)
    return pick(dag.get(Op::Sra, bitcast(dag, node.operand(1), fullVector(I32)), 31), {1, 1, 3, 3});
  Value x = halvesOf(node.operand(0)), y = halvesOf(node.operand(1));
  Value equal = dag.compare(Condition::EQ, x, y);
  if (isEquality)
    return dag.get(Op::And, pick(equal, {1, 0, 3, 2}), bitcast(dag, equal, node.type()));
  Value greater = dag.compare(Condition::SGT, x, y), highEqual = pick(equal, {1, 1, 3, 3});
  Value byLow = dag.get(Op::And, highEqual, pick(greater, {0, 0, 2, 2}));
  return dag.get(Op::Or, byLow, pick(greater, {1, 1, 3, 3}));
}

/// (vselect (setcc<olt> x, y), x, y) -> minps, which gives y for a NaN, just as this does.
Value formFloatExtreme(Legalizer &legalizer, Node &node) {
  Value test = node.operand(0), x = node.operand(1), y = node.operand(2);
  if (!test.is(Op::SetCC) || test->condition() != Condition::FOLT)
    return {};
  bool isMinimum = test.operand(0) == x && test.operand(1) == y, isSingle = x.laneBits() == 32;
  if (!isMinimum && (test.operand(0) != y || test.operand(1) != x))
    return {};
  const Packed &rows = isMinimum ? isSingle ? MINPS : MINPD : isSingle ? MAXPS : MAXPD;
  return bitcast(legalizer.dag, legalizer.dag.machine(rows.rr, {x, y}), node.type());
}

constexpr LegalizeStep Steps[] = {
    {required("x86-native-condition", "swap, invert or bias a comparison until SSE2 has it"),
     {Op::SetCC},
     useNativeCondition},
    {required("x86-compare-quads", "compare 64-bit lanes by their halves"),
     {Op::SetCC},
     compareByHalves},
    {{"x86-vector-minmax", "(vselect (setcc<olt> x, y), x, y) -> minps"},
     {Op::VSelect},
     formFloatExtreme},
};

Value selectComparison(Selector &selector, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (isFloat(node.condition())) {
    auto code = std::ranges::find(FloatConditions, node.condition()) - FloatConditions;
    return selector.emit((x.laneBits() == 32 ? CMPPS : CMPPD).rr, {x, y, immediate(code)});
  }
  const Packed *bySize = node.condition() == Condition::EQ ? Equal : Greater;
  return selector.emit(bySize[std::countr_zero(x.laneBits() / 8)].rr, {x, y});
}

constexpr Pattern Patterns[] = {
    {required("x86-vector-compare", "(setcc) -> pcmpeq, pcmpgt or cmpps"),
     {Op::SetCC},
     selectComparison},
};

} // namespace

std::span<const LegalizeStep> vectorComparisonSteps() { return Steps; }

std::span<const Pattern> vectorComparisonPatterns() { return Patterns; }

} // namespace dagwood::x86
