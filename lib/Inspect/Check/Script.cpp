/// \file
/// Writes queries, and spells terms as bit vectors. A term is named if it is shared or long.
#include "Script.h"

#include <fmt/core.h>

#include <algorithm>

namespace dagwood::check {
namespace {

using Kind = Expression::Kind;

/// At a reduced width, the inputs share this many bits.
constexpr unsigned ReducedBitsInAll = 10;

std::string_view functionFor(const Expression &expression) {
  bool isTruth = expression.bits == 0;
  // clang-format off
  switch (expression.kind) {
  case Kind::Concatenate: return "concat";
  case Kind::Add: return "bvadd";
  case Kind::Subtract: return "bvsub";
  case Kind::Multiply: return "bvmul";
  case Kind::Divide: return "bvudiv";
  case Kind::Not: return isTruth ? "not" : "bvnot";
  case Kind::And: return isTruth ? "and" : "bvand";
  case Kind::Or: return isTruth ? "or" : "bvor";
  case Kind::Xor: return isTruth ? "xor" : "bvxor";
  case Kind::ShiftLeft: return "bvshl";
  case Kind::ShiftRight: return "bvlshr";
  case Kind::ShiftRightSigned: return "bvashr";
  case Kind::Equal: return "=";
  case Kind::Less: return "bvult";
  case Kind::SignedLess: return "bvslt";
  default: return "ite";
  }
  // clang-format on
}

} // namespace

Script::Script(Formula &formula, Method method) : formula(formula), method(method) {
  std::vector<Term> lemmas;
  if (method == Method::Lemmas)
    lemmas = formula.arithmeticLemmas();
  std::vector<unsigned> useCounts(formula.expressions.size());
  for (const Expression &expression : formula.expressions)
    for (unsigned operand : expression.operands)
      ++useCounts[operand];
  for (unsigned index = 0; index < useCounts.size(); ++index)
    add(index, useCounts[index] > 1);
  if (!lemmas.empty())
    text += "; What is true of any quotient or product.\n" + assertAll(lemmas);
  if (!formula.assumptions.empty())
    text += "; The old nodes are well defined.\n" + assertAll(formula.assumptions);
}

std::string Script::seekFailure() const {
  std::string guesses = assertAll(formula.guesses);
  return fmt::format("{}{}{}; Can the new nodes go wrong?\n(assert (not {}))\n{}\n", text,
                     guesses.empty() ? "" : "; What the old nodes leave open suits the new.\n",
                     guesses, allGoals(), command());
}

std::string Script::seekSuccess(std::span<const std::string> terms,
                                std::span<const std::string> values) const {
  std::string query = text;
  for (std::size_t index = 0; index < terms.size(); ++index)
    query += fmt::format("(assert (= {} {}))\n", terms[index], values[index]);
  return fmt::format("{}; Could the old nodes have done the same?\n(assert {})\n{}\n", query,
                     allGoals(), command());
}

void Script::add(unsigned index, bool isShared) {
  constexpr std::size_t LongestUnnamed = 60;
  const Expression &expression = formula.expressions[index];
  Number spelling;
  if (expression.isVariable())
    spelling = {declareVariable(expression), expression.bits};
  else if (method == Method::Lemmas && formula.isHard(index))
    spelling = declareUnknown(expression.bits);
  else
    spelling = method == Method::Integers ? asInteger(expression) : Number{asBits(expression)};

  std::string &body = spelling.text;
  if (body.starts_with('(') && (isShared || body.size() > LongestUnnamed)) {
    std::string name = fmt::format("v{}", nameCounts["v"]++);
    text += fmt::format("(define-fun {} () {} {})\n", name, sortOf(expression.bits), body);
    body = name;
  }
  spellings.push_back(std::move(spelling));
}

std::string Script::valueOf(unsigned index) const {
  return method == Method::Integers ? asUnsigned(index).text : spell(index);
}

std::string Script::sortOf(unsigned bits) const {
  if (bits == 0)
    return "Bool";
  return method == Method::Integers ? "Int" : fmt::format("(_ BitVec {})", bits);
}

std::string Script::declare(std::string_view stem, unsigned bits) {
  std::string name = fmt::format("{}{}", stem, nameCounts[stem]++);
  text += fmt::format("(declare-const {} {})\n", name, sortOf(bits));
  if (method == Method::Integers && bits > 0)
    text += fmt::format("(assert (and (<= 0 {0}) (< {0} {1})))\n", name, powerOfTwo(bits));
  return name;
}

/// A stand-in for an operation. What is proved of it is proved of the operation too.
Number Script::declareUnknown(unsigned bits) {
  hasUnknowns = true;
  return {declare("unknown", bits), bits};
}

std::string Script::declareVariable(const Expression &variable) {
  if (variable.kind != Kind::Input)
    return declare(variable.kind == Kind::OldChoice ? "old-choice" : "new-choice", variable.bits);
  if (method == Method::Reduced) {
    unsigned inputs = std::ranges::count(formula.expressions, Kind::Input, &Expression::kind);
    if (unsigned bits = std::max(2U, ReducedBitsInAll / inputs); bits < variable.bits)
      return fmt::format("((_ sign_extend {}) {})", variable.bits - bits, declare("input", bits));
  }
  return declare("input", variable.bits);
}

std::string Script::asBits(const Expression &expression) {
  unsigned bits = expression.bits;
  std::uint64_t number = expression.number;
  switch (expression.kind) {
  case Kind::Constant:
    return bits % 4 == 0 ? fmt::format("#x{:0{}x}", number, bits / 4)
                         : fmt::format("#b{:0{}b}", number, bits);
  case Kind::Read:
    while (memoryCount <= number)
      text += fmt::format("(declare-fun memory{} ((_ BitVec {})) (_ BitVec 8))\n", memoryCount++,
                          formula.expressions[expression.operands.front()].bits);
    return call(fmt::format("memory{}", number), expression);
  case Kind::Float:
    return fmt::format(fmt::runtime(expression.pattern), spell(expression.operands.front()),
                       spell(expression.operands.back()));
  case Kind::Extract:
    return call(fmt::format("(_ extract {} {})", number + bits - 1, number), expression);
  case Kind::ZeroExtend:
  case Kind::SignExtend:
    return call(fmt::format("(_ {}_extend {})",
                            expression.kind == Kind::ZeroExtend ? "zero" : "sign",
                            bits - formula.expressions[expression.operands[0]].bits),
                expression);
  default:
    return call(functionFor(expression), expression);
  }
}

std::string Script::call(std::string_view function, const Expression &expression) const {
  std::string result = fmt::format("({}", function);
  for (unsigned operand : expression.operands)
    result += " " + spell(operand);
  return result + ")";
}

std::string Script::assertAll(std::span<const Term> terms) const {
  std::string result;
  for (Term term : terms)
    result += fmt::format("(assert {})\n", spell(term.index));
  return result;
}

std::string Script::allGoals() const {
  std::string result = "(and true";
  for (Term goal : formula.goals)
    result += " " + spell(goal.index);
  return result + ")";
}

/// Naming a tactic keeps Z3 from the slower solver that it would pick for a dialogue.
std::string_view Script::command() const {
  if (method == Method::Integers)
    return "(check-sat-using (then (using-params simplify :som true) smt))";
  if (formula.has(Kind::Float))
    return "(check-sat-using qffpbv)";
  return formula.has(Kind::Read) ? "(check-sat-using qfufbv)" : "(check-sat-using qfbv)";
}

} // namespace dagwood::check
