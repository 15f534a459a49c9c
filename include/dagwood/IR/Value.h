/// \file
/// What an instruction can take as an operand.
///
/// Values are plain records in arenas. They have no virtual functions and no use lists: a pass that
/// replaces values does so in one sweep (see Replacements.h).
#pragma once

#include "dagwood/IR/Type.h"

#include <cassert>

namespace dagwood::ir {

/// Which record a Value is the base of.
enum class ValueKind : std::uint8_t {
  Argument,
  Instruction,
  Integer,   ///< ConstantInt
  Float,     ///< ConstantFloat
  Zero,      ///< `null`, or `zeroinitializer` of an aggregate or vector; just a Value.
  Undef,     ///< `undef` or `poison`; just a Value.
  Aggregate, ///< ConstantAggregate
  Data,      ///< ConstantData
  Global,
  BlockAddress,
  Expression, ///< ConstantExpression
  InlineAsm,
};

/// The base of every operand.
struct Value {
  Value(ValueKind kind, const Type *type) : type(type), kind(kind) {}

  const Type *type; ///< Never null.
  ValueKind kind;

  /// Whether this is a \p T.
  template <class T>
  bool is() const {
    return T::covers(kind);
  }

  /// This value as a \p T, or null if it is something else.
  template <class T>
  T *as() {
    return is<T>() ? static_cast<T *>(this) : nullptr;
  }

  /// This value as a \p T, or null if it is something else.
  template <class T>
  const T *as() const {
    return is<T>() ? static_cast<const T *>(this) : nullptr;
  }

  /// This value, which must be a \p T.
  template <class T>
  T &cast() {
    assert(is<T>());
    return static_cast<T &>(*this);
  }

  template <class T>
  const T &cast() const {
    assert(is<T>());
    return static_cast<const T &>(*this);
  }

  /// Whether the value is fixed before the program runs.
  bool isConstant() const { return kind > ValueKind::Instruction; }
  bool isUndef() const { return kind == ValueKind::Undef; }
};

/// The base of the record that stands for the one kind \p Kind.
template <ValueKind Kind, class Base = Value>
struct ValueOfKind : Base {
  explicit ValueOfKind(const Type *type) : Base(Kind, type) {}

  static bool covers(ValueKind candidate) { return candidate == Kind; }
};

/// An argument or an instruction: a value that belongs to one function.
struct Local : Value {
  using Value::Value;

  static bool covers(ValueKind candidate) { return candidate <= ValueKind::Instruction; }

  std::uint32_t id = 0;  ///< Below Function::valueCount. Arguments come first, in order.
  std::string_view name; ///< As it is spelled after the `%`; empty if the input gave none.
};

/// A function's parameter. Its id is its position.
struct Argument : ValueOfKind<ValueKind::Argument, Local> {
  using ValueOfKind::ValueOfKind;
};

} // namespace dagwood::ir
