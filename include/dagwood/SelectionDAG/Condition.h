/// \file
/// What a comparison asks.
///
/// A condition is the set of outcomes for which it holds, so inverting it or exchanging its
/// operands is arithmetic on bits.
#pragma once

#include <cstdint>
#include <string_view>

namespace dagwood {

/// The bits of a Condition.
namespace outcome {
inline constexpr unsigned Equal = 1;
inline constexpr unsigned Greater = 2;
inline constexpr unsigned Less = 4;
inline constexpr unsigned Unordered = 8; ///< Holds if either is a NaN.
inline constexpr unsigned Signed = 16;
inline constexpr unsigned Float = 32;
} // namespace outcome

/// The conditions, named as the IR names them. Those on floats begin with F.
enum class Condition : std::uint8_t {
  // clang-format off
  EQ = 1, UGT, UGE, ULT, ULE, NE,
  SGT = outcome::Signed + 2, SGE, SLT, SLE,
  FOEQ = outcome::Float + 1, FOGT, FOGE, FOLT, FOLE, FONE, FORD,
  FUNO, FUEQ, FUGT, FUGE, FULT, FULE, FUNE,
  // clang-format on
};

/// Whether \p condition has any of the outcome \p bits.
constexpr bool includes(Condition condition, unsigned bits) {
  return static_cast<unsigned>(condition) & bits;
}
constexpr bool isSigned(Condition condition) { return includes(condition, outcome::Signed); }
constexpr bool isFloat(Condition condition) { return includes(condition, outcome::Float); }
/// Whether it is EQ or NE.
constexpr bool isEquality(Condition condition) {
  return condition == Condition::EQ || condition == Condition::NE;
}
/// \p condition with the outcome \p bits flipped.
constexpr Condition toggled(Condition condition, unsigned bits) {
  return static_cast<Condition>(static_cast<unsigned>(condition) ^ bits);
}
/// The condition that holds just when \p condition does not.
constexpr Condition inverse(Condition condition) {
  return toggled(condition, isFloat(condition) ? 15 : 7);
}
/// The condition that asks the same with the operands exchanged.
constexpr Condition swapped(Condition condition) {
  bool isSymmetric = includes(condition, outcome::Less) == includes(condition, outcome::Greater);
  return isSymmetric ? condition : toggled(condition, outcome::Less | outcome::Greater);
}
/// The same order on unsigned integers.
constexpr Condition asUnsigned(Condition condition) {
  return isSigned(condition) ? toggled(condition, outcome::Signed) : condition;
}

/// As the IR spells it.
constexpr std::string_view nameOf(Condition condition) {
  constexpr std::string_view Unsigned[] = {"", "eq", "ugt", "uge", "ult", "ule", "ne"};
  constexpr std::string_view Signed[] = {"", "", "sgt", "sge", "slt", "sle"};
  constexpr std::string_view Floats[] = {"",    "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                                         "uno", "ueq", "ugt", "uge", "ult", "ule", "une"};
  unsigned outcomes = static_cast<unsigned>(condition) & 15;
  if (isFloat(condition))
    return Floats[outcomes];
  return isSigned(condition) ? Signed[outcomes] : Unsigned[outcomes];
}

} // namespace dagwood
