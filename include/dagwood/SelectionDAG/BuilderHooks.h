/// \file
/// What a target builds for itself.
///
/// Some of C means something different on each machine and gains nothing from the combiner: atomic
/// accesses, `long double`, a walk up the stack. Such things have no generic node. The target gives
/// the builder rows that make machine nodes at once, from operands of legal types.
#pragma once

#include "dagwood/SelectionDAG/Builder.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/RowTable.h"
#include "dagwood/Target/Target.h"

namespace dagwood {

struct AsmDialect;

/// A target's share of the builder.
struct BuilderHooks {
  RowTable<BuildRow> rows; ///< Asked before the generic rows, and before any expansion.

  /// The register in which an x86_fp80 is returned, if any. No DAG value fits it, so a copy to or
  /// from it carries the address of memory that holds the number.
  Register longDoubleResult;

  /// Gives the address of this thread's copy of its operand, a symbol that this module defines.
  const InstructionInfo *localThreadVariable = nullptr;
  /// The same for any other symbol, whose offset the dynamic linker may have to supply.
  const InstructionInfo *externalThreadVariable = nullptr;

  /// How wide each lane of \p vector is in the vector registers in which \p function passes it; 0
  /// if it goes a lane at a time. It fails at \p where if the ABI wants what the target cannot do.
  unsigned (*laneBitsInRegister)(const ir::Function &function, const ir::Type *vector,
                                 SourceLocation where) = nullptr;
  const InstructionInfo *vectorStore = nullptr; ///< Stores all of a vector register.

  /// Corrects a function in which clang's IR departs from the system's ABI. Null if it never does.
  void (*correctFrontEnd)(ir::Function &) = nullptr;
  /// The profiler that is called before the prologue, by AttributeHooks::afterLayout.
  std::string_view earlyProfiler;

  const AsmDialect *asmDialect = nullptr; ///< How inline assembly names operands.
};

/// The hooks of \p target, for a feature to add to.
inline BuilderHooks &builderHooksOf(Target &target) {
  std::shared_ptr<BuilderHooks> &hooks = target.lowering->builderHooks;
  if (!hooks)
    hooks = std::make_shared<BuilderHooks>();
  return *hooks;
}

/// Adds an instruction that comes after every side effect so far, and before every later one.
inline Node &appendEffect(DAGBuilder &builder, const InstructionInfo &row, List<Input> inputs) {
  Node &node = builder.dag.machine(row, inputs, {.chain = builder.chain(), .isVolatile = true});
  builder.setChain(node.resultOfType(Chain));
  return node;
}

/// The address \p offset bytes above the stack pointer as the caller had it.
inline Value callerStackAddress(SelectionDAG &dag, std::int32_t offset) {
  return dag.frameAddress(dag.function().frame.add(
      {.kind = FrameObject::Kind::Incoming, .size = 4, .alignment = 4, .offset = offset}));
}

/// How many frames up a \p call of `llvm.frameaddress` or `llvm.returnaddress` looks.
inline unsigned frameLevelOf(const ir::Instruction &call) {
  constexpr std::uint64_t MaxLevel = 0xFFFF;
  std::uint64_t level = call.arguments()[0]->cast<ir::ConstantInt>().bits;
  if (level > MaxLevel)
    fail(call.location, "the level of 'llvm.{}' must be at most {}", call.intrinsicName(),
         MaxLevel);
  return static_cast<unsigned>(level);
}

/// The frame \p count links further along the list than \p frame.
inline Value followLinks(DAGBuilder &builder, Value frame, unsigned count) {
  for (; count > 0; --count)
    frame = builder.load(frame, {I32, 4});
  return frame;
}

/// Whether the result of \p instruction, or its first operand or argument, is of \p kind.
inline bool involves(const ir::Instruction &instruction, ir::TypeKind kind) {
  std::size_t first = instruction.is(ir::Opcode::Call) ? 1 : 0;
  return instruction.type->kind == kind ||
         (first < instruction.operands.size() && instruction.operand(first)->type->kind == kind);
}

/// Whether \p instruction involves() either kind of `long double`.
inline bool involvesLongDouble(const ir::Instruction &instruction) {
  return involves(instruction, ir::TypeKind::X86Fp80) ||
         involves(instruction, ir::TypeKind::PpcFp128);
}

/// The type in memory of a load, a store, a `cmpxchg` or an `atomicrmw`.
inline const ir::Type *accessedType(const ir::Instruction &access) {
  if (access.is(ir::Opcode::Load))
    return access.type;
  return access.operand(access.is(ir::Opcode::Store) ? 0 : 1)->type;
}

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
inline Value defineExchange(DAGBuilder &builder, const ir::Instruction &exchange, Value old) {
  Value matched = builder.dag.compare(Condition::EQ, old, builder.valueOf(exchange.operand(1)));
  builder.define(exchange, {old, builder.fromBoolean(matched)});
  return {};
}

} // namespace dagwood
