/// \file
/// Recognises counters, and takes address arithmetic apart to a fixed depth.
#include "Induction.h"

#include "dagwood/IR/Module.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr unsigned MaxDepth = 5;

bool isSum(const Instruction &instruction) {
  return instruction.is(Opcode::Add) ||
         (instruction.is(Opcode::Or) && instruction.has(Flag::Disjoint));
}

bool isLinearOperation(const Instruction &instruction) {
  return isSum(instruction) || instruction.is(Opcode::Sub) || instruction.is(Opcode::Mul) ||
         instruction.is(Opcode::Shl) || instruction.is(Opcode::GetElementPtr);
}

} // namespace

Induction::Induction(const Function &function) : word(function.module.types.word) {
  auto mayHaveCounter = [](const Block *block) {
    return block->first->is(Opcode::Phi) && block->first->blocks.size() == 2;
  };
  if (std::ranges::none_of(function.blocks, mayHaveCounter))
    return;
  dominators = &dominatorsOf(function);
  for (const Block *block : function.blocks)
    for (Instruction &phi : block->phis())
      if (std::optional<Counter> counter = asCounter(phi))
        all.push_back(*counter);
  byValue.resize(all.empty() ? 0 : function.valueCount);
  for (const Counter &counter : all)
    byValue[counter.phi->id] = &counter;
}

std::optional<Counter> Induction::asCounter(Instruction &phi) const {
  if (phi.type != word || phi.blocks.size() != 2)
    return std::nullopt;
  unsigned back = dominators->dominates(*phi.parent, *phi.blocks[0]) ? 0 : 1;
  auto *next = phi.operand(back)->as<Instruction>();
  if (!dominators->dominates(*phi.parent, *phi.blocks[back]) ||
      dominators->dominates(*phi.parent, *phi.blocks[1 - back]) || !next || !isSum(*next) ||
      next->operand(0) != &phi || !next->operand(1)->is<ConstantInt>())
    return std::nullopt;
  std::int64_t step = next->operand(1)->cast<ConstantInt>().signedValue();
  return Counter{&phi, next, phi.operand(1 - back), step, phi.blocks[1 - back], phi.blocks[back]};
}

bool Induction::isInvariant(const Value &value, const Counter &counter) const {
  const auto *definition = value.as<Instruction>();
  return !definition || (definition->parent != &counter.header() &&
                         dominators->dominates(*definition->parent, counter.header()));
}

const Counter *Induction::counterFor(const Instruction &address) const {
  const Counter *best = nullptr;
  findCounter(address, *address.parent, best, 0);
  return best;
}

void Induction::findCounter(const Value &value, const Block &user, const Counter *&best,
                            unsigned depth) const {
  const auto *instruction = value.as<Instruction>();
  if (!instruction || depth > MaxDepth || instruction->id >= byValue.size())
    return;
  const Counter *counter = byValue[instruction->id];
  if (counter && dominators->dominates(user, *counter->latch) &&
      (!best || dominators->dominates(best->header(), counter->header())))
    best = counter;
  if (isLinearOperation(*instruction) && instruction->operands.size() <= MaxDepth)
    for (const Value *operand : instruction->operands)
      findCounter(*operand, user, best, depth + 1);
}

std::optional<LinearAddress> Induction::analyze(Instruction &address,
                                                const Counter &counter) const {
  LinearAddress sum;
  if (!addIndices(sum, address, counter, 0) || sum.stride.factor == 0)
    return std::nullopt;
  sum.offset = wrap(sum.offset);
  // An odd factor has an inverse, so wrapping round loses nothing.
  sum.mayRepeat = sum.stride.value || (sum.mayRepeat && sum.stride.factor % 2 == 0);
  return sum;
}

bool Induction::addIndices(LinearAddress &sum, Instruction &address, const Counter &counter,
                           unsigned depth) const {
  auto *base = address.operand(0)->as<Instruction>();
  if (isInvariant(*address.operand(0), counter))
    sum.base = address.operand(0);
  else if (!base->is(Opcode::GetElementPtr) || depth == MaxDepth ||
           !addIndices(sum, *base, counter, depth + 1))
    return false;

  const Type *type = nullptr;
  for (Value *index : address.operands.subspan(1)) {
    if (type && type->isStruct()) {
      std::uint64_t field = index->cast<ConstantInt>().bits;
      sum.offset += type->offsetOf(field);
      type = type->member(field);
      continue;
    }
    type = type ? type->element : address.sourceType;
    if (index->type != word ||
        !add(sum, *index, times({nullptr, 1}, type->size), counter, depth + 1))
      return false;
    sum.mayRepeat |= !address.has(Flag::InBounds) && !isInvariant(*index, counter);
  }
  return true;
}

/// Adds \p value times \p scale to \p sum. Only the counter itself may be multiplied by a variable.
bool Induction::add(LinearAddress &sum, Value &value, Term scale, const Counter &counter,
                    unsigned depth) const {
  if (&value == counter.phi) {
    bool isAlike = sum.stride.factor == 0 || sum.stride.value == scale.value;
    sum.mayRepeat |= sum.stride.factor != 0;
    sum.stride = {scale.value, wrap(sum.stride.factor + scale.factor)};
    return isAlike;
  }
  if (scale.value)
    return false;
  if (const auto *constant = value.as<ConstantInt>()) {
    sum.offset += scale.factor * constant->bits;
    return true;
  }
  if (isInvariant(value, counter)) {
    sum.terms.push_back({&value, scale.factor});
    return true;
  }

  auto &operation = value.cast<Instruction>();
  if (depth > MaxDepth || !isLinearOperation(operation))
    return false;
  Value *left = operation.operand(0), *right = operation.operand(1);
  auto addPart = [&](Value *part, Term by) { return add(sum, *part, by, counter, depth + 1); };
  if (isSum(operation) || operation.is(Opcode::Sub))
    return addPart(left, scale) && addPart(right, times(scale, isSum(operation) ? 1 : -1));
  sum.mayRepeat |= !operation.has(Flag::NoSignedWrap) && !operation.has(Flag::NoUnsignedWrap);
  if (const auto *constant = right->as<ConstantInt>())
    return addPart(left, times(scale, operation.is(Opcode::Mul)
                                          ? constant->bits
                                          : std::uint64_t{1} << constant->bits % word->bits));
  if (isInvariant(*left, counter))
    std::swap(left, right);
  return operation.is(Opcode::Mul) && isInvariant(*right, counter) &&
         addPart(left, {right, scale.factor});
}

} // namespace dagwood::ir
