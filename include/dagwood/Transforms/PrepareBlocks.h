/// \file
/// Passes that arrange IR for a selector that sees one block at a time.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// What passes over IR may know about the machine's addresses and registers.
struct MachineTraits {
  /// An address may be base + index * (1, 2, 4 or 8) + offset. If not, it is base + offset or
  /// base + index.
  bool scalesIndex = false;
  unsigned registerCount = 0; ///< How many integer registers can be allocated.
};

/// Turns a branch on `a && b` or `a || b` into two branches.
void splitConditions(Function &function, RuleGate &gate);
/// The rules of splitConditions().
RuleList conditionRules();

/// Repeats comparisons and address arithmetic in the blocks that use them, where selection can fold
/// them into branches, loads and stores. The originals may be left dead.
void sinkOperands(Function &function, RuleGate &gate, const MachineTraits &machine);
/// The rules of sinkOperands().
RuleList operandSinkingRules();

/// Replaces address arithmetic on a loop's counter with pointers that step. What they replace may
/// be left dead.
void reduceStrength(Function &function, RuleGate &gate, const MachineTraits &machine);
/// The rules of reduceStrength().
RuleList strengthReductionRules();

} // namespace dagwood::ir
