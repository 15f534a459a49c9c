/// \file
/// Machine instructions, and the blocks that hold them in doubly linked lists.
///
/// Until branches are cleaned up, no block falls through: each ends with conditional branches, if
/// any, and then one unconditional branch or return. A block that control never leaves, such
/// as one that ends by calling `abort`, has no terminator and no successor.
#pragma once

#include "dagwood/CodeGen/Machine/MachineOperand.h"
#include "dagwood/Target/InstructionInfo.h"

#include <vector>

namespace dagwood {

namespace ir {
struct Instruction;
struct Block;
} // namespace ir

/// What an unwinder must know once an instruction has run. The canonical frame address is the stack
/// pointer as the caller had it.
struct UnwindNote {
  Register base; ///< If there is one, the canonical frame address is now this plus #offset.
  std::int64_t offset = 0;
  Register saved; ///< If there is one, the caller's value of it lies #savedAt bytes past that.
  std::int64_t savedAt = 0;
};

/// One instruction. MachineFunction::create() makes them, in the function's arena.
struct MachineInstruction {
  const InstructionInfo *info = nullptr;   ///< Its row, which is also its opcode.
  std::span<MachineOperand> operands;      ///< In the row's order; any extra ones follow.
  const ir::Instruction *origin = nullptr; ///< What it was made for, if anything.
  MachineInstruction *previous = nullptr;
  MachineInstruction *next = nullptr;
  UnwindNote *unwind = nullptr; ///< What it does to the frame, if anything.
  std::uint32_t number = 0;     ///< Its position, for the pass that last numbered it.
  bool isVolatile = false;      ///< Its access to memory must stay just as it is.
  bool isInvariant = false;     ///< It loads from memory that never changes.
  bool returnsTwice = false;    ///< It calls `setjmp` or the like.
  bool isInvoke = false;        ///< It is a call that may go on to its block's landing pad.

  bool is(const InstructionInfo &row) const { return info == &row; }
  bool has(Trait trait) const { return info->has(trait); }
  bool isTerminator() const { return info->isTerminator() || isInvoke; }
  bool hasAddress() const { return info->addressAt >= 0; }
  MachineAddress address() const {
    MachineOperand *first = &operands[info->addressAt];
    return {first[0], first[1], first[2]};
  }
  /// Of a row that has a conditionField().
  MachineOperand &condition() const { return operands[info->conditionAt]; }
  /// Of a direct branch.
  MachineBlock *&destination() const { return operands[info->blockAt].block; }
};

/// The destinations of one indirect branch, as a table in read-only memory. An entry is as large as
/// the symbol is aligned. If the symbol is Relative, an entry is a distance from the table.
struct JumpTable {
  Symbol symbol;
  std::span<MachineBlock *> entries; ///< A block may appear many times.
};

/// A straight run of instructions.
class MachineBlock {
public:
  /// Walks a block forwards. The instruction at hand may be removed, and instructions inserted
  /// next to it are not visited.
  class Iterator {
  public:
    explicit Iterator(MachineInstruction *first)
        : current(first), following(first ? first->next : nullptr) {}
    MachineInstruction &operator*() const { return *current; }
    void operator++() { *this = Iterator(following); }
    /// Whether the two stand at the same instruction.
    bool operator==(const Iterator &other) const { return current == other.current; }

  private:
    MachineInstruction *current;
    MachineInstruction *following;
  };

  Iterator begin() const { return Iterator(head); }
  Iterator end() const { return Iterator(nullptr); }
  MachineInstruction *first() const { return head; } ///< Null if the block is empty.
  MachineInstruction *last() const { return tail; }  ///< Null if the block is empty.

  /// The first of the branches that end the block, or null if there is none.
  MachineInstruction *firstTerminator() const {
    MachineInstruction *found = nullptr;
    for (MachineInstruction *at = tail; at && at->isTerminator(); at = at->previous)
      found = at;
    return found;
  }

  /// Whether it is reached by unwinding, and so by nothing else.
  bool isLandingPad() const { return !predecessors.empty() && predecessors[0]->landingPad == this; }

  /// Puts \p instruction before \p position, or last if that is null.
  MachineInstruction &insert(MachineInstruction *position, MachineInstruction &instruction) {
    instruction.next = position;
    instruction.previous = position ? position->previous : tail;
    (instruction.previous ? instruction.previous->next : head) = &instruction;
    (position ? position->previous : tail) = &instruction;
    return instruction;
  }

  MachineInstruction &append(MachineInstruction &instruction) {
    return insert(nullptr, instruction);
  }

  /// Takes \p instruction out. It may be inserted somewhere else.
  void remove(MachineInstruction &instruction) {
    (instruction.previous ? instruction.previous->next : head) = instruction.next;
    (instruction.next ? instruction.next->previous : tail) = instruction.previous;
  }

  unsigned id = 0;                        ///< Dense, and unchanged when blocks move.
  const ir::Block *origin = nullptr;      ///< The block it was selected from, if any.
  std::span<MachineBlock *> successors;   ///< Each appears once.
  std::span<MachineBlock *> predecessors; ///< Each appears once.
  JumpTable *jumpTable = nullptr;         ///< What its indirect branch goes through, if anything.
  const Symbol *addressSymbol = nullptr;  ///< Its second label, if the program takes its address.
  bool makesColdCall = false;             ///< It calls a function that is said to run seldom.
  unsigned alignment = 1;                 ///< Of its first instruction, in bytes.
  /// If it ends with an invoke and a jump, the successor to which the invoke unwinds.
  MachineBlock *landingPad = nullptr;
  RegisterSet liveIn; ///< After an invoke: where the results or the exception arrive.

private:
  MachineInstruction *head = nullptr;
  MachineInstruction *tail = nullptr;
};

} // namespace dagwood
