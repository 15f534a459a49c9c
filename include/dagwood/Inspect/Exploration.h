/// \file
/// Everything that the explorer's page shows, as plain records that outlive the code they describe.
///
/// A block is not kept once for each step. Each node and each operand is kept once, with the steps
/// through which it lasts.
#pragma once

#include "dagwood/Support/Rule.h"

#include <array>

namespace dagwood::explorer {

/// The value of an index or an id that refers to nothing.
inline constexpr int None = -1;

/// The steps that show something: from the one that makes it to the one that removes it.
struct Lifetime {
  static constexpr int Forever = INT32_MAX; ///< The #removed of what lasts to the end.

  int made = 0;          ///< The first step.
  int removed = Forever; ///< The last.

  /// Whether any of the steps from \p first to \p last shows it.
  bool meets(int first, int last) const { return made <= last && first <= removed; }
};

/// The line of FunctionRecord::ir that starts with `define`. It answers for the arguments, the
/// frame and whatever else no one instruction asked for.
inline constexpr int HeaderLine = 0;

/// A line of the IR.
struct IRLine {
  std::string text;     ///< With no indent.
  int line = None;      ///< The line on which its instruction starts.
  int block = None;     ///< The id of its block.
  int number = None;    ///< Its line in the input.
  bool isLabel = false; ///< It starts a block or the function.
};

/// What a machine instruction was made for.
struct Link {
  int line = None;  ///< An index into FunctionRecord::ir.
  int block = None; ///< The id of an IR block.
  int node = None;  ///< The id of a node in that block's DAG.
};

/// A line of machine code, before allocation or as assembly.
struct CodeLine {
  std::string text; ///< With no indent.
  /// Its own link, then those of the instructions that it absorbed. A label has none, and nor has
  /// spill code, whose cause is its decision.
  std::vector<Link> links = {};
  std::string_view madeBy = {};    ///< The pass that made it, unless the emitter did.
  std::vector<int> decisions = {}; ///< The spiller's that made or served it, counted from 1.
  int number = None;               ///< Before allocation, that of the instruction.
  bool isLabel = false;
  bool isCall = false;
};

/// One node. Constants are not recorded, since their users show them.
struct NodeRecord {
  std::string operation;          ///< With its attributes.
  std::string_view kind;          ///< "leaf", "generic" or "machine".
  std::vector<std::string> types; ///< Of its results.
  unsigned operandCount = 0;      ///< It never changes.
  int line = None;                ///< As in Link.
  int width = 0;                  ///< Of its box, in pixels.
  unsigned place = 0;             ///< A new node takes that of the old, so pictures stay alike.
  Lifetime life;                  ///< When it exists.
};

/// What one operand of one node reads, until a rewrite replaces that.
struct OperandRecord {
  int user; ///< Whose operand it is.
  unsigned index;
  int source;       ///< The node that it reads; None for a constant.
  unsigned result;  ///< Which result of that node.
  std::string text; ///< As dumps print it.
  Lifetime life;    ///< When it is so.
};

/// One stop on the way from the first DAG to the selected one.
struct Step {
  std::string_view pass;
  const Rule *rule = nullptr; ///< What fired. Null for the DAG as the pass left it.
  bool isFailure = false;     ///< Compilation stopped here.
  /// The nodes that the rule replaced, each with a node that took over, or None.
  std::vector<std::array<int, 2>> replaced = {};
  int culprit = None; ///< The node that a failure is about.
};

/// Where Graphviz has put the nodes of some neighbouring steps. Units are pixels, and y grows down.
struct Scene {
  int firstStep = 0; ///< The first step that uses it.
  int lastStep = 0;
  bool isExcerpt = false;                       ///< It has only the nodes near each rewrite.
  int width = 0;                                ///< Of the whole.
  int height = 0;                               ///< Of the whole.
  std::map<int, std::array<int, 2>> boxes = {}; ///< By node id: left and top.
  std::map<int, std::vector<int>> curves = {};  ///< By operand: x and y of each Bézier point.
};

/// A node in its place in the schedule.
struct ScheduledNode {
  int node = None;                            ///< None for the copies of the arguments.
  bool isGlued = false;                       ///< It is glued to the one before.
  std::vector<std::string> instructions = {}; ///< What was emitted for it.
};

/// The story of one block.
struct BlockRecord {
  int id = None;                       ///< Of the IR block.
  std::string label;                   ///< As `-filter-view-dags` spells it.
  std::size_t firstSize = 0;           ///< How many nodes were built.
  std::map<int, NodeRecord> nodes;     ///< By id.
  std::vector<OperandRecord> operands; ///< In order of their first steps.
  std::vector<Step> steps;             ///< Empty if the block is too large to follow.
  std::vector<Scene> scenes;           ///< In order of their steps.
  std::vector<ScheduledNode> schedule; ///< Empty if compilation stopped before it.
};

struct IntervalRecord {
  int value = None;      ///< The register whose value it holds: itself, or one that was spilled.
  std::string_view role; ///< "value", "stand-in" or "piece".
  std::string_view registerClass;                ///< By name.
  std::vector<std::string> names;                ///< Of the IR values that it holds.
  float cost = 0;                                ///< Of spilling it.
  float weight = 0;                              ///< What the scan compared.
  bool isRecomputed = false;                     ///< Once spilled, it needs no slot.
  std::vector<std::array<unsigned, 2>> segments; ///< The start and end of each, in slots.
  std::vector<unsigned> mentions;                ///< The numbers of the instructions that name it.
  std::vector<unsigned> writes;                  ///< Those of them that write it.
  std::vector<int> joined;                       ///< What the coalescer merged into it.
  Lifetime life;                                 ///< Counted in decisions, from 1.
};

/// One step of the allocator or the spiller.
struct Decision {
  std::string_view pass;
  std::string_view kind; ///< An AllocationEvent::Kind, in words.
  int value;             ///< The virtual register that it is about.
  int other;             ///< Another virtual register, or None.
  int physical;          ///< A physical register, or None.
  unsigned number;       ///< Of the instruction; 0 for a whole interval.
};

/// A register that the allocator may hand out.
struct PhysicalRecord {
  std::string name;
  bool isCalleeSaved = false;
};

/// Slots in which the code itself takes some registers.
struct FixedRecord {
  unsigned start, end;
  std::vector<int> registers;
};

/// The story of one function's registers.
struct AllocationRecord {
  std::vector<CodeLine> code;              ///< As linear scan receives it.
  std::map<int, IntervalRecord> intervals; ///< By register index.
  std::vector<Decision> decisions;         ///< In order.
  /// The registers that each class of these intervals may have, most wanted first.
  std::map<std::string_view, std::vector<int>> classes;
  std::map<int, PhysicalRecord> physicals; ///< Those, and any other that a decision names.
  std::vector<FixedRecord> fixed;
};

/// The story of one function.
struct FunctionRecord {
  std::string name;
  std::vector<IRLine> ir;          ///< As the DAG builder receives it.
  std::vector<BlockRecord> blocks; ///< In the order in which they were compiled.
  AllocationRecord allocation;     ///< Empty if compilation stopped before it.
  std::vector<CodeLine> assembly;  ///< Likewise.
  bool hasFailed = false;          ///< Exploration::error is about it.
};

/// The story of one module.
struct Exploration {
  std::string title;
  std::string settings;                  ///< The target and the level of optimisation.
  std::vector<std::string_view> passes;  ///< The ones that see a block, in order.
  std::vector<FunctionRecord> functions; ///< In the module's order.
  std::string error;                     ///< Why compilation stopped, if it did.
};

} // namespace dagwood::explorer
