/// \file
/// The types that values have once the IR's pointers, structs and arrays are gone.
#pragma once

#include <cstdint>
#include <string>

namespace dagwood {

/// An integer of some width, a float, or one of the two kinds of ordering edge.
class ValueType {
public:
  /// What kind of thing a value is.
  enum class Kind : std::uint8_t { None, Integer, Float, Chain, Glue };

  constexpr ValueType() = default;
  /// A type of kind \p kind that is \p bits wide.
  constexpr ValueType(Kind kind, unsigned bits)
      : encoding(static_cast<std::uint32_t>(kind) << 24 | bits) {}

  /// The integer type \p bits wide.
  static constexpr ValueType integer(unsigned bits) { return {Kind::Integer, bits}; }

  constexpr Kind kind() const { return static_cast<Kind>(encoding >> 24); } ///< Its kind.
  constexpr bool isInteger() const { return kind() == Kind::Integer; }      ///< i1, i8, i65...
  constexpr bool isFloat() const { return kind() == Kind::Float; }          ///< f32 or f64.
  constexpr bool isData() const { return bits() != 0; }             ///< Neither a chain nor glue.
  constexpr unsigned bits() const { return encoding & 0xFFFFFF; }   ///< Its width.
  constexpr unsigned bytes() const { return (bits() + 7) / 8; }     ///< What a store writes.
  constexpr ValueType half() const { return integer(bits() / 2); }  ///< Half as wide an integer.
  constexpr ValueType asInteger() const { return integer(bits()); } ///< An integer as wide.
  constexpr std::uint32_t key() const { return encoding; }          ///< A number to hash.

  /// "i32", "f64", "chain" or "glue".
  std::string name() const {
    if (isData())
      return (isFloat() ? "f" : "i") + std::to_string(bits());
    return kind() == Kind::Chain ? "chain" : kind() == Kind::Glue ? "glue" : "none";
  }

  constexpr bool operator==(const ValueType &) const = default; ///< The same type.

private:
  std::uint32_t encoding = 0;
};

inline constexpr ValueType I1 = ValueType::integer(1);      ///< A truth value.
inline constexpr ValueType I8 = ValueType::integer(8);      ///< A byte.
inline constexpr ValueType I16 = ValueType::integer(16);    ///< A half word.
inline constexpr ValueType I32 = ValueType::integer(32);    ///< A word, and so also a pointer.
inline constexpr ValueType I64 = ValueType::integer(64);    ///< Two words.
inline constexpr ValueType F32{ValueType::Kind::Float, 32}; ///< C's `float`.
inline constexpr ValueType F64{ValueType::Kind::Float, 64}; ///< C's `double`.
/// Says that one side effect comes after another.
inline constexpr ValueType Chain{ValueType::Kind::Chain, 0};
/// Says that nothing may come between two nodes.
inline constexpr ValueType Glue{ValueType::Kind::Glue, 0};

} // namespace dagwood
