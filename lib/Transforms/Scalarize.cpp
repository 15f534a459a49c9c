/// \file
/// Turns operations on vectors into one operation for each element.
///
/// Afterwards a vector appears only where it crosses a boundary: as an argument, a result, or a
/// member of a struct or array. There it behaves as an array does.
///
/// Blocks are visited in reverse post-order, so the lanes of an operand exist before its user is
/// reached. Only phis can look ahead: they get their operands at the end.
#include "dagwood/IR/Pass.h"

#include "Scalarizer.h"
#include "dagwood/IR/ControlFlow.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule ScalarizeRule{"scalarize",
                             "an operation on a vector is one operation on each element", 0, true};

bool touchesVector(const Instruction &instruction) {
  return instruction.type->containsVector ||
         std::ranges::any_of(instruction.operands,
                             [](const Value *operand) { return operand->type->containsVector; });
}

bool hasVectors(const Block *block) {
  for (const Instruction &instruction : block->instructions())
    if (touchesVector(instruction))
      return true;
  return false;
}

/// Whether each element of \p type has an address.
bool hasWholeBytes(const Type *type) { return type->isVector() && type->element->bits % 8 == 0; }

bool keepsLanes(const Instruction &cast) {
  const Type *from = cast.operand(0)->type;
  return from->isVector() && cast.type->isVector() && from->count == cast.type->count;
}

Lanes repeatForEachLane(Scalarizer &scalarizer, const Instruction &instruction) {
  Lanes lanes;
  for (std::size_t index = 0; index < instruction.type->count; ++index)
    lanes.push_back(scalarizer.clone(instruction, instruction.type->element,
                                     scalarizer.laneOfEach(instruction.operands, index)));
  return lanes;
}

/// \p chosen if \p index is \p position, and otherwise \p other.
Value *chooseAt(Scalarizer &scalarizer, Value *index, std::size_t position, Value *chosen,
                Value *other) {
  if (!fitsUnsigned(position, index->type->bits))
    return other;
  if (const auto *constant = index->as<ConstantInt>())
    return constant->bits == position ? chosen : other;
  return scalarizer.select(
      scalarizer.compare(Predicate::Eq, index, scalarizer.integer(index->type, position)), chosen,
      other);
}

/// An index out of range gives poison, so any lane will do for it.
Value *extractElement(Scalarizer &scalarizer, Value *vector, Value *index) {
  if (const auto *constant = index->as<ConstantInt>())
    return scalarizer.lane(vector, constant->bits < vector->type->count ? constant->bits : 0);
  Value *result = scalarizer.lane(vector, 0);
  for (std::size_t position = 1; position < vector->type->count; ++position)
    result = chooseAt(scalarizer, index, position, scalarizer.lane(vector, position), result);
  return result;
}

Lanes insertElement(Scalarizer &scalarizer, const Instruction &insert) {
  Lanes lanes = scalarizer.lanesOf(insert.operand(0));
  for (std::size_t position = 0; position < lanes.size(); ++position)
    lanes[position] =
        chooseAt(scalarizer, insert.operand(2), position, insert.operand(1), lanes[position]);
  return lanes;
}

Lanes shuffle(Scalarizer &scalarizer, const Instruction &instruction) {
  std::uint64_t count = instruction.operand(0)->type->count;
  Lanes lanes = scalarizer.lanesOf(instruction.operand(2));
  for (Value *&lane : lanes) {
    const auto *pick = lane->as<ConstantInt>();
    lane = pick ? scalarizer.lane(instruction.operand(pick->bits / count), pick->bits % count)
                : scalarizer.undef(instruction.type->element);
  }
  return lanes;
}

Lanes startPhis(Scalarizer &scalarizer, const Instruction &phi) {
  Lanes lanes(phi.type->count);
  for (Value *&lane : lanes)
    lane = scalarizer.phi(phi.type->element, phi.blocks);
  return lanes;
}

void completePhis(Scalarizer &scalarizer, Instruction &phi) {
  for (std::size_t index = 0; index < phi.type->count; ++index)
    std::ranges::copy(scalarizer.laneOfEach(phi.operands, index),
                      scalarizer.lane(&phi, index)->cast<Instruction>().operands.begin());
}

/// The scalar code for \p instruction; nothing if it is a boundary, and so must stay.
std::optional<Lanes> scalarize(Scalarizer &scalarizer, const Instruction &instruction) {
  switch (instruction.opcode) {
  case Opcode::Ret:
  case Opcode::ExtractValue:
  case Opcode::InsertValue:
    return {};
  case Opcode::Call:
    return scalarizeIntrinsic(scalarizer, instruction);
  case Opcode::ExtractElement:
    return Lanes{extractElement(scalarizer, instruction.operand(0), instruction.operand(1))};
  case Opcode::InsertElement:
    return insertElement(scalarizer, instruction);
  case Opcode::ShuffleVector:
    return shuffle(scalarizer, instruction);
  case Opcode::BitCast:
    if (!keepsLanes(instruction))
      return {};
    return repeatForEachLane(scalarizer, instruction);
  case Opcode::Load:
    if (!hasWholeBytes(instruction.type))
      return {};
    return scalarizeLoad(scalarizer, instruction);
  case Opcode::Store:
    if (!hasWholeBytes(instruction.operand(0)->type))
      return {};
    scalarizeStore(scalarizer, instruction);
    return Lanes();
  default:
    if (!instruction.type->isVector())
      return {};
    return (instruction.is(Opcode::Phi) ? startPhis : repeatForEachLane)(scalarizer, instruction);
  }
}

void refuseIfUnsupported(const Instruction &boundary) {
  if (boundary.is(Opcode::Call) && boundary.callee()->is<InlineAsm>())
    fail(boundary.location, "inline assembly cannot take or give a vector, except in memory");
}

/// Gives \p boundary whole vectors as operands, and takes its result apart.
void keepBoundary(Scalarizer &scalarizer, Instruction &boundary) {
  refuseIfUnsupported(boundary);
  for (Value *&operand : boundary.operands)
    if (const auto *source = operand->as<Instruction>();
        source && !source->parent && source->type->isVector())
      operand = scalarizer.putTogether(operand->type, scalarizer.lanesOf(operand));
  if (boundary.type->isVector()) {
    scalarizer.moveBefore(boundary.following());
    scalarizer.takeApart(boundary);
  }
}

void scalarizeVectors(Function &function, RuleGate &gate) {
  if (std::ranges::none_of(function.blocks, hasVectors))
    return;
  Scalarizer scalarizer(function);
  scalarizer.moveBefore(*function.entry().first);
  for (Argument &argument : function.arguments)
    if (argument.type->isVector())
      scalarizer.takeApart(argument);

  std::vector<Instruction *> phis;
  for (const Block *block : controlFlowOf(function).reversePostOrder())
    for (Instruction &instruction : block->instructions()) {
      if (!touchesVector(instruction))
        continue;
      scalarizer.moveBefore(instruction);
      if (std::optional<Lanes> lanes = scalarize(scalarizer, instruction)) {
        gate.fire(ScalarizeRule);
        scalarizer.replace(instruction, *lanes);
        if (instruction.is(Opcode::Phi))
          phis.push_back(&instruction);
      } else {
        keepBoundary(scalarizer, instruction);
      }
    }

  for (Instruction *phi : phis)
    completePhis(scalarizer, *phi);
  scalarizer.finish();
}

} // namespace

extern const Pass ScalarizePass{"scalarize", IRForm, runs<scalarizeVectors>, {&ScalarizeRule}};

} // namespace dagwood::ir
