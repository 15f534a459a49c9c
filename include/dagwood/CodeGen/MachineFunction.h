/// \file
/// A function in machine instructions, from selection to printing.
///
/// Selection leaves it in SSA form: one definition per virtual register, with phis. A physical
/// register then lives only within a block, from a copy or an instruction that defines it to the
/// uses close by. Arguments are the exception: they are live into the entry block, which has no
/// predecessors and begins by copying them.
#pragma once

#include "dagwood/CodeGen/MachineBlock.h"
#include "dagwood/CodeGen/MachineFrame.h"
#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Diagnostic.h"

#include <deque>
#include <map>
#include <optional>

namespace dagwood {

namespace ir {
struct Function;
} // namespace ir
struct Target;

/// A constant that instructions load from read-only memory.
struct PooledConstant {
  Symbol symbol;          ///< Where it is. The symbol's alignment is also its size.
  std::uint64_t bits = 0; ///< Its value, as an integer of that size, filled out with zeros.
};

/// How much of the argument registers and the stack some arguments take.
struct ArgumentUsage {
  unsigned integerRegisters = 0; ///< Counting any that were skipped.
  unsigned floatRegisters = 0;   ///< Counting any that were skipped.
  unsigned vectorRegisters = 0;  ///< Unless they are the floating-point ones.
  std::uint32_t stackEnd = 0;    ///< Where a further argument would go, from the stack pointer.
};

/// Owns the blocks, instructions, virtual registers and frame of one function.
class MachineFunction {
public:
  /// An empty function for \p source, which is function number \p index of its module.
  MachineFunction(const Target &target, const ir::Function &source, const Symbol &symbol,
                  unsigned index)
      : target(target), source(source), symbol(symbol), index(index) {}

  /// A new block, which the caller places in #blocks.
  MachineBlock &createBlock();
  /// One more than the highest block id.
  unsigned blockIdLimit() const { return static_cast<unsigned>(allBlocks.size()); }
  /// Sets every block's successors and predecessors from its branches, and drops the blocks that
  /// nothing reaches, with their entries in phis. A block that ends in an indirect branch with no
  /// jump table keeps the successors that it has. It must not be called once blocks fall through.
  void rebuildEdges();

  /// A new instruction, in no block yet.
  MachineInstruction &create(const InstructionInfo &row, std::span<const MachineOperand> operands,
                             const ir::Instruction *origin = nullptr) {
    return arena.make<MachineInstruction>(&row, arena.copy(operands), origin);
  }
  /// A new instruction, in no block yet.
  MachineInstruction &create(const InstructionInfo &row,
                             std::initializer_list<MachineOperand> operands,
                             const ir::Instruction *origin = nullptr) {
    return create(row, std::span(operands.begin(), operands.size()), origin);
  }
  /// Room for \p count operands, for an instruction that is put together piece by piece.
  std::span<MachineOperand> createOperands(std::size_t count) {
    MachineOperand *first = arena.allocate<MachineOperand>(count);
    std::uninitialized_fill_n(first, count, MachineOperand::none());
    return {first, count};
  }
  /// A new copy from \p from to \p to, in no block yet.
  MachineInstruction &createCopy(Register to, Register from,
                                 const ir::Instruction *origin = nullptr) {
    return create(generic::COPY, {MachineOperand::def(to), MachineOperand::use(from)}, origin);
  }

  /// A new virtual register of class \p registerClass.
  Register createRegister(const RegisterClass &registerClass) {
    registerClasses.push_back(&registerClass);
    return Register::virtualAt(registerCount() - 1);
  }
  /// How many virtual registers there are.
  unsigned registerCount() const { return static_cast<unsigned>(registerClasses.size()); }
  /// The class of virtual register \p reg.
  const RegisterClass &classOf(Register reg) const { return *registerClasses[reg.index()]; }
  /// Moves virtual register \p reg to another class.
  void setClass(Register reg, const RegisterClass &to) { registerClasses[reg.index()] = &to; }

  /// The address of a constant \p size bytes long whose value is \p bits.
  const Symbol &poolConstant(std::uint64_t bits, unsigned size);
  /// A new jump table of \p size entries, which the caller fills.
  JumpTable &createJumpTable(std::size_t size);
  /// The symbol of the library function \p name.
  const Symbol &librarySymbol(std::string_view name);
  /// Eight bytes of stack for an instruction that needs them only while it runs.
  FrameIndex scratchSlot();

  const Target &target;       ///< What it is compiled for.
  const ir::Function &source; ///< What it is compiled from.
  const Symbol &symbol;       ///< Its name.
  unsigned index;             ///< Keeps its local labels apart from other functions'.
  SourceLocation location;    ///< Where errors about the whole function point.

  std::vector<MachineBlock *> blocks;      ///< In the order of printing. The entry is first.
  MachineFrame frame;                      ///< Its stack.
  RegisterSet liveIn;                      ///< The registers in which arguments arrive.
  ArgumentUsage namedArguments;            ///< Variable arguments start where these end.
  std::uint32_t bytesPoppedOnReturn = 0;   ///< Of its own arguments.
  bool mayBorrowFloats = true;             ///< Floating-point registers may move what is no float.
  std::vector<Warning> warnings;           ///< For the user, from any pass.
  std::optional<FrameIndex> variadicSaves; ///< Where the prologue stores the argument registers.
  std::vector<PooledConstant *> constants; ///< In order of first use.
  /// The address symbols of deleted blocks. They must still be defined, anywhere in the function.
  std::vector<const Symbol *> orphanedLabels;
  Arena arena; ///< Holds whatever lasts as long as the function.

private:
  std::deque<MachineBlock> allBlocks;
  std::vector<const RegisterClass *> registerClasses;
  std::map<std::pair<std::uint64_t, unsigned>, const Symbol *> constantsByValue;
  std::map<std::string_view, const Symbol *> librarySymbols;
  std::optional<FrameIndex> scratch;
  unsigned jumpTableCount = 0;
};

} // namespace dagwood
