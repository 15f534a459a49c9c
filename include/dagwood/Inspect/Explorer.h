/// \file
/// The parts of `-explore`: recorders that fill in an Exploration, and the page that shows it.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/Inspect/Exploration.h"
#include "dagwood/Inspect/Provenance.h"

#include <functional>
#include <unordered_set>

namespace dagwood {
class DAGBuilder;
struct Options;
} // namespace dagwood

namespace dagwood::explorer {

/// Lists the IR of a function, and ties later code to the lines of that listing.
class Listings {
public:
  Listings(std::string_view text, const Provenance &provenance);

  /// The lines of \p function. Links from now on refer to these.
  std::vector<IRLine> listIR(const ir::Function &function);
  /// The labels and instructions in \p assembly, which was printed from \p function. \p describe
  /// gives all but the text of an instruction's line.
  static std::vector<CodeLine>
  listAssembly(std::string_view assembly, const MachineFunction &function,
               const std::function<CodeLine(const MachineInstruction &)> &describe);

  /// The line that shows \p instruction; for null, the function's header.
  int lineOf(const ir::Instruction *instruction) const;
  /// What the listing calls \p value, with its `%`. Empty for an instruction that has no result.
  std::string nameOf(const ir::Local &value) const;
  /// Where \p instruction came from, as a line that has no text yet.
  CodeLine trace(const MachineInstruction &instruction) const;

  const Provenance &provenance;

private:
  struct Listed {
    int line;
    std::string name;
  };

  int inputLineAt(SourceLocation location) const;
  Link linkOf(const MachineInstruction &instruction) const;

  std::vector<std::size_t> lineStarts; // Of the input.
  std::unordered_map<const ir::Local *, Listed> listed;
};

/// Says which values of the IR a virtual register holds.
class ValueNames {
public:
  explicit ValueNames(const Listings &listings) : listings(listings) {}

  /// Takes in a function whose entry block \p builder has just built.
  void start(const DAGBuilder &builder);
  /// The names of what \p reg holds, now that it has taken in the registers \p joined. A value that
  /// only the instructions for one line of IR pass to each other has none.
  std::vector<std::string> of(Register reg, std::span<const int> joined,
                              const LiveIntervals &intervals) const;

private:
  void noteArgument(Value value, const std::string &name);
  std::string nameOfResult(const MachineInstruction &definition) const;

  const Listings &listings;
  std::map<int, std::string> byRegister;           // By index.
  std::map<std::int64_t, std::string> byFrameSlot; // The arguments that came on the stack.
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
  void noteInstructions(const SelectionDAG &dag);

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
  AllocationRecorder(AllocationRecord &record, const Listings &listings, const ValueNames &names)
      : record(record), listings(listings), names(names) {}

  /// Says which pass the decisions from now on belong to.
  void startPass(std::string_view name) { pass = name; }
  void willScan(const MachineFunction &function, const Allocation &allocation) override;
  void decided(const AllocationEvent &event) override;
  /// Listings::trace(), with what the spiller had to do with \p instruction.
  CodeLine trace(const MachineInstruction &instruction) const;

private:
  void listCode();
  IntervalRecord &addInterval(Register reg);
  void addPhysical(Register reg);
  void addClass(const RegisterClass &registerClass);
  void addPiece(Register value, Register piece);

  AllocationRecord &record;
  const Listings &listings;
  const ValueNames &names;
  std::string_view pass;
  const MachineFunction *function = nullptr;
  const Allocation *allocation = nullptr;
  std::map<int, std::vector<int>> joined;        // By the register that remains.
  std::map<int, std::vector<Register>> standIns; // By the register that they stand for.
  std::unordered_map<const MachineInstruction *, std::vector<int>> decisionsAbout;
  std::unordered_set<const MachineInstruction *> spillCode;
};

/// Chooses the scenes of \p block and the nodes in each, but not their places.
void chooseScenes(BlockRecord &block);

/// Chooses the scenes of every block, and has Graphviz, or the engine in \p options, lay them out.
void layOut(Exploration &exploration, const Options &options);

/// The page that shows \p exploration: one HTML file that needs nothing else.
std::string writePage(const Exploration &exploration);

} // namespace dagwood::explorer
