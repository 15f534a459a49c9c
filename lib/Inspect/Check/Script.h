/// \file
/// A formula as SMT-LIB text, in one of several ways.
#pragma once

#include "Formula.h"

#include <span>
#include <string_view>

namespace dagwood::check {

/// How a formula is put to the solver. All but the last prove the claim at full width.
enum class Method : std::uint8_t {
  Lemmas,   ///< As bit vectors, with each hard operation an unknown that obeys a few lemmas.
  Integers, ///< As whole numbers, where dividing by a constant is linear arithmetic.
  Bits,     ///< As bit vectors, exactly.
  Reduced,  ///< As bit vectors, with each input the sign extension of a few bits.
};

/// How a query spells a term. As a whole number, it is less than 2 to the #bits, and no less than
/// 0, or than the negation of that power.
struct Number {
  std::string text;
  unsigned bits = 0;
  bool mayBeNegative = false;
};

/// The declarations and definitions of a formula's terms, and the questions to ask about them.
class Script {
public:
  Script(Formula &formula, Method method);

  /// A query that is satisfiable if some goal can fail, with the old choices as guessed.
  std::string seekFailure() const;
  /// A query that is satisfiable if every goal can hold while \p terms have \p values.
  std::string seekSuccess(std::span<const std::string> terms,
                          std::span<const std::string> values) const;

  /// What to ask the solver for, to get the bits or the truth of expression \p index.
  std::string valueOf(unsigned index) const;
  /// Whether a failure that the solver finds is a failure of the formula itself.
  bool isExact() const { return !hasUnknowns; }

private:
  // Script.cpp
  const std::string &spell(unsigned index) const { return spellings[index].text; }
  void add(unsigned index, bool isShared);
  std::string sortOf(unsigned bits) const;
  std::string declare(std::string_view stem, unsigned bits);
  Number declareUnknown(unsigned bits);
  std::string declareVariable(const Expression &variable);
  std::string asBits(const Expression &expression);
  std::string call(std::string_view function, const Expression &expression) const;
  std::string assertAll(std::span<const Term> terms) const;
  std::string allGoals() const;
  std::string_view command() const;

  // IntegerScript.cpp
  Number asInteger(const Expression &expression);
  std::string truthAboutIntegers(const Expression &expression);
  Number arithmeticAsInteger(const Expression &expression);
  Number logicAsInteger(const Expression &expression);
  Number shiftAsInteger(const Expression &expression);
  Number asUnsigned(unsigned index) const;
  Number asSigned(unsigned index) const;

  const Formula &formula;
  Method method;
  std::string text;
  std::vector<Number> spellings; // By expression.
  std::map<std::string_view, unsigned> nameCounts;
  unsigned memoryCount = 0;
  bool hasUnknowns = false;
};

/// 2 to the \p exponent, in decimal.
std::string powerOfTwo(unsigned exponent);

} // namespace dagwood::check
