/// \file
/// Checks the operand and result types of arithmetic, casts, comparisons, selects and addresses.
#include "TypeRules.h"

#include "dagwood/IR/Constant.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

bool canBitCast(const Type *from, const Type *to) {
  if (from->laneType()->isPointer() || to->laneType()->isPointer())
    return from->laneType() == to->laneType() && from->bits == to->bits;
  return from->laneType()->isScalar() && to->laneType()->isScalar() && from->bits == to->bits;
}

bool canConvert(Opcode opcode, const Type &from, const Type &to) {
  bool areIntegers = from.isInteger() && to.isInteger();
  bool areFloats = from.isFloatingPoint() && to.isFloatingPoint();
  switch (opcode) {
  case Opcode::Trunc:
    return areIntegers && from.bits > to.bits;
  case Opcode::ZExt:
  case Opcode::SExt:
    return areIntegers && from.bits < to.bits;
  case Opcode::FPTrunc:
    return areFloats && from.bits > to.bits;
  case Opcode::FPExt:
    return areFloats && from.bits < to.bits;
  case Opcode::FPToUI:
  case Opcode::FPToSI:
    return from.isFloatingPoint() && to.isInteger();
  case Opcode::UIToFP:
  case Opcode::SIToFP:
    return from.isInteger() && to.isFloatingPoint();
  case Opcode::PtrToInt:
    return from.isPointer() && to.isInteger();
  default:
    return from.isInteger() && to.isPointer();
  }
}

} // namespace

void Operation::refuse(std::string_view what, const Type *found) const {
  fail(location, "'{}' needs {}, not '{}'", spelling(opcode), what, toString(found));
}

void Operation::refuseType(const Type *found, const Type *expected, std::string_view role) const {
  fail(location, "'{}' needs {} of type '{}', not '{}'", spelling(opcode), role, toString(expected),
       toString(found));
}

void Operation::checkBinary() const {
  if (opcode >= Opcode::FAdd)
    require(type->laneType()->isFloatingPoint(), "floating-point operands", type);
  else
    require(type->laneType()->isInteger(), "integer operands", type);
  for (const Value *operand : operands)
    requireType(operand->type, type, "operands");
}

void Operation::checkCast() const {
  const Type *from = operands[0]->type;
  bool isValid =
      opcode == Opcode::BitCast
          ? canBitCast(from, type)
          : haveSameLanes(from, type) && canConvert(opcode, *from->laneType(), *type->laneType());
  if (!isValid)
    fail(location, "'{}' cannot convert '{}' to '{}'", spelling(opcode), toString(from),
         toString(type));
}

void Operation::checkComparison(Predicate predicate) const {
  const Type *compared = operands[0]->type, *lane = compared->laneType();
  if (opcode == Opcode::ICmp)
    require(lane->isInteger() || lane->isPointer(), "integers or pointers", compared);
  else
    require(lane->isFloatingPoint(), "floating-point operands", compared);
  if ((predicate >= Predicate::Eq) != (opcode == Opcode::ICmp))
    fail(location, "'{}' has a predicate of the wrong kind", spelling(opcode));
  requireType(operands[1]->type, compared, "operands");
  require(type->laneType()->isInteger(1) && haveSameLanes(type, compared), "a result of 'i1'",
          type);
}

void Operation::checkSelect() const {
  const Type *condition = operands[0]->type;
  require(condition->laneType()->isInteger(1) &&
              (!condition->isVector() || haveSameLanes(condition, type)),
          "a condition of type 'i1', or one 'i1' for each element", condition);
  requireType(operands[1]->type, type, "values");
  requireType(operands[2]->type, type, "values");
}

void Operation::checkAddress(const Type *sourceType) const {
  require(sourceType->isSized, "a type that has a size", sourceType);
  require(operands[0]->type->laneType()->isPointer(), "a pointer", operands[0]->type);
  require(type->laneType()->isPointer(), "a pointer as its result", type);
  for (const Value *operand : operands)
    require(!operand->type->isVector() || haveSameLanes(operand->type, type),
            "vectors of one length", operand->type);

  const Type *outer = nullptr;
  for (const Value *index : operands.subspan(1)) {
    require(index->type->laneType()->isInteger(), "integer indices", index->type);
    if (!outer) {
      outer = sourceType;
    } else if (outer->isStruct()) {
      if (fieldNumber(*index) >= outer->count)
        fail(location, "an index into '{}' must be an 'i32' constant below {}", toString(outer),
             outer->count);
      outer = outer->fields[fieldNumber(*index)];
    } else {
      require(outer->isArray() || outer->isVector(), "a struct or array for each further index",
              outer);
      outer = outer->element;
    }
  }
}

const Type *withLanesOf(TypeTable &types, const Type *scalar, std::span<Value *const> operands) {
  for (const Value *operand : operands)
    if (operand->type->isVector())
      return types.vector(scalar, operand->type->count);
  return scalar;
}

std::uint64_t fieldNumber(const Value &index) {
  constexpr std::uint64_t NoField = UINT64_MAX;
  if (!index.type->laneType()->isInteger(32))
    return NoField;
  if (const auto *vector = index.as<ConstantAggregate>()) {
    std::uint64_t first = fieldNumber(*vector->members[0]);
    auto isSame = [&](const Value *lane) { return fieldNumber(*lane) == first; };
    return std::ranges::all_of(vector->members, isSame) ? first : NoField;
  }
  if (const auto *constant = index.as<ConstantInt>())
    return constant->bits;
  return isZero(index) ? 0 : NoField;
}

} // namespace dagwood::ir
