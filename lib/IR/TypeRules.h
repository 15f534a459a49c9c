/// \file
/// The typing rules of the operations that may be either instructions or constant expressions.
#pragma once

#include "dagwood/IR/Opcode.h"
#include "dagwood/IR/TypeTable.h"
#include "dagwood/IR/Value.h"

namespace dagwood::ir {

/// An operation on values, and the place to blame if its types are wrong.
struct Operation {
  Opcode opcode;
  const Type *type;
  std::span<Value *const> operands;
  SourceLocation location;

  /// Fails unless \p holds, saying that the operation needs \p what and was given \p found.
  void require(bool holds, std::string_view what, const Type *found) const {
    if (!holds)
      refuse(what, found);
  }

  /// Fails unless \p found is \p expected, which \p role describes.
  void requireType(const Type *found, const Type *expected, std::string_view role) const {
    if (found != expected)
      refuseType(found, expected, role);
  }

  void checkBinary() const;
  void checkCast() const;
  void checkComparison(Predicate predicate) const;
  void checkSelect() const;
  void checkAddress(const Type *sourceType) const;

private:
  [[noreturn]] void refuse(std::string_view what, const Type *found) const;
  [[noreturn]] void refuseType(const Type *found, const Type *expected,
                               std::string_view role) const;
};

/// Whether both types are vectors of one length, or neither is a vector.
inline bool haveSameLanes(const Type *left, const Type *right) {
  return (left->isVector() ? left->count : 0) == (right->isVector() ? right->count : 0);
}

/// \p scalar, or a vector of it if any of \p operands is a vector.
const Type *withLanesOf(TypeTable &types, const Type *scalar, std::span<Value *const> operands);

/// The struct field that \p index selects in a `getelementptr`: an i32 constant, or a vector of
/// equal ones. For any other value, a number that no field has.
std::uint64_t fieldNumber(const Value &index);

} // namespace dagwood::ir
