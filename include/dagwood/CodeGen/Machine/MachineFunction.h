/// \file
/// A function in machine instructions, from selection to printing.
///
/// Selection leaves it in SSA form: one definition per virtual register, with phis. A physical
/// register then lives only within a block, from a copy or an instruction that defines it to the
/// uses close by. Arguments are the exception: they are live into the entry block, which has no
/// predecessors and begins by copying them.
#pragma once

#include "dagwood/CodeGen/Machine/Absorption.h"
#include "dagwood/CodeGen/Machine/Exceptions.h"
#include "dagwood/CodeGen/Machine/MachineBlock.h"
#include "dagwood/CodeGen/Machine/MachineFrame.h"
#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Diagnostic.h"
#include "dagwood/Target/Target.h"

#include <map>
#include <optional>

namespace dagwood {

namespace ir {
struct Function;
} // namespace ir
class BlockFrequency;
class MachineLoops;

/// A constant that instructions load from read-only memory.
struct PooledConstant {
  Symbol symbol;              ///< Where it is. The symbol's alignment is also its size.
  std::uint64_t bits = 0;     ///< Its value, as an integer of that size, filled out with zeros.
  std::uint64_t highBits = 0; ///< The second half of a vector.
};

/// Owns the blocks, instructions, virtual registers and frame of one function.
class MachineFunction {
public:
  /// An empty function for \p source, which is function number \p index of its module.
  MachineFunction(const Target &target, const ir::Function &source, const Symbol &symbol,
                  unsigned index);
  ~MachineFunction();

  /// A new block, which the caller places in #blocks.
  MachineBlock &createBlock();
  unsigned blockIdLimit() const { return blockCount; }
  /// Sets every block's successors and predecessors from its branches, and drops the blocks that
  /// nothing reaches, with their entries in phis. A block that ends in an indirect branch with no
  /// jump table keeps the successors that it has. It must not be called once blocks fall through.
  void rebuildEdges();
  /// Sets every block's predecessors from the successors, in the order of #blocks.
  void findPredecessors();
  /// Whoever changes an edge by other means must call this.
  void forgetAnalyses();

  MachineInstruction &create(const InstructionInfo &row, std::span<const MachineOperand> operands,
                             const ir::Instruction *origin = nullptr);
  MachineInstruction &create(const InstructionInfo &row,
                             std::initializer_list<MachineOperand> operands,
                             const ir::Instruction *origin = nullptr) {
    return create(row, std::span(operands.begin(), operands.size()), origin);
  }
  /// Room for \p count operands, for an instruction that is put together piece by piece.
  std::span<MachineOperand> createOperands(std::size_t count);
  /// A new copy from \p from to \p to, in no block yet.
  MachineInstruction &createCopy(Register to, Register from,
                                 const ir::Instruction *origin = nullptr) {
    return create(generic::COPY, {MachineOperand::def(to), MachineOperand::use(from)}, origin);
  }

  Register createRegister(const RegisterClass &registerClass);
  unsigned registerCount() const { return static_cast<unsigned>(registerClasses.size()); }
  const RegisterClass &classOf(Register reg) const { return *registerClasses[reg.index()]; }
  void setClass(Register reg, const RegisterClass &to) { registerClasses[reg.index()] = &to; }

  /// The address of a constant \p size bytes long whose value is \p bits, and above them \p
  /// highBits.
  const Symbol &poolConstant(std::uint64_t bits, unsigned size, std::uint64_t highBits = 0);
  /// A new jump table of \p size entries, which the caller fills.
  JumpTable &createJumpTable(std::size_t size);
  const Symbol &librarySymbol(std::string_view name);
  /// Eight bytes of stack for an instruction that needs them only while it runs.
  FrameIndex scratchSlot();

  const Target &target;
  const ir::Function &source;
  const Symbol &symbol;
  unsigned index;          ///< Keeps its local labels apart from other functions'.
  SourceLocation location; ///< Where errors about the whole function point.

  std::vector<MachineBlock *> blocks; ///< In the order of printing. The entry is first.
  MachineFrame frame;
  RegisterSet liveIn;                    ///< The registers in which arguments arrive.
  ArgumentUsage namedArguments;          ///< Variable arguments start where these end.
  std::uint32_t bytesPoppedOnReturn = 0; ///< Of its own arguments.
  bool mayBorrowFloats = true;           ///< Floating-point registers may move what is no float.
  bool hasVectorRegisters = false;       ///< The machine has them, and no attribute forbids them.
  std::vector<Warning> warnings;         ///< For the user, from any pass.
  Register tableAddress; ///< Holds the address of the global offset table, once that is needed.
  std::optional<FrameIndex> variadicSaves; ///< Where the prologue stores the argument registers.
  std::vector<PooledConstant *> constants; ///< In order of first use.
  ExceptionInfo exceptions;
  std::vector<Absorption> absorptions; // ch15
  /// The address symbols of deleted blocks. They must still be defined, anywhere in the function.
  std::vector<const Symbol *> orphanedLabels;
  /// What loopsOf() and frequencyOf() have found, until an edge changes.
  mutable std::shared_ptr<const MachineLoops> knownLoops;
  mutable std::shared_ptr<const BlockFrequency> knownFrequency;

  Arena arena; ///< Holds whatever lasts as long as the function.

private:
  unsigned blockCount = 0;
  std::vector<const RegisterClass *> registerClasses;
  std::map<std::array<std::uint64_t, 3>, const Symbol *> constantsByValue;
  std::map<std::string_view, const Symbol *> librarySymbols;
  std::optional<FrameIndex> scratch;
  unsigned jumpTableCount = 0;
};

} // namespace dagwood
