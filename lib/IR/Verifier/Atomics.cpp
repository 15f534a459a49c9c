/// \file
/// The rules for fences and atomic accesses.
#include "Checks.h"

#include <bit>

namespace dagwood::ir {
namespace {

bool allowsOrdering(Opcode opcode, AtomicOrdering ordering) {
  switch (opcode) {
  case Opcode::Load:
    return ordering != AtomicOrdering::Release && ordering != AtomicOrdering::AcquireRelease;
  case Opcode::Store:
    return ordering != AtomicOrdering::Acquire && ordering != AtomicOrdering::AcquireRelease;
  case Opcode::Fence:
    return ordering >= AtomicOrdering::Acquire;
  default:
    return ordering >= AtomicOrdering::Monotonic;
  }
}

} // namespace

void checkAtomic(const Instruction &instruction, const Operation &operation) {
  if (!allowsOrdering(instruction.opcode, instruction.ordering))
    fail(instruction.location, "'{}' cannot be '{}'", spelling(instruction.opcode),
         spelling(instruction.ordering));
  if (instruction.is(Opcode::Fence))
    return;

  const Type *type = instruction.is(Opcode::Load)
                         ? instruction.type
                         : instruction.operand(instruction.is(Opcode::Store) ? 0 : 1)->type;
  operation.require(type->isScalar() && type->bits >= 8 && std::has_single_bit(type->bits),
                    "a scalar whose size is a power of two bytes", type);
  if (instruction.is(Opcode::CmpXchg)) {
    operation.require(!type->isFloatingPoint(), "integers or pointers", type);
    operation.requireType(instruction.operand(2)->type, type, "a replacement");
  } else if (instruction.operation >= AtomicOperation::FAdd) {
    operation.require(type->isFloatingPoint(), "a floating-point operand", type);
  } else if (instruction.operation != AtomicOperation::Xchg) {
    operation.require(type->isInteger(), "an integer operand", type);
  }
}

} // namespace dagwood::ir
