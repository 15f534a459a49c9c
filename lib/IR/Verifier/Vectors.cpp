/// \file
/// The rules for the instructions that take vectors apart and put them together.
#include "Checks.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

/// Whether \p mask is a constant that picks only among \p laneCount lanes.
bool isValidMask(const Value &mask, std::uint64_t laneCount) {
  if (const auto *lanes = mask.as<ConstantAggregate>())
    return std::ranges::all_of(lanes->members,
                               [&](const Value *lane) { return isValidMask(*lane, laneCount); });
  const auto *lane = mask.as<ConstantInt>();
  return lane ? lane->bits < laneCount : mask.isUndef() || isZero(mask);
}

} // namespace

void checkVectorInstruction(const Operation &operation) {
  const Type *vector = operation.operands[0]->type;
  const Value &last = *operation.operands.back();
  operation.require(vector->isVector(), "a vector", vector);
  if (operation.opcode != Opcode::ShuffleVector) {
    operation.require(last.type->isInteger(), "an integer index", last.type);
    if (operation.opcode == Opcode::InsertElement)
      operation.requireType(operation.operands[1]->type, vector->element, "an element");
    return;
  }
  operation.requireType(operation.operands[1]->type, vector, "vectors");
  operation.require(last.type->isVector() && last.type->element->isInteger(32),
                    "a mask of 'i32' elements", last.type);
  if (!isValidMask(last, 2 * vector->count))
    fail(operation.location, "the mask must be a constant whose elements are below {}",
         2 * vector->count);
}

} // namespace dagwood::ir
