/// \file
/// Questions about an instruction that both the expansions and the targets ask.
#pragma once

#include "dagwood/IR/Instruction.h"

namespace dagwood::ir {

/// Whether the result of \p instruction, or its first operand or argument, is of \p kind.
inline bool involves(const Instruction &instruction, TypeKind kind) {
  std::size_t first = instruction.is(Opcode::Call) ? 1 : 0;
  return instruction.type->kind == kind ||
         (first < instruction.operands.size() && instruction.operand(first)->type->kind == kind);
}

/// The same for any float that is wider than a double.
inline bool involvesLongDouble(const Instruction &instruction) {
  return involves(instruction, TypeKind::X86Fp80) || involves(instruction, TypeKind::PpcFp128) ||
         involves(instruction, TypeKind::Fp128);
}

/// Whether \p call is to an intrinsic that means something on one kind of machine only.
inline bool callsMachineIntrinsic(const Instruction &call) {
  return call.intrinsicName().starts_with("x86.") || call.intrinsicName().starts_with("ppc.");
}

/// The type in memory of a load, a store, a `cmpxchg` or an `atomicrmw`.
inline const Type *accessedType(const Instruction &access) {
  if (access.is(Opcode::Load))
    return access.type;
  return access.operand(access.is(Opcode::Store) ? 0 : 1)->type;
}

} // namespace dagwood::ir
