/// \file
/// The cases of a switch as sorted clusters, which a binary search tells apart.
///
/// A cluster starts out as a range of values with one target. Optional steps merge neighbouring
/// clusters into one that finds its target in some other way, such as a jump table.
#pragma once

#include "dagwood/IR/Builder.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// The case values from `low` to `high`, which all go to `target`.
///
/// Values are 64-bit keys that sort as the cases do when read as signed. The key of a narrow case
/// is its value. For a switch wider than 64 bits, keys are made up, and are adjacent only if the
/// cases are.
struct CaseRange {
  std::int64_t low, high;
  Value *lowConstant, *highConstant;
  Block *target;

  /// How far \p key lies above the low end.
  std::uint64_t offsetOf(std::int64_t key) const {
    return static_cast<std::uint64_t>(key) - static_cast<std::uint64_t>(low);
  }
};

/// What the code for one cluster needs to know about its switch.
struct SwitchContext {
  Builder &builder;
  Value *condition;
  Block &fallback;            ///< The default.
  bool isFallbackUnreachable; ///< The condition is sure to match a case.
};

/// Consecutive ranges that the search treats as one.
struct Cluster {
  /// Ends the current block, given that the condition is \p offset above the cluster's lowest value
  /// and no higher than its highest.
  using Dispatch = void(SwitchContext &context, const Cluster &cluster, Value *offset);

  std::span<const CaseRange> ranges;
  Dispatch *dispatch = nullptr; ///< Null for a single range, which needs only a branch.

  /// The distance from the lowest value to the highest.
  std::uint64_t extent() const { return ranges.front().offsetOf(ranges.back().high); }
};

extern const Rule BitTestRule;

/// Replaces each suitable run of single-range \p clusters by one cluster.
void formBitTests(std::vector<Cluster> &clusters, RuleGate &gate);

extern const Rule JumpTableRule;

/// Replaces each suitable run of \p clusters by one cluster.
void formJumpTables(std::vector<Cluster> &clusters, RuleGate &gate);

} // namespace dagwood::ir
