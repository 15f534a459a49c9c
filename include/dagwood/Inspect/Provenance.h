/// \file
/// Where each node and each machine instruction came from, and what last changed it.
///
/// Nodes and instructions have no room for this, so it is kept beside them. It never changes the
/// code that is generated.
#pragma once

#include "dagwood/IR/Instruction.h"
#include "dagwood/SelectionDAG/Rewriter.h"

#include <deque>
#include <unordered_map>

namespace dagwood {

/// What is remembered of a node once its DAG is gone.
struct EmittedNode {
  const ir::Block *block;        ///< Whose DAG it was in.
  unsigned id;                   ///< In that DAG.
  const ir::Instruction *source; ///< What it was made for, if anything.
  const Rule *rule;              ///< What made it, if the builder did not.
  std::string text;              ///< As dumps print it.
};

/// Follows one function after another.
class Provenance : public RewriteObserver {
public:
  void startFunction();
  void startBlock() { operandChanges.clear(); }
  void beforeRewrite(SelectionDAG &dag, const Firing &firing) override;

  /// Gives each node of \p order a copy of its IR instruction to call its own. Every pass hands an
  /// instruction's origin on to whatever it makes from it, so the copy then tells the node.
  void willEmit(const SelectionDAG &dag, std::span<Node *const> order);
  /// Notes which instructions of \p function the pass called \p pass has made or changed.
  void afterMachinePass(const MachineFunction &function, std::string_view pass);

  /// The node that \p instruction descends from, or null.
  const EmittedNode *nodeOf(const MachineInstruction &instruction) const;
  /// The IR instruction that \p instruction was made for, or null.
  const ir::Instruction *sourceOf(const MachineInstruction &instruction) const;

  /// The pass that made \p instruction; empty if it was emitted from a DAG.
  std::string_view makerOf(const MachineInstruction &instruction) const;
  /// \p instruction, and then the removed ones whose work it has taken over.
  std::vector<const MachineInstruction *> partsOf(const MachineInstruction &instruction) const;

  /// Adds to \p error what is known of the node or the instruction that it is about.
  void annotate(CompileError &error);
  /// The node that an error was about, if any.
  const Node *failedNode() const { return culprit; }

private:
  struct Sighting {
    std::size_t fingerprint = 0;
    std::string_view madeBy = {};    ///< Empty if it was emitted.
    std::string_view changedBy = {}; ///< Empty if it is as it was emitted.
  };

  /// A rule has replaced an operand of a node.
  struct OperandChange {
    const Node *user;
    const Rule *rule;
  };

  std::string historyOf(const Node &node) const;
  std::string historyOf(const MachineInstruction &instruction) const;

  std::vector<OperandChange> operandChanges; // In order. Only an error reads it.
  std::deque<ir::Instruction> copies;
  std::unordered_map<const ir::Instruction *, EmittedNode> nodes; // By copy.
  std::unordered_map<const MachineInstruction *, Sighting> sightings;
  std::unordered_map<const MachineInstruction *, std::vector<const MachineInstruction *>> absorbed;
  std::size_t absorptionsSeen = 0;
  const Node *culprit = nullptr;
};

} // namespace dagwood
