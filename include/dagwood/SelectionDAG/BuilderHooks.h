/// \file
/// What a target builds for itself.
///
/// Some of C means something different on each machine and gains nothing from the combiner: atomic
/// accesses, `long double`, a walk up the stack. Such things have no generic node. The target gives
/// the builder rows that make machine nodes at once, from operands of legal types.
#pragma once

#include "dagwood/IR/Queries.h"
#include "dagwood/IR/RowTable.h"
#include "dagwood/SelectionDAG/Builder.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {

struct AsmDialect;

/// A target's share of the builder.
struct BuilderHooks {
  RowTable<BuildRow> rows; ///< Asked before the generic rows, and before any expansion.

  /// The register in which an x86_fp80 is returned, if any. No DAG value fits it, so a copy to or
  /// from it carries the address of memory that holds the number.
  Register longDoubleResult;
  Register complexLongDoubleResult; ///< The same for a pair of them.

  /// Gives the address of this thread's copy of its operand, a symbol that this module defines.
  const InstructionInfo *localThreadVariable = nullptr;
  /// The same for any other symbol, whose offset the dynamic linker may have to supply.
  const InstructionInfo *externalThreadVariable = nullptr;
  /// The same in position-independent code, by ThreadModel. A row with one more operand gets the
  /// address of the global offset table there.
  std::array<const InstructionInfo *, 4> threadModels = {};

  /// How wide each lane of \p vector is in the vector registers in which \p function passes it; 0
  /// if it goes a lane at a time. It fails at \p where if the ABI wants what the target cannot do.
  unsigned (*laneBitsInRegister)(const ir::Function &function, const ir::Type *vector,
                                 SourceLocation where) = nullptr;
  /// Fails for a \p call of an intrinsic that has no row, if it can say more than that.
  void (*explainRefusal)(const ir::Function &function, const ir::Instruction &call) = nullptr;

  /// Where a `musttail` call may put the address that it jumps to: registers that an epilogue
  /// leaves alone, best first.
  std::span<const Register> jumpRegisters;
  const AsmDialect *asmDialect = nullptr; ///< How inline assembly names operands.
};

/// The hooks of \p target, for a feature to add to.
BuilderHooks &builderHooksOf(Target &target);

/// The hooks in \p lowering. Any of them may be null, and then its feature is refused or done
/// plainly.
const BuilderHooks &hooksIn(const Lowering &lowering);

/// Adds an instruction that comes after every side effect so far, and before every later one.
Node &appendEffect(DAGBuilder &builder, const InstructionInfo &row, List<Input> inputs);

/// The row for an intrinsic with no arguments that is just \p Row.
template <const InstructionInfo &Row>
Value buildAsInstruction(DAGBuilder &builder, const ir::Instruction &) {
  return builder.dag.machine(Row, {});
}

/// The address \p offset bytes above the stack pointer as the caller had it.
Value callerStackAddress(SelectionDAG &dag, std::int32_t offset);

/// How many frames up a \p call of `llvm.frameaddress` or `llvm.returnaddress` looks.
unsigned frameLevelOf(const ir::Instruction &call);

/// The frame \p count links further along the list than \p frame.
Value followLinks(DAGBuilder &builder, Value frame, unsigned count);

/// Whether \p access is atomic, and to an aligned integer or pointer of \p Least to \p Most bytes.
template <unsigned Least, unsigned Most>
bool isAtomicInteger(const ir::Instruction &access) {
  if (!access.isAtomic())
    return false;
  const ir::Type *type = accessedType(access);
  return (type->isInteger() || type->isPointer()) && std::has_single_bit(type->bits) &&
         type->bits >= 8 * Least && type->bits <= 8 * Most && access.alignment >= type->storeSize;
}

/// Defines the result of the `cmpxchg` \p exchange, which found \p old in memory.
Value defineExchange(DAGBuilder &builder, const ir::Instruction &exchange, Value old);

} // namespace dagwood
