/// \file
/// The optimiser merges `a && b` into one branch. Neither target can branch on two comparisons at
/// once, so each would be put in a register and the two combined. Two branches are shorter.
#include "ExpandBlocks.h"
#include "UseCounts.h"
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Pass.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule SplitCondition{"split-condition",
                              "a branch on a && b is a branch on a, then one on b"};

/// `first && second`, or `first || second`.
struct Connective {
  Value *first, *second;
  bool isAnd;
};

bool isTruth(const Value *value, bool truth) {
  return value->is<ConstantInt>() && (value->cast<ConstantInt>().bits != 0) == truth;
}

std::optional<Connective> asConnective(const Instruction &logic) {
  if (logic.is(Opcode::And) || logic.is(Opcode::Or))
    return Connective{logic.operand(0), logic.operand(1), logic.is(Opcode::And)};
  if (logic.is(Opcode::Select) && isTruth(logic.operand(2), false))
    return Connective{logic.operand(0), logic.operand(1), true};
  if (logic.is(Opcode::Select) && isTruth(logic.operand(1), true))
    return Connective{logic.operand(0), logic.operand(2), false};
  return std::nullopt;
}

/// The instruction that decides where \p block branches, if any does.
const Instruction *conditionOf(const Block &block) {
  const Instruction &branch = block.terminator();
  return branch.is(Opcode::CondBr) ? branch.operand(0)->as<Instruction>() : nullptr;
}

/// Splits the branch that ends \p block, and returns whether it did.
bool splitBranch(Builder &builder, Block &block, std::span<const std::uint32_t> useCounts,
                 RuleGate &gate) {
  Instruction &branch = block.terminator();
  const Instruction *logic = conditionOf(block);
  if (!logic || useCounts[logic->id] != 1 || branch.blocks[0] == branch.blocks[1])
    return false;
  std::optional<Connective> parts = asConnective(*logic);
  if (!parts || !gate.fire(SplitCondition))
    return false;

  Block &rest = builder.function.addBlock();
  builder.moveBefore(branch);
  builder.moveToEnd(rest);
  builder.branch(parts->second, *branch.blocks[0], *branch.blocks[1])->weights = branch.weights;
  branch.operands[0] = parts->first;
  branch.blocks[parts->isAnd ? 0 : 1] = &rest;
  return true;
}

void splitConditions(Function &function, RuleGate &gate) {
  auto mayBeSplit = [](const Block *block) {
    const Instruction *logic = conditionOf(*block);
    return logic && asConnective(*logic);
  };
  if (!gate.allows(SplitCondition) || std::ranges::none_of(function.blocks, mayBeSplit))
    return;
  std::vector<std::uint32_t> useCounts = countUses(function);
  Builder builder(function);
  std::vector<Block *> pending;
  expandBlocks(function, [&](Block &original) {
    for (pending.push_back(&original); !pending.empty();) {
      if (splitBranch(builder, *pending.back(), useCounts, gate))
        pending.push_back(function.blocks.back());
      else
        pending.pop_back();
    }
  });
}

} // namespace

extern const Pass SplitConditionsPass{
    "split-conditions", IRForm, runs<splitConditions>, {&SplitCondition}};

} // namespace dagwood::ir
