/// \file
/// The graph of one basic block.
///
/// Creating a node does two things only: it folds an operation on constants, and it returns the
/// existing node if there is an identical one. Every other rewrite is a named rule, and reaches the
/// graph through the Rewriter.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/SelectionDAG/NodeTable.h"
#include "dagwood/Support/List.h"

#include <bitset>

namespace dagwood {

struct Lowering;

using OpSet = std::bitset<OpCount>; ///< By the number of each opcode.

/// An input of a machine node: a value in a register, or an operand that is already settled.
struct Input {
  /// \p value, in a register; as the index of an address, multiplied by \p scale. No value at all
  /// is a missing base or index.
  Input(Value value, unsigned scale = 1)
      : value(value), operand(value ? MachineOperand::use({}, scale) : MachineOperand::none()) {}
  /// An immediate, a symbol, a block, a frame object or a physical register.
  Input(MachineOperand operand) : operand(operand) {}

  Value value;            ///< Nothing, if the operand is settled.
  MachineOperand operand; ///< What the instruction gets, but for a value's register.
};

/// How a machine node is ordered among the others.
struct Ordering {
  Value chain = {};         ///< If there is one, the node gives a chain too.
  Value glue = {};          ///< What must come directly before it.
  bool givesGlue = false;   ///< Something must come directly after it.
  bool isVolatile = false;  ///< As in MemoryAccess.
  bool isInvariant = false; ///< As in MemoryAccess.
};

/// Owns the nodes of a block. Its storage is reused for the next block.
class SelectionDAG {
public:
  /// No TokenFactor has more operands than this, so that rehashing one stays cheap.
  static constexpr unsigned MaxFanIn = 64;

  /// Forgets every node, and starts on \p block of \p function.
  void reset(MachineFunction &function, MachineBlock &block);

  MachineFunction &function() const { return *currentFunction; }
  MachineBlock &block() const { return *currentBlock; }
  const Target &target() const { return currentFunction->target; }
  const Lowering &lowering() const { return *targetLowering; } ///< What the machine can do.
  ValueType booleanType() const { return boolean; }
  /// The type of a pointer, and the widest integer that one register holds.
  ValueType wordType() const { return word; }
  /// An access to a whole word at an aligned address.
  MemoryAccess wordAccess() const { return {word, word.bytes()}; }
  Arena &storage() { return arena; } ///< For records that nodes point at.

  Value entry() const { return *allNodes[0]; }          ///< The first chain.
  Value root() const { return rootHandle->operand(0); } ///< The last chain.
  void setRoot(Value chain) { setOperand(*rootHandle, 0, chain); }
  /// Every node made for this block, by id, deleted ones included.
  const std::vector<Node *> &nodes() const { return allNodes; }
  /// Their opcodes. They tell at a glance that a stage has nothing to do.
  const OpSet &opsMade() const { return allOps; }

  /// \name Creating nodes
  /// @{

  /// Says which IR instruction the nodes from now on are for, and which rule makes them.
  void setOrigin(const ir::Instruction *instruction, std::uint32_t order,
                 const Rule *rule = nullptr) {
    origin = instruction;
    sourceOrder = order;
    currentRule = rule;
  }

  /// Finds or creates any node at all. It does not fold.
  Node &node(Op op, List<ValueType> types, List<Value> operands, const Payload &payload = {});
  /// An operation with one result, or the constant that it comes to.
  Value get(Op op, ValueType type, List<Value> operands, const Payload &payload = {});
  /// An operation whose result has the type of \p x.
  Value get(Op op, Value x) { return get(op, x.type(), {x}); }
  /// An operation whose result has the type of \p x.
  Value get(Op op, Value x, Value y) { return get(op, x.type(), {x, y}); }
  /// An operation on \p x and a constant, which is an Int if it is a shift's amount.
  Value get(Op op, Value x, std::int64_t y) {
    return get(op, x, constant(infoOf(op).shape == Shape::Shift ? Int : x.type(), y));
  }

  /// The integer \p number, cut or sign-extended to \p type, or to each of its lanes.
  Value constant(ValueType type, std::int64_t number);
  /// The integer of type \p type whose low \p count bits are set. It may be of any width.
  Value lowMask(ValueType type, unsigned count);
  Value undef(ValueType type) { return node(Op::Undef, {type}, {}); } ///< Any bits.
  Value frameAddress(FrameIndex index);
  /// The address of a new frame object that can hold a \p type.
  Value stackTemporary(ValueType type);
  /// \p address plus \p offset.
  Value offsetAddress(Value address, std::int64_t offset) {
    return offset == 0 ? address : get(Op::Add, address, offset);
  }

  /// \p value as a \p type: truncated, left alone, or widened by \p extension.
  Value resize(Op extension, Value value, ValueType type);
  Value zeroResize(Value value, ValueType type) { return resize(Op::ZeroExtend, value, type); }
  Value signResize(Value value, ValueType type) { return resize(Op::SignExtend, value, type); }
  Value anyResize(Value value, ValueType type) { return resize(Op::AnyExtend, value, type); }
  /// \p value with every bit above \p narrow cleared.
  Value zeroExtendInReg(Value value, ValueType narrow);
  /// The integer whose halves are \p low and \p high.
  Value pair(Value low, Value high) {
    return node(Op::BuildPair, {ValueType::integer(2 * low.bits())}, {low, high});
  }
  /// An assertion or an in-register extension of \p value from \p narrow.
  Value inReg(Op op, Value value, ValueType narrow);

  /// The boolean that says whether \p left and \p right meet \p condition. For vectors, a mask.
  Value compare(Condition condition, Value left, Value right);
  /// The same, with a constant on the right.
  Value compare(Condition condition, Value left, std::int64_t right) {
    return compare(condition, left, constant(left.type(), right));
  }
  /// \p ifTrue or \p ifFalse, as the boolean or the mask \p condition says.
  Value select(Value condition, Value ifTrue, Value ifFalse) {
    Op op = condition.type().isVector() ? Op::VSelect : Op::Select;
    return get(op, ifTrue.type(), {condition, ifTrue, ifFalse});
  }

  /// A load that gives a \p type, by \p extension if the access is narrower.
  Node &load(Value chain, Value address, MemoryAccess access, ValueType type, Extension extension);
  /// A load that gives just what is in memory.
  Node &load(Value chain, Value address, MemoryAccess access) {
    return load(chain, address, access, access.type, Extension::None);
  }
  /// A store of \p value, truncated if the access is narrower. It returns the chain.
  Value store(Value chain, Value value, Value address, MemoryAccess access);
  /// A chain that comes after all of \p chains.
  Value tokenFactor(List<Value> chains);

  /// A copy of \p value to \p reg. A copy to a physical register takes \p glue, if any, and gives
  /// glue.
  Node &copyToReg(Value chain, Register reg, Value value, Value glue = {});
  /// The value of the virtual register \p reg.
  Value copyFromReg(Register reg);
  /// A copy from the physical register \p reg, glued to what wrote it if \p glue is given.
  Node &copyFromReg(Value chain, Register reg, ValueType type, Value glue = {});
  Value branch(Value chain, MachineBlock &destination);
  /// A branch to one block or the other, as the boolean \p condition says.
  Value branch(Value chain, Value condition, MachineBlock &ifTrue, MachineBlock &ifFalse);

  /// An instruction of the target, with \p inputs for the row's operands after its definitions. It
  /// has a result per definition, of its class's type, then a chain and glue as \p ordering says.
  /// Machine nodes are never shared.
  Node &machine(const InstructionInfo &row, List<Input> inputs, const Ordering &ordering = {});

  /// @}
  /// \name Changing the graph. Rules leave this to the Rewriter.
  /// @{

  /// Makes every use of \p from a use of \p to, which must not depend on it. A user that becomes
  /// the twin of another node is merged into that node, and so on. Nothing else is deleted.
  void replaceUses(Value from, Value to);
  /// \p value itself, or what it has been merged into since.
  static Value current(Value value) {
    while (value && value->mergedInto)
      value = value->mergedInto->result(value.result());
    return value;
  }
  /// Deletes \p node if nothing uses it, and likewise whatever only it used.
  void deleteIfUnused(Node &node);
  /// Deletes every node that nothing uses. No use may have been replaced yet.
  void finishBuilding();
  /// If set, this collects each node that gets a new operand or loses a use.
  std::vector<Node *> *touched = nullptr;

  /// @}
  /// \name Order
  /// @{

  /// The nodes that the root depends on, operands before users. It also ranks them afresh. The
  /// list is good until the next call, and costs nothing if no operand has changed since the last.
  const std::vector<Node *> &sortTopologically();
  /// Whether \p group can become one node, or be glued together, without a cycle: whether no path
  /// leaves the group and comes back. When the search runs out of budget, the answer is no.
  bool canMerge(List<Node *> group);
  /// How many nodes all such searches have visited.
  std::uint64_t searchSteps = 0;

  /// @}

private:
  Node &allocate(Op op, List<ValueType> types, List<Value> operands, const Payload &payload);
  void link(Use &use, Value value);
  static void unlink(Use &use);
  void setOperand(Node &user, unsigned index, Value value);
  void moveUses(Value from, Value to);
  void reinsert(Node &changed);
  void erase(Node &node);
  void raiseRank(Node &node, std::uint32_t rank);
  void touch(Node &node) const;

  MachineFunction *currentFunction = nullptr;
  MachineBlock *currentBlock = nullptr;
  const Lowering *targetLowering = nullptr;
  ValueType boolean, word;
  Arena arena;
  NodeTable table;
  std::vector<Node *> allNodes;
  OpSet allOps;
  Node *rootHandle = nullptr;
  bool isSorted = false; // Whether #sorted is up to date.

  const ir::Instruction *origin = nullptr;
  std::uint32_t sourceOrder = 0;
  const Rule *currentRule = nullptr;

  // Scratch space, kept so that its storage is reused.
  std::uint32_t visitStamp = 0;
  std::vector<Node *> sorted, stack;
  std::vector<std::pair<Node *, unsigned>> path;
  std::vector<std::pair<Node *, Node *>> twins;
  std::vector<Node *> users;
  std::vector<Value> values;
  std::vector<ValueType> valueTypes;
};

/// What \p op makes of constant \p operands, if they all are constants and the result is defined.
std::optional<std::uint64_t> foldConstants(Op op, ValueType type, List<Value> operands,
                                           const Payload &payload);

/// Stops compilation with a message that names \p node, its IR line and the rule that made it.
[[noreturn]] void failAt(const Node &node, std::string_view problem);

} // namespace dagwood
