/// \file
/// Instructions, and the blocks that hold them.
///
/// One record serves every opcode; Opcode.h lists the operands of each. A block is its phis, then
/// other instructions, then one terminator.
#pragma once

#include "dagwood/IR/Opcode.h"
#include "dagwood/IR/Signature.h"
#include "dagwood/IR/Value.h"
#include "dagwood/Support/Diagnostic.h"
#include "dagwood/Support/Symbol.h"

namespace dagwood::ir {

struct Block;
struct Function;

/// The one-word qualifiers of an instruction.
enum class Flag : std::uint16_t {
  NoSignedWrap = 1 << 0,   ///< `nsw`.
  NoUnsignedWrap = 1 << 1, ///< `nuw`.
  Exact = 1 << 2,
  Disjoint = 1 << 3,
  NonNegative = 1 << 4, ///< `nneg`.
  InBounds = 1 << 5,    ///< `inbounds`.
  Volatile = 1 << 6,
  Weak = 1 << 7,          ///< A `cmpxchg` that may fail for no reason.
  Tail = 1 << 8,          ///< A call that uses none of the caller's allocas.
  MustTail = 1 << 9,      ///< A call that must reuse the caller's frame. Tail is set too.
  SingleThread = 1 << 10, ///< An atomic that synchronises only with signal handlers.
  Signaling = 1 << 11,    ///< An `fcmp` in a `strictfp` function that any NaN makes invalid.
  Cleanup = 1 << 12,      ///< A `landingpad` that every exception stops at, caught or not.
};

struct Instruction : ValueOfKind<ValueKind::Instruction, Local> {
  /// An instruction that is in no block yet. Builder makes complete ones.
  Instruction(Opcode opcode, const Type *type) : ValueOfKind(type), opcode(opcode) {}

  Opcode opcode;
  Predicate predicate = Predicate::Eq;                 ///< Of a comparison.
  AtomicOrdering ordering = AtomicOrdering::NotAtomic; ///< For `cmpxchg`, covers both outcomes.
  AtomicOperation operation = AtomicOperation::Xchg;   ///< Of an `atomicrmw`.
  std::uint16_t flags = 0;                             ///< See has().
  std::uint16_t indexCount = 0;                        ///< See indices().
  std::span<Value *> operands;                         ///< As Opcode.h lists them.
  std::span<Block *> blocks; ///< A terminator's successors, or a phi's predecessors.
  Block *parent = nullptr;
  Instruction *previous = nullptr; ///< In the block; null for the first.
  Instruction *next = nullptr;     ///< In the block; null for the last.
  union {
    const Type *sourceType = nullptr; ///< What `alloca` allocates or `getelementptr` indexes.
    Signature *signature;             ///< Of a call.
    const std::uint32_t *indexList;   ///< See indices().
    const std::uint32_t *weights;     ///< How often a branch takes each of its blocks, or null.
  };
  SourceLocation location;         ///< Where the input has it, or what it was made from.
  std::uint32_t debugLocation = 0; ///< An index into Module::debugLocations; 0 for none.
  std::uint32_t alignment = 0;     ///< In bytes. Never 0 for an `alloca` or a memory access.
  std::uint8_t height = 0;         ///< An `alloca` lies above those of less height in the frame.

  bool is(Opcode candidate) const { return opcode == candidate; }
  using Value::is;

  bool has(Flag flag) const { return (flags & static_cast<std::uint16_t>(flag)) != 0; }
  void set(Flag flag) { flags |= static_cast<std::uint16_t>(flag); }

  Value *operand(std::size_t index) const { return operands[index]; }
  bool isTerminator() const { return ir::isTerminator(opcode) || isInvoke(); }
  /// Whether this is a call that ends its block. Nothing else leads to the block that it returns
  /// to, and its value exists only from there on.
  bool isInvoke() const { return is(Opcode::Call) && !blocks.empty(); }
  /// The first instruction that can use its value.
  Instruction &following() const;
  /// Whether this is a fence or an atomic access.
  bool isAtomic() const { return ordering != AtomicOrdering::NotAtomic; }
  /// Whether it must run even if nothing uses its value.
  bool hasSideEffects() const;

  /// The address that a load, store, `cmpxchg` or `atomicrmw` accesses.
  Value *address() const { return operands[is(Opcode::Store) ? 1 : 0]; }
  /// The path to the member that `extractvalue` or `insertvalue` means.
  std::span<const std::uint32_t> indices() const { return {indexList, indexCount}; }

  /// What a call calls: a pointer, or an InlineAsm.
  Value *callee() const { return operands[0]; }
  std::span<Value *> arguments() const { return operands.subspan(1); }
  /// The function that this calls by name; null for any other call or instruction.
  const Function *calledFunction() const;
  /// Function::intrinsicName of what this calls; empty for any other call or instruction.
  std::string_view intrinsicName() const;
};

/// A run of instructions, for range-based `for`. The loop may remove the current instruction and
/// insert others before it.
struct InstructionRange {
  /// Steps along Instruction::next.
  struct Iterator {
    Instruction *current; ///< Null past the end of the block.

    Instruction &operator*() const { return *current; }
    void operator++() { current = current->next; }
    bool operator==(const Iterator &) const = default;
  };

  Instruction *first;
  Instruction *stop;

  Iterator begin() const { return {first}; }
  Iterator end() const { return {stop}; }
};

struct Block {
  std::uint32_t id = 0; ///< Its position in Function::blocks.
  SourceLocation location;
  std::string_view name; ///< As it is spelled after a `%`; empty if a pass made it.
  Instruction *first = nullptr;
  Instruction *last = nullptr; ///< The terminator, once the block is complete.
  Symbol *address = nullptr;   ///< Its label, if a `blockaddress` names it.

  InstructionRange instructions() const { return {first, nullptr}; }
  /// The phis at the top. Takes time in proportion to their number.
  InstructionRange phis() const { return {first, firstNonPhi()}; }
  Instruction *firstNonPhi() const;
  Instruction &terminator() const { return *last; }
  /// Where control goes next. A block may appear more than once.
  std::span<Block *> successors() const { return last->blocks; }

  /// Links \p instruction in before \p position, or at the end if that is null.
  void insert(Instruction &instruction, Instruction *position = nullptr) {
    instruction.parent = this;
    instruction.next = position;
    instruction.previous = position ? position->previous : last;
    (instruction.previous ? instruction.previous->next : first) = &instruction;
    (position ? position->previous : last) = &instruction;
  }

  /// Unlinks \p instruction. It keeps its `next`, so that a loop over the block can go on.
  void remove(Instruction &instruction) {
    (instruction.previous ? instruction.previous->next : first) = instruction.next;
    (instruction.next ? instruction.next->previous : last) = instruction.previous;
    instruction.parent = nullptr;
  }
};

inline Instruction &Instruction::following() const {
  return isInvoke() ? *blocks[0]->first : *next;
}

} // namespace dagwood::ir
