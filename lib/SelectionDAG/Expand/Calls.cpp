/// \file
/// Calls and functions that ask more of the stack than the ABI gives.
///
/// The stack is aligned further in the way that a variable `alloca` grows it: the stack pointer
/// moves down, and the frame pointer remembers where the frame is.
#include "Expander.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

/// Lowers the stack pointer to a multiple of \p alignment, and returns its old value.
Value *alignStack(Expander &expander, std::uint64_t alignment) {
  TypeTable &types = expander.types;
  Value *old = expander.call("stacksave", types.pointer, {});
  Value *bits =
      expander.binary(Opcode::And, expander.cast(Opcode::PtrToInt, old, types.i32), -alignment);
  expander.call("stackrestore", types.voidType,
                {expander.cast(Opcode::IntToPtr, bits, types.pointer)});
  return old;
}

std::uint32_t argumentAlignment(const Instruction &call) {
  std::uint32_t most = StackAlignment;
  for (const ParameterAttributes &parameter : call.signature->parameters)
    if (parameter.isByValue)
      most = std::max(most, parameter.alignment);
  return most;
}

bool hasOverAlignedArgument(const Instruction &call) {
  return argumentAlignment(call) > StackAlignment;
}

Value *alignArguments(Expander &expander, Instruction &call) {
  Value *old = alignStack(expander, argumentAlignment(call));
  expander.moveBefore(*call.next);
  expander.call("stackrestore", expander.types.voidType, {old});
  return &call;
}

bool mustReuseFrame(const Instruction &call) { return call.has(Flag::MustTail); }

Value *refuseMustTail(Expander &, Instruction &call) {
  fail(call.location, "'musttail' is not supported, because only some calls can become jumps; "
                      "drop the attribute, or write a loop");
}

Value *expandClearCache(Expander &expander, Instruction &call) {
  return expander.callLibrary("__clear_cache", call.type, call.arguments());
}

constexpr Expansion Table[] = {
    {Opcode::Call, alignArguments, hasOverAlignedArgument},
    {Opcode::Call, refuseMustTail, mustReuseFrame},
    {"clear_cache", expandClearCache},
};

} // namespace

Expansions callExpansions() { return Table; }

// The fixed part of the frame stays aligned to a word only. So a variable that needs more gets a
// count that is not a constant, which puts it below the aligned stack pointer.
void realignStack(Expander &expander) {
  Block &entry = expander.function.entry();
  expander.moveBefore(*entry.first);
  alignStack(expander, StackAlignment);
  for (Instruction &alloca : entry.instructions()) {
    if (!alloca.is(Opcode::Alloca) || alloca.alignment <= 4)
      continue;
    expander.moveBefore(alloca);
    alloca.operands[0] = expander.create(Opcode::Freeze, alloca.operand(0)->type, alloca.operands);
  }
}

bool isLanding(const Instruction &instruction) {
  return instruction.is(Opcode::Call) && instruction.intrinsicName() == "eh.sjlj.setjmp";
}

// Unlike `setjmp`, the intrinsic is not declared to return twice, so clang marks calls as `tail`.
void prepareLandings(Function &function) {
  for (Block *block : function.blocks)
    for (Instruction &instruction : block->instructions()) {
      instruction.flags &= ~static_cast<unsigned>(Flag::Tail);
      if (!isLanding(instruction))
        continue;
      instruction.signature = &function.arena.make<Signature>(*instruction.signature);
      instruction.signature->returnsTwice = true;
    }
}

} // namespace dagwood::ir
