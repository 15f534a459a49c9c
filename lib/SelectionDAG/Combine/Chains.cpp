/// \file
/// Keeping chains as short as what they order, so that rules about memory find their neighbours.
#include "Rules.h"

namespace dagwood {
namespace {

/// A load whose value nobody wants is just its chain.
Value dropDeadLoad(Combiner &combiner, Node &load) {
  if (load.useCount(0) > 0 || load.isVolatile())
    return {};
  return combiner.combineTo(load, {Value(), load.chain()});
}

/// Whether operand \p index adds nothing to \p factor: it is the entry,
/// or came earlier in the list, or an operand is chained straight after it.
bool isImplied(const Node &factor, unsigned index) {
  Value chain = factor.operand(index);
  // With the factor as its only user, nothing else in the list can mention it.
  if (chain.is(Op::EntryToken) || chain.hasOneUse())
    return chain.is(Op::EntryToken);
  for (unsigned other = 0; other < factor.operandCount(); ++other) {
    Value operand = factor.operand(other);
    if ((other < index && operand == chain) ||
        (infoOf(operand->op()).shape == Shape::Chained && operand->chain() == chain))
      return true;
  }
  return false;
}

/// (token_factor a, a, entry) -> a
Value simplifyTokenFactor(Combiner &combiner, Node &factor) {
  unsigned first = 0;
  while (first < factor.operandCount() && !isImplied(factor, first))
    ++first;
  if (first == factor.operandCount())
    return {};
  std::vector<Value> kept;
  for (unsigned index = 0; index < factor.operandCount(); ++index)
    if (index < first || !isImplied(factor, index))
      kept.push_back(factor.operand(index));
  return combiner.dag.tokenFactor(kept);
}

constexpr CombineRule Table[] = {
    {{"dead-load", "a load whose value is unused is its chain"}, {Op::Load}, dropDeadLoad},
    {{"simplify-token-factor", "(token_factor a, a, entry) -> a"},
     {Op::TokenFactor},
     simplifyTokenFactor},
};

} // namespace

CombineRules chainRules() { return Table; }

} // namespace dagwood
