/// \file
/// The nodes of a SelectionDAG, the values that they produce and the uses that join them.
///
/// A value is a node and a result number. Every use of a node is on that node's list, and each
/// result counts its own uses.
#pragma once

#include "dagwood/CodeGen/Machine/MachineBlock.h"
#include "dagwood/SelectionDAG/Condition.h"
#include "dagwood/SelectionDAG/Opcode.h"
#include "dagwood/Support/Bits.h"
#include "dagwood/Support/Diagnostic.h"

#include <algorithm>
#include <variant>

namespace dagwood {

class Node;
struct CallSite;
struct Rule;

/// One result of one node, or nothing. It is passed by value.
class Value {
public:
  Value() = default;
  Value(Node &node, unsigned result = 0) : producer(&node), number(result) {}

  explicit operator bool() const { return producer != nullptr; }
  Node &node() const { return *producer; }
  Node *operator->() const { return producer; }
  unsigned result() const { return number; } ///< Which of the node's results.

  /// Whether it is result \p result of an \p op. The carry of a `uaddo` is not `is(Op::UAddO)`.
  bool is(Op op, unsigned result = 0) const;
  ValueType type() const;
  unsigned bits() const;
  unsigned laneBits() const { return type().laneBits(); }
  unsigned laneCount() const { return type().laneCount(); }
  Value operand(unsigned index) const;
  bool hasOneUse() const; ///< Whether exactly one operand refers to this result.
  bool isUnused() const;  ///< Whether none does.

  bool isConstant() const { return is(Op::Constant); }
  /// Whether it is the constant \p number, cut to its width. So -1 matches all ones.
  bool isConstant(std::int64_t number) const;
  std::uint64_t constant() const;      ///< The bits of a constant, zero-extended.
  std::int64_t signedConstant() const; ///< The bits of a constant, sign-extended.

  bool operator==(const Value &) const = default; ///< The same result of the same node.

private:
  Node *producer = nullptr;
  unsigned number = 0;
};

/// How a load fills the bits that memory does not supply.
enum class Extension : std::uint8_t { None, Any, Zero, Sign };

/// What a load or a store does to memory, apart from where.
struct MemoryAccess {
  ValueType type = {};         ///< The type in memory.
  std::uint32_t alignment = 1; ///< In bytes.
  bool isVolatile = false;     ///< It is volatile or atomic: no rule may touch it.
  bool isInvariant = false;    ///< It reads memory that never changes.

  /// The access to a piece of type \p piece that lies \p offset bytes into this one.
  MemoryAccess part(ValueType piece, std::int64_t offset) const {
    return {piece, alignmentAt(alignment, offset), isVolatile, isInvariant};
  }
  bool operator==(const MemoryAccess &) const = default;
};

/// What a load or a store does. A store extends nothing.
struct MemoryOperation {
  MemoryAccess access;
  Extension extension = Extension::None;
  bool operator==(const MemoryOperation &) const = default;
};

struct SymbolOffset {
  const Symbol *symbol = nullptr;
  std::int64_t offset = 0;
  bool operator==(const SymbolOffset &) const = default;
};

/// The row and the operands of a machine node.
struct MachineDetail {
  const InstructionInfo *row = nullptr;
  /// The row's operands after its definitions. Each use here that names no register stands for the
  /// node's next data operand.
  std::span<const MachineOperand> inputs;
  bool isVolatile = false, isInvariant = false; ///< As in MemoryAccess.
};

/// A number for each lane of a vector: the bits of a constant, or what a shuffle picks.
struct LaneList : std::span<const std::int64_t> {
  bool operator==(const LaneList &other) const { return std::ranges::equal(*this, other); }
};

/// Where a branch goes: the first block always or if its condition holds, and otherwise the second.
using Destinations = std::array<MachineBlock *, 2>;

/// What a node knows besides its opcode, operands and types. The opcode says which of these it is,
/// and Node has an accessor for each. Two nodes are twins only if their payloads are equal.
using Payload = std::variant<std::monostate, std::uint64_t, SymbolOffset, FrameIndex, Register,
                             Condition, ValueType, MemoryOperation, Destinations, const CallSite *,
                             const MachineDetail *, LaneList>;

/// An edge of the DAG: one operand of one node, linked into the list of the node that it reads.
struct Use {
  Value value;
  Node *user = nullptr;
  Use *next = nullptr;        ///< Another use of the same node.
  Use **linkedFrom = nullptr; ///< The pointer to this use, so that it unlinks in constant time.
};

/// Code has asked a node for an operand or a result that it lacks. Only code that is compiled with
/// `-DDAGWOOD_ASSERTIONS` notices, as a lab's is.
class MissingPart : public CompileError {
public:
  MissingPart(const Node &node, std::string_view part, unsigned index);
};

/// One operation. Only the SelectionDAG creates and changes nodes.
class Node {
public:
  struct UseIterator {
    const Use *use;

    const Use &operator*() const { return *use; }
    void operator++() { use = use->next; }
    bool operator==(const UseIterator &) const = default;
    UseIterator begin() const { return *this; }
    UseIterator end() const { return {nullptr}; }
  };

  Op op() const { return opcode; }
  bool is(Op op) const { return opcode == op; }
  unsigned id() const { return serial; }     ///< Dense, in order of creation.
  bool isDeleted() const { return deleted; } ///< Its record lasts until the next block.
  /// Whether a result or an operand is a vector. Such a node has rules of its own.
  bool hasVectors() const { return touchesVector; }

  unsigned operandCount() const { return inputCount; }
  std::span<const Use> operands() const { return {inputs, inputCount}; }
  Value operand(unsigned index) const {
    return inputs[checked("operand", index, inputCount)].value;
  }
  /// Its last operand if that is glue, and otherwise nothing.
  Value glueOperand() const {
    return inputCount > 0 && operand(inputCount - 1).type() == Glue ? operand(inputCount - 1)
                                                                    : Value();
  }

  unsigned resultCount() const { return outputCount; }
  Value result(unsigned index) { return {*this, index}; }
  ValueType type(unsigned index = 0) const { return output(index).type; } ///< Of a result.
  unsigned bits() const { return type().bits(); } ///< The width of its first result.
  /// Its result of type \p wanted, such as its chain or its glue, or nothing.
  Value resultOfType(ValueType wanted) {
    for (unsigned index = outputCount; index-- > 0;)
      if (type(index) == wanted)
        return result(index);
    return {};
  }

  unsigned useCount(unsigned index) const { return output(index).useCount; } ///< Of a result.
  bool isUnused() const { return firstUse == nullptr; }
  UseIterator uses() const { return {firstUse}; } ///< Of all its results.
  Node *gluedUser() const;

  const Payload &payload() const { return extra; } ///< For building a node like it.

  std::uint64_t constant() const { return held<std::uint64_t>(); } ///< Of a constant: its bits.
  Condition condition() const { return held<Condition>(); }        ///< Of a comparison.
  LaneList lanes() const { return held<LaneList>(); } ///< Of a vector constant or a shuffle.
  /// Of an in-register extension or an assertion: the type that it extends from.
  ValueType narrowType() const { return held<ValueType>(); }
  MemoryAccess access() const { return held<MemoryOperation>().access; } ///< Of a load or a store.
  ValueType memoryType() const { return access().type; }
  bool isVolatile() const { return access().isVolatile; }
  Extension extension() const { return held<MemoryOperation>().extension; } ///< Of a load.
  Value chain() const { return operand(0); }                ///< Of a node that takes a chain.
  Value address() const { return operand(inputCount - 1); } ///< Of a load or a store.
  Value storedValue() const { return operand(1); }
  /// Of a global address or a tail call.
  const Symbol &symbol() const { return *held<SymbolOffset>().symbol; }
  std::int64_t offset() const { return held<SymbolOffset>().offset; }
  FrameIndex frameIndex() const { return held<FrameIndex>(); }
  Register reg() const { return held<Register>(); } ///< Of a copy to or from a register.
  MachineBlock &destination(unsigned index) const { return *held<Destinations>()[index]; }
  const CallSite &callSite() const { return *held<const CallSite *>(); }
  const MachineDetail &machine() const { return *held<const MachineDetail *>(); }
  const InstructionInfo &row() const { return *machine().row; }

  const ir::Instruction *origin = nullptr; ///< The first IR instruction that needed it.
  const Rule *lastRule = nullptr;          ///< The rule that made it, if the builder did not.
  std::uint32_t sourceOrder = 0;           ///< The place of #origin in its block.
  /// No less than the rank of any operand, so nothing of lower rank can depend on this node.
  std::uint32_t rank = 0;
  /// For the stage that is running: on the combiner's worklist, say, or known to be legal.
  bool isMarked = false;

private:
  friend class SelectionDAG;
  friend class NodeTable;

  struct Output {
    ValueType type;
    std::uint32_t useCount;
  };
  // A node with another kind of payload gives an empty one.
  template <class T>
  T held() const {
    const T *found = std::get_if<T>(&extra);
    return found ? *found : T();
  }

  // The outputs follow the node in the arena, and the inputs follow them.
  Output *outputs() { return reinterpret_cast<Output *>(this + 1); }
  const Output *outputs() const { return reinterpret_cast<const Output *>(this + 1); }
  const Output &output(unsigned index) const {
    return outputs()[checked("result", index, outputCount)];
  }

  unsigned checked([[maybe_unused]] std::string_view part, unsigned index,
                   [[maybe_unused]] unsigned count) const {
#ifdef DAGWOOD_ASSERTIONS
    if (index >= count)
      throw MissingPart(*this, part, index);
#endif
    return index;
  }

  Op opcode = Op::EntryToken;
  bool deleted = false;
  bool isInTable = false;
  bool touchesVector = false;
  std::uint32_t serial = 0;
  std::uint32_t hash = 0;
  std::uint32_t visitStamp = 0;
  std::uint32_t inputCount = 0;
  std::uint32_t outputCount = 0;
  Use *inputs = nullptr;
  Use *firstUse = nullptr;
  Node *mergedInto = nullptr;
  Payload extra;
};

inline bool Value::is(Op op, unsigned result) const { return producer->is(op) && number == result; }
inline ValueType Value::type() const { return producer->type(number); }
inline unsigned Value::bits() const { return type().bits(); }
inline Value Value::operand(unsigned index) const { return producer->operand(index); }
inline bool Value::hasOneUse() const { return producer->useCount(number) == 1; }
inline bool Value::isUnused() const { return producer->useCount(number) == 0; }
inline std::uint64_t Value::constant() const { return producer->constant(); }
inline std::int64_t Value::signedConstant() const { return signExtend(constant(), bits()); }
inline bool Value::isConstant(std::int64_t wanted) const {
  return isConstant() && constant() == (static_cast<std::uint64_t>(wanted) & lowBits(bits()));
}

} // namespace dagwood
