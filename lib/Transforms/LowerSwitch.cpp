/// \file
/// Lowers a switch to a balanced binary search.
///
/// Each step of the search narrows the bounds on the condition, and a test that the bounds already
/// answer is left out. The recursion is as deep as the logarithm of the number of cases.
#include "dagwood/IR/Pass.h"

#include "ExpandBlocks.h"
#include "SwitchSearch.h"
#include "UnreachableBlocks.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule SearchRule{"lower-switch", "a switch is a binary search over its ranges of cases", 0,
                          true};

/// Up to this many clusters are tested one after another.
constexpr std::size_t LinearLimit = 3;

/// Sorts cases wider than 64 bits, and makes up their keys.
void rankWideCases(std::vector<CaseRange> &cases) {
  auto valueOf = [](const CaseRange &range) {
    return range.lowConstant->cast<ConstantInt>().wide();
  };
  std::ranges::sort(cases, [&](const CaseRange &left, const CaseRange &right) {
    return valueOf(left).isSignedLess(valueOf(right));
  });
  std::int64_t key = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    WideInt value = valueOf(cases[index]);
    bool isAdjacent = index != 0 && valueOf(cases[index - 1]) + WideInt(value.width(), 1) == value;
    cases[index].low = cases[index].high = key += isAdjacent ? 1 : 2;
  }
}

/// The cases that do not go to the default, sorted, with neighbours that share a target merged.
std::vector<CaseRange> collectRanges(const Instruction &choice) {
  std::vector<CaseRange> cases, ranges;
  for (std::size_t index = 1; index < choice.operands.size(); ++index) {
    Value *constant = choice.operand(index);
    std::int64_t key = constant->cast<ConstantInt>().signedValue();
    if (choice.blocks[index] != choice.blocks[0])
      cases.push_back({key, key, constant, constant, choice.blocks[index]});
  }
  if (choice.operand(0)->type->bits > 64)
    rankWideCases(cases);
  else
    std::ranges::sort(cases, {}, &CaseRange::low);

  for (const CaseRange &next : cases) {
    if (ranges.empty() || ranges.back().target != next.target ||
        ranges.back().high + 1 != next.low) {
      ranges.push_back(next);
    } else {
      ranges.back().high = next.high;
      ranges.back().highConstant = next.highConstant;
    }
  }
  return ranges;
}

/// What the tests so far have shown: the condition's key is from `low` to `high`.
struct Bounds {
  std::int64_t low, high;
};

/// Writes the search for one switch.
class Search : SwitchContext {
public:
  explicit Search(const SwitchContext &context) : SwitchContext(context) {}

  /// Ends the current block with the search among \p clusters.
  void emit(std::span<const Cluster> clusters, Bounds bounds) {
    if (clusters.size() <= LinearLimit)
      return emitSequence(clusters, bounds);
    std::span<const Cluster> below = clusters.first(clusters.size() / 2),
                             above = clusters.subspan(below.size());
    const CaseRange &pivot = above.front().ranges.front();
    Value *isBelow = builder.compare(Predicate::Slt, condition, pivot.lowConstant);
    Instruction *branch = builder.branch(isBelow, fallback, fallback);
    branch->blocks[0] = &startBlock();
    emit(below, {bounds.low, pivot.low - 1});
    branch->blocks[1] = &startBlock();
    emit(above, {pivot.low, bounds.high});
  }

private:
  Block &startBlock() {
    Block &block = builder.function.addBlock();
    builder.moveToEnd(block);
    return block;
  }

  void emitSequence(std::span<const Cluster> clusters, Bounds bounds) {
    if (clusters.empty())
      builder.branch(fallback);
    for (const Cluster &cluster : clusters) {
      const CaseRange &first = cluster.ranges.front(), &last = cluster.ranges.back();
      bool isLast = &cluster == &clusters.back();
      if (isLast &&
          (isFallbackUnreachable || (bounds.low == first.low && bounds.high == last.high)))
        return emitHit(cluster);

      Value *offset = cluster.dispatch ? offsetInto(cluster) : nullptr;
      Instruction *branch =
          builder.branch(isInside(cluster, bounds, offset), *first.target, fallback);
      if (cluster.dispatch) {
        branch->blocks[0] = &startBlock();
        cluster.dispatch(*this, cluster, offset);
      }
      if (isLast)
        return;
      branch->blocks[1] = &startBlock();
      if (bounds.low == first.low)
        bounds.low = last.high + 1;
    }
  }

  void emitHit(const Cluster &cluster) {
    if (cluster.dispatch)
      cluster.dispatch(*this, cluster, offsetInto(cluster));
    else
      builder.branch(*cluster.ranges.front().target);
  }

  Value *offsetInto(const Cluster &cluster) {
    Value *low = cluster.ranges.front().lowConstant;
    return isZero(*low) ? condition : builder.binary(Opcode::Sub, condition, low);
  }

  /// Tests whether the condition lies within \p cluster. \p offset may be null.
  Value *isInside(const Cluster &cluster, Bounds bounds, Value *offset) {
    const CaseRange &first = cluster.ranges.front(), &last = cluster.ranges.back();
    if (first.low == last.high)
      return builder.compare(Predicate::Eq, condition, first.lowConstant);
    if (bounds.low == first.low)
      return builder.compare(Predicate::Sle, condition, last.highConstant);
    if (bounds.high == last.high)
      return builder.compare(Predicate::Sge, condition, first.lowConstant);
    // Values below the cluster wrap round to large offsets, so one comparison tests both ends.
    offset = offset ? offset : offsetInto(cluster);
    return builder.compare(Predicate::Ule, offset,
                           builder.integer(condition->type, cluster.extent()));
  }
};

void lowerSwitch(Builder &builder, Instruction &choice, RuleGate &gate) {
  gate.fire(SearchRule);
  std::vector<CaseRange> ranges = collectRanges(choice);
  std::vector<Cluster> clusters;
  for (const CaseRange &range : ranges)
    clusters.push_back({{&range, 1}});
  unsigned width = choice.operand(0)->type->bits;
  if (width <= 64)
    formBitTests(clusters, gate);
  if (width <= 64 && builder.function.attributes().valueOf("no-jump-tables") != "true")
    formJumpTables(clusters, gate);

  Block &block = *choice.parent, &fallback = *choice.blocks[0];
  builder.moveBefore(choice);
  builder.moveToEnd(block);
  block.remove(choice);
  // Every path through the search must test the same value, which `undef` would not promise.
  Value *condition =
      choice.operand(0)->isUndef() ? builder.zero(choice.operand(0)->type) : choice.operand(0);
  auto highest = static_cast<std::int64_t>(lowBits(std::min(width, 64U) - 1));
  bool isFallbackUnreachable = fallback.first && fallback.first->is(Opcode::Unreachable);
  Search({builder, condition, fallback, isFallbackUnreachable})
      .emit(clusters, {-highest - 1, highest});
}

bool endsInSwitch(const Block *block) { return block->terminator().is(Opcode::Switch); }

void lowerSwitches(Function &function, RuleGate &gate) {
  if (std::ranges::none_of(function.blocks, endsInSwitch))
    return;
  Builder builder(function);
  expandBlocks(function, [&](Block &block) {
    if (endsInSwitch(&block))
      lowerSwitch(builder, block.terminator(), gate);
  });
  // The cases may cover every value, and so leave nothing that leads to the default.
  removeUnreachableBlocks(function, gate);
}

} // namespace

extern const Pass LowerSwitchesPass{"lower-switches",
                                    IRForm,
                                    runs<lowerSwitches>,
                                    {
                                        &SearchRule,
                                        &BitTestRule,
                                        &JumpTableRule,
                                    }};

} // namespace dagwood::ir
