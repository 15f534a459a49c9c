/// \file
/// Sums the constant indices on the way from an address to its base.
#include "dagwood/IR/Addresses.h"
#include "dagwood/Support/Bits.h"

namespace dagwood::ir {
namespace {

/// How far the result of \p step lies from its first operand, if that is a constant.
std::optional<std::uint64_t> distanceOf(const Instruction &step) {
  if (!step.type->isPointer() || !(step.is(Opcode::BitCast) || step.is(Opcode::GetElementPtr)))
    return std::nullopt;
  std::uint64_t distance = 0;
  const Type *type = nullptr;
  for (const Value *operand : step.operands.subspan(1)) {
    const auto *index = operand->as<ConstantInt>();
    if (!index)
      return std::nullopt;
    auto position = static_cast<std::uint64_t>(index->signedValue());
    distance += type ? type->offsetOf(position) : position * step.sourceType->size;
    type = type ? type->member(position) : step.sourceType;
  }
  return distance;
}

} // namespace

SplitAddress splitAddress(Value *address, const Block *within) {
  constexpr unsigned MaxSteps = 8;
  std::uint64_t offset = 0;
  for (unsigned steps = 0; steps < MaxSteps; ++steps) {
    const auto *step = address->as<Instruction>();
    std::optional<std::uint64_t> distance = step ? distanceOf(*step) : std::nullopt;
    if (!distance || (within && step->parent != within))
      break;
    offset += *distance;
    address = step->operand(0);
  }
  return {address, signExtend(offset, address->type->isPointer() ? address->type->bits : 64)};
}

} // namespace dagwood::ir
