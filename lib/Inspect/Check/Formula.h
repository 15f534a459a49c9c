/// \file
/// Expressions over bit vectors, and the question that the solver is asked about them.
///
/// A formula knows nothing of DAGs. Equal expressions are one term, and terms are numbered as they
/// are made, so two firings of the same shape give the same formula and the same query.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace dagwood::check {

class Formula;

/// One operation of a formula.
struct Expression {
  enum class Kind : std::uint8_t {
    // clang-format off
    Input,     ///< A value about which nothing is known.
    NewChoice, ///< Bits that the new nodes leave open. The claim must hold whatever they are.
    OldChoice, ///< Bits that the old nodes leave open. They may be picked to suit the new ones.
    Constant,  ///< #number.
    Read,      ///< A byte of the unknown memory #number.
    Float,     ///< #pattern, in the theory of floats, from bits to bits.
    Extract,   ///< From bit #number up.
    Concatenate, ZeroExtend, SignExtend,
    Add, Subtract, Multiply, Divide,
    Not, And, Or, Xor,
    ShiftLeft, ShiftRight, ShiftRightSigned,
    Equal, Less, SignedLess, Choose,
    // clang-format on
  };

  Kind kind;
  unsigned bits;                       ///< 0 for a truth value.
  std::vector<unsigned> operands = {}; ///< Earlier expressions.
  std::uint64_t number = 0;
  std::string pattern = {}; ///< SMT-LIB, with `{0}` and `{1}` for the operands.

  bool isVariable() const { return kind <= Kind::OldChoice; }
  auto operator<=>(const Expression &) const = default;
};

/// An expression in its formula: a vector of bits, or a truth value.
struct Term {
  Formula *formula = nullptr;
  unsigned index = 0;

  explicit operator bool() const { return formula != nullptr; }
  const Expression &expression() const;
  unsigned bits() const { return expression().bits; }
  /// \p number, as wide as this.
  Term constant(std::uint64_t number) const;
};

/// A claim: given the assumptions, the old choices can be made so that every goal holds.
class Formula {
public:
  Formula() = default;
  Formula(const Formula &) = delete;
  Formula &operator=(const Formula &) = delete;

  Term make(Expression expression);
  Term variable(Expression::Kind kind, unsigned bits) {
    return make({kind, bits, {}, expressions.size()});
  }
  Term constant(unsigned bits, std::uint64_t number);

  /// Whether expression \p index is a division, or a product of two unknowns. Such arithmetic
  /// defeats a solver that works bit by bit.
  bool isHard(unsigned index) const;
  bool hasHardArithmetic() const;
  bool has(Expression::Kind kind) const;
  /// Truths about the hard expressions that are enough for many proofs.
  std::vector<Term> arithmeticLemmas();

  std::vector<Expression> expressions; ///< Operands come before their users.
  std::vector<Term> assumptions;
  std::vector<Term> guesses; ///< Equations that make the old choices, and spare a quantifier.
  std::vector<Term> goals;

private:
  std::map<Expression, unsigned> indexes;
  std::vector<bool> isFixed; // By expression: whether it depends on no variable.
};

Term operator+(Term x, Term y);
Term operator-(Term x, Term y);
Term operator*(Term x, Term y);
Term operator/(Term x, Term y); ///< Unsigned.
Term operator-(Term x);
/// These four serve for truth values too.
Term operator~(Term x);
Term operator&(Term x, Term y);
Term operator|(Term x, Term y);
Term operator^(Term x, Term y);
/// \p kind is one of the three shifts.
Term shift(Expression::Kind kind, Term x, Term amount);

Term equal(Term x, Term y);
Term less(Term x, Term y);
Term signedLess(Term x, Term y);
Term isZero(Term x);
Term isNegative(Term x);
Term implies(Term premise, Term conclusion);
Term choose(Term condition, Term ifTrue, Term ifFalse);
/// 1 or 0, \p bits wide.
Term asNumber(Term condition, unsigned bits);

/// The \p count bits of \p x from bit \p first up.
Term extract(Term x, unsigned first, unsigned count);
Term concatenate(Term high, Term low);
Term zeroResize(Term x, unsigned bits);
Term signResize(Term x, unsigned bits);

} // namespace dagwood::check
