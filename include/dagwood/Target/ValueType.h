/// \file
/// The types that values have once the IR's pointers, structs and arrays are gone.
#pragma once

#include <cstdint>
#include <string>

namespace dagwood {

/// An integer of some width, a float, a vector of either, or one of the two kinds of ordering edge.
class ValueType {
public:
  enum class Kind : std::uint8_t { None, Integer, Float, Chain, Glue, IntegerVector, FloatVector };

  constexpr ValueType() = default;
  constexpr ValueType(Kind kind, unsigned bits, unsigned lanes = 0)
      : encoding(static_cast<std::uint32_t>(kind) << 29 | lanes << 18 | bits) {}

  static constexpr ValueType integer(unsigned bits) { return {Kind::Integer, bits}; }
  static constexpr ValueType vector(ValueType lane, unsigned count) {
    return {lane.isFloat() ? Kind::FloatVector : Kind::IntegerVector, count * lane.bits(), count};
  }

  constexpr Kind kind() const { return static_cast<Kind>(encoding >> 29); }
  constexpr bool isInteger() const { return kind() == Kind::Integer; }
  constexpr bool isFloat() const { return kind() == Kind::Float; } ///< f32 or f64.
  constexpr bool isData() const { return bits() != 0; }            ///< Neither a chain nor glue.
  constexpr unsigned bits() const { return encoding & 0x3FFFF; }
  constexpr unsigned bytes() const { return (bits() + 7) / 8; } ///< What a store writes.
  constexpr ValueType half() const { return integer(bits() / 2); }
  constexpr ValueType asInteger() const { return withLane(integer(laneBits())); }
  constexpr std::uint32_t key() const { return encoding; } ///< A number to hash.

  /// \name Lanes. A scalar counts as its own one lane.
  /// @{
  constexpr bool isVector() const { return kind() >= Kind::IntegerVector; }
  constexpr unsigned laneCount() const { return isVector() ? encoding >> 18 & 0x7FF : 1; }
  constexpr unsigned laneBits() const { return isVector() ? bits() / laneCount() : bits(); }
  constexpr ValueType laneType() const {
    Kind scalar = kind() == Kind::FloatVector ? Kind::Float : Kind::Integer;
    return isVector() ? ValueType(scalar, laneBits()) : *this;
  }
  /// As many lanes as this has, of type \p lane.
  constexpr ValueType withLane(ValueType lane) const {
    return isVector() ? vector(lane, laneCount()) : lane;
  }
  /// A vector of \p count lanes like those of this.
  constexpr ValueType withCount(unsigned count) const { return vector(laneType(), count); }
  /// @}

  /// "i32", "f64", "v4i32", "chain" or "glue".
  std::string name() const;

  constexpr bool operator==(const ValueType &) const = default;

private:
  std::uint32_t encoding = 0;
};

inline constexpr ValueType I1 = ValueType::integer(1);
inline constexpr ValueType I8 = ValueType::integer(8);
inline constexpr ValueType I16 = ValueType::integer(16);
inline constexpr ValueType I32 = ValueType::integer(32);
inline constexpr ValueType I64 = ValueType::integer(64);
inline constexpr ValueType I128 = ValueType::integer(128);
inline constexpr ValueType F32{ValueType::Kind::Float, 32}; ///< C's `float`.
inline constexpr ValueType F64{ValueType::Kind::Float, 64};
/// C's `int`, which every target has in a register. It is the type of a shift's amount, and the
/// narrowest in which a target must do every operation.
inline constexpr ValueType Int = I32;
/// The width of a vector register, on a machine that has them.
inline constexpr unsigned VectorBits = 128;
/// The vector of \p lane that fills a register.
constexpr ValueType fullVector(ValueType lane) {
  return ValueType::vector(lane, VectorBits / lane.bits());
}
/// Says that one side effect comes after another.
inline constexpr ValueType Chain{ValueType::Kind::Chain, 0};
/// Says that nothing may come between two nodes.
inline constexpr ValueType Glue{ValueType::Kind::Glue, 0};

} // namespace dagwood
