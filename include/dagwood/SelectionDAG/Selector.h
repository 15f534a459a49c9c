/// \file
/// Instruction selection: replacing each legal node with machine nodes.
///
/// Users are selected before their operands, so a pattern sees operands that are still generic and
/// may swallow them; an operand that loses its last use is deleted and never selected. A pattern
/// may create generic nodes too, such as constants, and they are selected straight after it.
///
/// Types stop mattering here. A value may stand in for one of another type that shares its
/// registers, so a truncation that costs nothing is replaced by its own operand. Where an operand's
/// class or fixed register needs a copy, the emitter adds one.
#pragma once

#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {

/// Drives a target's patterns over a DAG.
class Selector final : public Rewriter {
public:
  using Rewriter::Rewriter;

  /// Selects every node, or fails with "cannot select". Unless a pattern takes them, chains,
  /// undefined values, the stack pointer and copies of registers are left for the emitter.
  void run();

  /// Replaces \p node with one instruction, which takes over its chain, its glue and its memory
  /// access. Values map to the row's definitions in order. If the node takes no glue itself, \p
  /// glue may tie the instruction to a comparison.
  Value selectAs(Node &node, const InstructionInfo &row, List<Input> inputs, Value glue = {});

  /// The first result of a new instruction that needs no ordering.
  Value emit(const InstructionInfo &row, List<Input> inputs) { return dag.machine(row, inputs); }

  /// The glue of a new instruction that sets flags for the next one.
  Value emitGlued(const InstructionInfo &row, List<Input> inputs, Value glue = {}) {
    return dag.machine(row, inputs, {.glue = glue, .givesGlue = true}).resultOfType(Glue);
  }

private:
  void select(Node &node);
};

} // namespace dagwood
