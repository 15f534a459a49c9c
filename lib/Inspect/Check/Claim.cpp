/// \file
/// Gives each open node its terms, and sets the goal that the old and new values agree.
///
/// Some nodes leave bits open: `undef`, `any_extend`, an oversized shift. On the new side those
/// bits may be anything. On the old side they may be picked to match, which strictly takes a
/// quantifier. Guessing that they are the new value's bits nearly always does instead.
#include "Claim.h"

#include <algorithm>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

/// Wider integers would only run the solver out of memory.
constexpr unsigned WidestValue = 512;

bool givesBoolean(Value value) {
  return (value.is(Op::SetCC) && !value.type().isVector()) ||
         (value.result() == 1 && infoOf(value->op()).shape == Shape::Carry);
}

bool givesTwoValues(const Node &node) { return node.resultCount() == 2 && node.type(1).isData(); }

Term isBoolean(Term term) { return less(term, term.constant(2)); }

} // namespace

bool hasMeaning(const Node &node) {
  auto isTooWide = [](const Use &use) { return use.value.bits() > WidestValue; };
  if (node.bits() > WidestValue || std::ranges::any_of(node.operands(), isTooWide))
    return false;
  // clang-format off
  switch (node.op()) {
  case Op::Load: case Op::Store: case Op::Br: case Op::BrCond: case Op::TokenFactor:
  case Op::BuildPair: case Op::SetCC: case Op::Select: return true;
  case Op::EntryToken: case Op::FRem: case Op::FSqrt: case Op::FMulAdd: return false;
  case Op::Machine: return isKnownInstruction(node);
  default: return mixesLanes(node.op()) || (infoOf(node.op()).shape != Shape::Chained && infoOf(node.op()).shape != Shape::Special);
  }
  // clang-format on
}

Claim::Claim(const SelectionDAG &dag, const Slice &slice)
    : dag(dag), slice(slice), oldSide(slice.oldSide()), newSide(slice.newSide()) {
  for (Node *node : oldSide)
    define(*node);
  for (Node *node : newSide)
    if (std::ranges::count(oldSide, node) == 0)
      define(*node);

  for (const Replacement &each : slice.firing.replacements) {
    if (each.after && each.after.type() == Chain) {
      compareEffects(each);
    } else if (each.after) {
      Term before = termOf(each.before), after = termOf(each.after);
      addGoal(equal(before, after), {each.before, "changes", {}, before, after});
    }
  }
  for (Node *node : newSide)
    if (slice.isNew(*node) && (node->is(Op::Load) || node->is(Op::Store)))
      compareFootprint(*node);
  for (auto [node, choice] : oldChoices)
    if (Term guess = guessFor(*node))
      formula.guesses.push_back(equal(choice, guess));
}

Term Claim::find(Value value) const {
  auto found = terms.find(keyOf(value));
  return found == terms.end() ? Term() : found->second;
}

Term Claim::termOf(Value value) {
  if (Term known = find(value))
    return known;
  if (value.isConstant())
    return formula.constant(value.bits(), value.constant());
  Term input = formula.variable(Kind::Input, value.bits());
  if (givesBoolean(value))
    formula.assumptions.push_back(isBoolean(input));
  inputs.push_back(value);
  return terms[keyOf(value)] = input;
}

void Claim::define(Node &node) {
  // This numbers the inputs from left to right.
  for (const Use &use : node.operands())
    if (use.value.type().isData())
      termOf(use.value);
  if (node.resultOfType(Chain))
    defineEffects(node);
  if (givesTwoValues(node))
    return defineTwoResults(node);
  if (node.type() == Chain)
    return;
  Term result;
  if (node.is(Op::Load))
    result = load(node);
  else if (node.is(Op::FrameIndex) || node.is(Op::GlobalAddress))
    result = addressOf(node);
  else if (node.is(Op::Machine))
    result = instructionResult(node);
  else if (node.hasVectors())
    result = vectorResult(node);
  else
    result = integerResult(node);
  result = result || node.hasVectors() ? result : floatResult(node);
  isModelled &= static_cast<bool>(result);
  if (result)
    terms[keyOf(node)] = result;
}

/// A node that was in the program already may be taken to be well defined. A new one has to earn
/// it.
void Claim::require(Node &node, Term condition, std::string_view problem) {
  if (slice.isNew(node))
    addGoal(condition, {node, problem});
  else
    formula.assumptions.push_back(condition);
}

void Claim::addGoal(Term goal, const Fault &fault) {
  formula.goals.push_back(goal);
  faults.push_back(fault);
}

/// Open bits for \p node: as many as its result has, or the lane that is being defined.
Term Claim::anyBits(Node &node) {
  Term &bits = openBits[node.id()];
  if (!bits && std::ranges::count(newSide, &node) > 0)
    bits = formula.variable(Kind::NewChoice, node.bits());
  else if (!bits)
    bits = oldChoices.emplace_back(&node, formula.variable(Kind::OldChoice, node.bits())).second;
  return currentLaneOf(bits, node.type());
}

/// The open bits that the old \p node most likely needs. A bad guess can only fail to prove.
Term Claim::guessFor(Node &node) {
  for (const Replacement &each : slice.firing.replacements)
    if (each.after &&
        (each.before == Value(node) || (node.hasVectors() && each.before.type() == node.type())))
      return termOf(each.after);
  if (node.is(Op::Undef)) {
    // The legalizer turns an undef into a wider one, into two narrower ones, or into 0.
    auto twin = std::ranges::find(newSide, Op::Undef, &Node::op);
    if (twin == newSide.end())
      return formula.constant(node.bits(), 0);
    return zeroResize(concatenate(termOf(**twin), termOf(**twin)), node.bits());
  }
  for (const Replacement &each : slice.firing.replacements)
    if (each.after && each.after.type().isData())
      return zeroResize(termOf(each.after), node.bits());
  return {};
}

Term Claim::booleanOperand(Node &node, unsigned index) {
  Term boolean = operand(node, index);
  require(node, isBoolean(boolean), "takes a boolean that is neither 0 nor 1");
  return ~isZero(boolean);
}

Term Claim::addressOf(Node &node) {
  if (node.is(Op::FrameIndex)) {
    Term address = formula.variable(Kind::Input, node.bits());
    std::uint32_t alignment = dag.function().frame[node.frameIndex()].alignment;
    formula.assumptions.push_back(isZero(address & address.constant(alignment - 1)));
    return address;
  }
  Term &symbol = symbols[node.symbol().name];
  if (!symbol)
    symbol = formula.variable(Kind::Input, node.bits());
  return symbol + symbol.constant(node.offset());
}

} // namespace dagwood::check
