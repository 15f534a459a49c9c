/// \file
/// The parts of `-explore`: recorders that fill in an Exploration, and the page that shows it.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/Inspect/Exploration.h"
#include "dagwood/Inspect/Provenance.h"

#include <functional>

namespace dagwood::explorer {

/// Lists the IR of a function, and ties later code to the lines of that listing.
class Listings {
public:
  explicit Listings(std::string_view text);

  /// The lines of \p function. Links from now on refer to these.
  std::vector<Line> listIR(const ir::Function &function);
  /// The labels and instructions in \p assembly, which was printed from \p function.
  std::vector<Line> listAssembly(std::string_view assembly, const MachineFunction &function,
                                 const Provenance &provenance) const;

  /// The line that shows \p instruction, or None.
  int lineOf(const ir::Instruction *instruction) const;
  /// The counterparts of \p instruction.
  Link linkOf(const MachineInstruction &instruction, const Provenance &provenance) const;

private:
  int inputLineAt(SourceLocation location) const;

  std::vector<std::size_t> lineStarts; // Of the input.
  std::unordered_map<const ir::Instruction *, int> lines;
};

class DAGRecorder : public RewriteObserver {
public:
  /// Each step looks at every node, so a block that starts with more is not followed.
  static constexpr std::size_t MaxNodes = 1000;

  DAGRecorder(BlockRecord &record, const Listings &listings) : record(record), listings(listings) {}

  /// Says which pass the steps from now on belong to.
  void startPass(std::string_view name) { pass = name; }
  void beforeRewrite(SelectionDAG &dag, const Firing &firing) override;
  void afterRewrite(SelectionDAG &dag, const Rule &rule) override;
  /// Adds a step for \p dag as the pass leaves it, unless the pass has changed nothing.
  void finishPass(const SelectionDAG &dag);
  /// Adds a last step, at which compilation has stopped because of \p culprit, if not null.
  void fail(const SelectionDAG &dag, const Node *culprit);

  void noteSchedule(std::span<Node *const> order);
  /// Shares the instructions of the block of \p dag among the nodes of the schedule.
  void noteInstructions(const SelectionDAG &dag, const Provenance &provenance);

private:
  /// An operand as it was last seen.
  struct Seen {
    Value value;
    std::size_t record;
  };

  int step() const { return static_cast<int>(record.steps.size()) - 1; }
  void compare(const SelectionDAG &dag);
  void add(const SelectionDAG &dag, const Node &node);
  void remove(const Node &node);
  Seen addOperand(const Node &user, unsigned index);

  BlockRecord &record;
  const Listings &listings;
  std::string_view pass;
  std::optional<unsigned> rootPlace;   // Of the node that the last rule matched.
  std::vector<bool> isLive;            // By node id.
  std::vector<std::vector<Seen>> seen; // By node id, then by operand.
};

class AllocationRecorder : public AllocationObserver {
public:
  AllocationRecorder(AllocationRecord &record, const Listings &listings,
                     const Provenance &provenance)
      : record(record), listings(listings), provenance(provenance) {}

  /// Says which pass the decisions from now on belong to.
  void startPass(std::string_view name) { pass = name; }
  void willScan(const MachineFunction &function, const Allocation &allocation) override;
  void decided(const AllocationEvent &event) override;

private:
  void listCode();
  IntervalRecord &addInterval(Register reg);
  void usePhysical(Register reg);
  void addPiece(Register value, Register piece);

  AllocationRecord &record;
  const Listings &listings;
  const Provenance &provenance;
  std::string_view pass;
  const MachineFunction *function = nullptr;
  const Allocation *allocation = nullptr;
  std::map<int, std::vector<int>> joined;        // By the register that remains.
  std::map<int, std::vector<Register>> standIns; // By the register that they stand for.
};

/// Chooses the scenes of \p block and the nodes in each, but not their places.
void chooseScenes(BlockRecord &block);

/// Told how many scenes have been laid out, and how many there are.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Chooses the scenes of every block, and has Graphviz lay them out. \p progress may be empty.
void layOut(Exploration &exploration, const Progress &progress);

/// The page that shows \p exploration: one HTML file that needs nothing else.
std::string writePage(const Exploration &exploration);

} // namespace dagwood::explorer
