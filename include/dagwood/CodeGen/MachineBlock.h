/// \file
/// Machine instructions, and the blocks that hold them in doubly linked lists.
///
/// Until branches are cleaned up, no block falls through: each ends with conditional branches, if
/// any, and then one unconditional branch or return. A block that control never leaves, such
/// as one that ends by calling `abort`, has no terminator and no successor.
#pragma once

#include "dagwood/CodeGen/MachineOperand.h"
#include "dagwood/Target/InstructionInfo.h"

#include <vector>

namespace dagwood {

namespace ir {
struct Instruction;
struct Block;
} // namespace ir

/// One instruction. MachineFunction::create() makes them, in the function's arena.
struct MachineInstruction {
  const InstructionInfo *info = nullptr;   ///< Its row, which is also its opcode.
  std::span<MachineOperand> operands;      ///< In the row's order; any extra ones follow.
  const ir::Instruction *origin = nullptr; ///< What it was made for, if anything.
  MachineInstruction *previous = nullptr;  ///< In its block.
  MachineInstruction *next = nullptr;      ///< In its block.
  std::uint32_t number = 0;                ///< Its position, for the pass that last numbered it.
  bool isVolatile = false;                 ///< Its access to memory must stay just as it is.
  bool isInvariant = false;                ///< It loads from memory that never changes.
  bool returnsTwice = false;               ///< It calls `setjmp` or the like.

  /// Whether its row is \p row.
  bool is(const InstructionInfo &row) const { return info == &row; }
  /// Whether its row has \p trait.
  bool has(Trait trait) const { return info->has(trait); }
  /// The base, index and displacement of an instruction that has an address.
  std::span<MachineOperand> address() const { return operands.subspan(info->addressAt, 3); }
};

/// The destinations of one indirect branch, as a table in read-only memory.
struct JumpTable {
  Symbol symbol;                     ///< Where the table is.
  std::span<MachineBlock *> entries; ///< A block may appear many times.
};

/// A straight run of instructions.
class MachineBlock {
public:
  /// Walks a block forwards. The instruction at hand may be removed, and instructions inserted
  /// next to it are not visited.
  class Iterator {
  public:
    /// Starts at \p first.
    explicit Iterator(MachineInstruction *first)
        : current(first), following(first ? first->next : nullptr) {}
    MachineInstruction &operator*() const { return *current; } ///< The instruction at hand.
    void operator++() { *this = Iterator(following); }         ///< Moves on.
    /// Whether the two stand at the same instruction.
    bool operator==(const Iterator &other) const { return current == other.current; }

  private:
    MachineInstruction *current;
    MachineInstruction *following;
  };

  Iterator begin() const { return Iterator(head); }  ///< The start of a walk.
  Iterator end() const { return Iterator(nullptr); } ///< The end of a walk.
  MachineInstruction *first() const { return head; } ///< Null if the block is empty.
  MachineInstruction *last() const { return tail; }  ///< Null if the block is empty.

  /// The first of the branches that end the block, or null if there is none.
  MachineInstruction *firstTerminator() const {
    MachineInstruction *found = nullptr;
    for (MachineInstruction *at = tail; at && at->info->isTerminator(); at = at->previous)
      found = at;
    return found;
  }

  /// Puts \p instruction before \p position, or last if that is null.
  MachineInstruction &insert(MachineInstruction *position, MachineInstruction &instruction) {
    instruction.next = position;
    instruction.previous = position ? position->previous : tail;
    (instruction.previous ? instruction.previous->next : head) = &instruction;
    (position ? position->previous : tail) = &instruction;
    return instruction;
  }

  /// Puts \p instruction last.
  MachineInstruction &append(MachineInstruction &instruction) {
    return insert(nullptr, instruction);
  }

  /// Takes \p instruction out. It may be inserted somewhere else.
  void remove(MachineInstruction &instruction) {
    (instruction.previous ? instruction.previous->next : head) = instruction.next;
    (instruction.next ? instruction.next->previous : tail) = instruction.previous;
  }

  unsigned id = 0;                          ///< Dense, and unchanged when blocks move.
  const ir::Block *origin = nullptr;        ///< The block it was selected from, if any.
  std::vector<MachineBlock *> successors;   ///< Each appears once.
  std::vector<MachineBlock *> predecessors; ///< Each appears once.
  JumpTable *jumpTable = nullptr;           ///< What its indirect branch goes through, if anything.
  const Symbol *addressSymbol = nullptr;    ///< Its second label, if the program takes its address.
  unsigned alignment = 1;                   ///< Of its first instruction, in bytes.

private:
  MachineInstruction *head = nullptr;
  MachineInstruction *tail = nullptr;
};

} // namespace dagwood
