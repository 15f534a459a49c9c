/// \file
/// Builds terms. Nothing is simplified here: that is the solver's business, and one less thing to
/// trust.
#include "Formula.h"

#include <algorithm>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

Term binary(Kind kind, unsigned bits, Term x, Term y) {
  return x.formula->make({kind, bits, {x.index, y.index}});
}

Term operandOf(Term term, unsigned which) {
  return {term.formula, term.expression().operands[which]};
}

/// Equal operands give equal results. The low bits of a product need only the operands' low bits,
/// and a quotient is the same at any width that holds its operands.
Term congruence(Term first, Term second) {
  bool divides = first.expression().kind == Kind::Divide;
  unsigned bits =
      divides ? std::max(first.bits(), second.bits()) : std::min(first.bits(), second.bits());
  auto agree = [&](Term x, Term y) {
    Term resized = zeroResize(x, bits);
    return equal(resized, zeroResize(y, bits));
  };
  Term left = agree(operandOf(first, 0), operandOf(second, 0));
  Term premise = left & agree(operandOf(first, 1), operandOf(second, 1));
  return implies(premise, agree(first, second));
}

Term boundsOfDivision(Term quotient) {
  Term x = operandOf(quotient, 0), y = operandOf(quotient, 1), remainder = x - quotient * y;
  return isZero(y) | (~less(x, quotient) & ~less(x, remainder) & less(remainder, y));
}

} // namespace

const Expression &Term::expression() const { return formula->expressions[index]; }

Term Term::constant(std::uint64_t number) const { return formula->constant(bits(), number); }

Term Formula::make(Expression expression) {
  auto [entry, isNew] = indexes.try_emplace(expression, expressions.size());
  if (isNew) {
    isFixed.push_back(!expression.isVariable() && expression.kind != Kind::Read &&
                      std::ranges::all_of(expression.operands,
                                          [&](unsigned operand) { return isFixed[operand]; }));
    expressions.push_back(std::move(expression));
  }
  return {this, entry->second};
}

Term Formula::constant(unsigned bits, std::uint64_t number) {
  return make({Kind::Constant, bits, {}, bits < 64 ? number % (std::uint64_t{1} << bits) : number});
}

bool Formula::isHard(unsigned index) const {
  const Expression &expression = expressions[index];
  if (expression.kind == Kind::Multiply)
    return !isFixed[expression.operands[0]] && !isFixed[expression.operands[1]];
  return expression.kind == Kind::Divide && !isFixed[index];
}

bool Formula::hasHardArithmetic() const {
  for (unsigned index = 0; index < expressions.size(); ++index)
    if (isHard(index))
      return true;
  return false;
}

bool Formula::has(Kind kind) const {
  return std::ranges::count(expressions, kind, &Expression::kind) > 0;
}

std::vector<Term> Formula::arithmeticLemmas() {
  std::vector<Term> hard, lemmas;
  for (unsigned index = 0; index < expressions.size(); ++index)
    if (isHard(index))
      hard.push_back({this, index});
  for (Term term : hard) {
    if (term.expression().kind == Kind::Divide)
      lemmas.push_back(boundsOfDivision(term));
    for (Term earlier : hard)
      if (earlier.index < term.index && earlier.expression().kind == term.expression().kind)
        lemmas.push_back(congruence(earlier, term));
  }
  return lemmas;
}

Term operator+(Term x, Term y) { return binary(Kind::Add, x.bits(), x, y); }
Term operator-(Term x, Term y) { return binary(Kind::Subtract, x.bits(), x, y); }
Term operator*(Term x, Term y) { return binary(Kind::Multiply, x.bits(), x, y); }
Term operator/(Term x, Term y) { return binary(Kind::Divide, x.bits(), x, y); }
Term operator-(Term x) { return x.constant(0) - x; }
Term operator~(Term x) { return x.formula->make({Kind::Not, x.bits(), {x.index}}); }
Term operator&(Term x, Term y) { return binary(Kind::And, x.bits(), x, y); }
Term operator|(Term x, Term y) { return binary(Kind::Or, x.bits(), x, y); }
Term operator^(Term x, Term y) { return binary(Kind::Xor, x.bits(), x, y); }
Term shift(Kind kind, Term x, Term amount) { return binary(kind, x.bits(), x, amount); }

Term equal(Term x, Term y) { return binary(Kind::Equal, 0, x, y); }
Term less(Term x, Term y) { return binary(Kind::Less, 0, x, y); }
Term signedLess(Term x, Term y) { return binary(Kind::SignedLess, 0, x, y); }
Term isZero(Term x) { return equal(x, x.constant(0)); }
Term isNegative(Term x) { return signedLess(x, x.constant(0)); }
Term implies(Term premise, Term conclusion) { return ~premise | conclusion; }

Term choose(Term condition, Term ifTrue, Term ifFalse) {
  return ifTrue.formula->make(
      {Kind::Choose, ifTrue.bits(), {condition.index, ifTrue.index, ifFalse.index}});
}

Term asNumber(Term condition, unsigned bits) {
  Term one = condition.formula->constant(bits, 1);
  return choose(condition, one, one.constant(0));
}

Term extract(Term x, unsigned first, unsigned count) {
  return count == x.bits() ? x : x.formula->make({Kind::Extract, count, {x.index}, first});
}

Term concatenate(Term high, Term low) {
  return binary(Kind::Concatenate, high.bits() + low.bits(), high, low);
}

Term zeroResize(Term x, unsigned bits) {
  return bits <= x.bits() ? extract(x, 0, bits)
                          : x.formula->make({Kind::ZeroExtend, bits, {x.index}});
}

Term signResize(Term x, unsigned bits) {
  return bits <= x.bits() ? extract(x, 0, bits)
                          : x.formula->make({Kind::SignExtend, bits, {x.index}});
}

} // namespace dagwood::check
