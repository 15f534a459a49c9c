/// \file
/// Repeats for each lane the operations that have no node for vectors, on any target.
///
/// A sine is a call, and a quotient of 128 bits is a loop. The passes that spell those out know
/// only scalars, so they need the lanes first. The operands and the result stay vectors: how a
/// machine holds them is the legalizer's business alone.
#include "dagwood/IR/Pass.h"

#include "Scalarizer.h"
#include "dagwood/IR/Queries.h"
#include "dagwood/IR/Replacements.h"
#include "dagwood/Target/ValueType.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule ScalarizeRule =
    required("scalarize", "an operation with no node for vectors is one operation on each element");

constexpr std::string_view IntrinsicsWithNodes[] = {
    "abs",      "smin",     "smax",  "umin",    "umax",     "sadd.sat", "uadd.sat",
    "ssub.sat", "usub.sat", "ctpop", "ctlz",    "cttz",     "bswap",    "fshl",
    "fshr",     "fabs",     "sqrt",  "fmuladd", "copysign", "minnum",   "maxnum"};

/// Whether \p test holds of the type of the result or of some operand.
template <class Test>
bool hasType(const Instruction &instruction, Test test) {
  return test(instruction.type) ||
         std::ranges::any_of(instruction.operands,
                             [&](const Value *operand) { return test(operand->type); });
}

/// Whether only the library or a loop can compute with the lanes of \p type.
bool hasHardLanes(const Type *type) {
  return type->laneType()->bits > 64 || type->laneType()->isSoftFloat();
}

bool hasOddLanes(const Type *type) {
  return type->isVector() && (type->element->bits < 8 || !std::has_single_bit(type->element->bits));
}

/// A vector of i1 becomes a mask, which suits logic and no arithmetic.
bool computesWithTruths(const Instruction &instruction) {
  Opcode opcode = instruction.opcode;
  if (opcode == Opcode::And || opcode == Opcode::Or || opcode == Opcode::Xor ||
      opcode == Opcode::Select || opcode == Opcode::Trunc || opcode == Opcode::ZExt ||
      opcode == Opcode::SExt)
    return false;
  bool isComparison = opcode == Opcode::ICmp || opcode == Opcode::FCmp;
  return hasType(instruction, [&](const Type *type) {
    return type->laneType()->isInteger(1) &&
           (!isComparison || instruction.operand(0)->type == type);
  });
}

/// Whether a vector instruction might raise a flag that no lane of \p instruction does: by a lane
/// that is only padding, or by the steps that spell it out.
bool mayRaiseOtherFlags(const Instruction &instruction) {
  bool isPlain = (instruction.opcode >= Opcode::FAdd && instruction.opcode <= Opcode::FDiv) ||
                 instruction.intrinsicName() == "sqrt";
  return hasType(instruction,
                 [](const Type *type) { return type->laneType()->isFloatingPoint(); }) &&
         !instruction.is(Opcode::Select) && (!isPlain || instruction.type->bits % VectorBits != 0);
}

/// A reduction goes by halves, which floats may not, since they round.
bool intrinsicHasNode(const Instruction &call) {
  if (hasType(call, hasHardLanes) || hasType(call, hasOddLanes))
    return false;
  if (call.intrinsicName().starts_with("vector.reduce."))
    return call.type->isInteger() && std::has_single_bit(call.arguments()[0]->type->count);
  return std::ranges::count(IntrinsicsWithNodes, call.intrinsicName()) != 0;
}

/// Whether \p instruction does the same to each lane, and so computes.
bool isLaneWise(const Instruction &instruction) {
  Opcode opcode = instruction.opcode;
  return isBinary(opcode) || (isCast(opcode) && opcode != Opcode::BitCast) ||
         opcode == Opcode::FNeg || opcode == Opcode::ICmp || opcode == Opcode::FCmp ||
         opcode == Opcode::GetElementPtr ||
         (opcode == Opcode::Select && instruction.operand(0)->type->isVector());
}

Value *repeatForEachLane(Scalarizer &scalarizer, const Instruction &instruction) {
  Lanes lanes;
  for (std::size_t index = 0; index < instruction.type->count; ++index)
    lanes.push_back(scalarizer.clone(instruction, instruction.type->element,
                                     scalarizer.laneOfEach(instruction.operands, index)));
  return scalarizer.putTogether(instruction.type, lanes);
}

Value *pickEachLane(Scalarizer &scalarizer, const Instruction &shuffle) {
  std::uint64_t count = shuffle.operand(0)->type->count;
  Lanes lanes = scalarizer.lanesOf(shuffle.operand(2));
  for (Value *&lane : lanes) {
    const auto *pick = lane->as<ConstantInt>();
    lane = pick ? scalarizer.lane(shuffle.operand(pick->bits / count), pick->bits % count)
                : scalarizer.undef(shuffle.type->element);
  }
  return scalarizer.putTogether(shuffle.type, lanes);
}

/// What takes the place of \p instruction: itself, if the DAG builder has a row for it.
Value *scalarize(Scalarizer &scalarizer, Instruction &instruction) {
  if (instruction.is(Opcode::ExtractElement) || instruction.is(Opcode::InsertElement))
    return instruction.operands.back()->is<ConstantInt>()
               ? &instruction
               : accessThroughMemory(scalarizer, instruction);
  if (instruction.is(Opcode::ShuffleVector))
    return instruction.operand(0)->type->isWholeVector() ? &instruction
                                                         : pickEachLane(scalarizer, instruction);

  bool isTooStrict =
      scalarizer.function.attributes().has("strictfp") && mayRaiseOtherFlags(instruction);
  if (!instruction.intrinsicName().empty()) {
    bool hasRow =
        callsMachineIntrinsic(instruction) || (intrinsicHasNode(instruction) && !isTooStrict);
    return hasRow ? &instruction : scalarizeIntrinsic(scalarizer, instruction);
  }
  bool lacksRow = isLaneWise(instruction) && (hasType(instruction, hasHardLanes) ||
                                              computesWithTruths(instruction) || isTooStrict);
  return lacksRow ? repeatForEachLane(scalarizer, instruction) : &instruction;
}

void scalarizeVectors(Function &function, RuleGate &gate) {
  Scalarizer scalarizer(function);
  Replacements replacements;
  for (Block *block : function.blocks)
    for (Instruction &instruction : block->instructions()) {
      if (!hasType(instruction, [](const Type *type) { return type->isVector(); }))
        continue;
      scalarizer.moveBefore(instruction);
      Value *replacement = scalarize(scalarizer, instruction);
      if (replacement == &instruction)
        continue;
      gate.fire(ScalarizeRule);
      if (replacement)
        replacements.replace(instruction, replacement);
      block->remove(instruction);
    }
  replacements.apply(function);
}

} // namespace

extern const Pass ScalarizePass{"scalarize", IRForm, runs<scalarizeVectors>, {&ScalarizeRule}};

} // namespace dagwood::ir
