/// \file
/// Calls that the IR implies, and calls and functions that ask more of the stack than the ABI
/// gives.
///
/// The stack is aligned further in the way that a variable `alloca` grows it: the stack pointer
/// moves down, and the frame pointer remembers where the frame is.
#include "../MustTail.h"
#include "Expander.h"
#include "dagwood/Target/StackAttributes.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

/// Lowers the stack pointer to a multiple of \p alignment, and returns its old value.
Value *alignStack(Expander &expander, std::uint64_t alignment) {
  TypeTable &types = expander.types;
  Value *old = expander.call("stacksave", types.pointer, {});
  Value *bits =
      expander.binary(Opcode::And, expander.cast(Opcode::PtrToInt, old, types.word), -alignment);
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
  return argumentAlignment(call) > StackAlignment && !call.has(Flag::MustTail);
}

Value *alignArguments(Expander &expander, Instruction &call) {
  Value *old = alignStack(expander, argumentAlignment(call));
  expander.moveBefore(call.following());
  expander.call("stackrestore", expander.types.voidType, {old});
  return &call;
}

Value *expandClearCache(Expander &expander, Instruction &call) {
  return expander.callLibrary("__clear_cache", call.type, call.arguments());
}

bool namesTrapFunction(const Instruction &call) {
  return !call.signature->attributes.valueOf("trap-func-name").empty();
}

/// `-ftrap-function`. The function learns which check of the sanitizer has failed, if one has.
Value *callTrapFunction(Expander &expander, Instruction &trap) {
  std::vector<Value *> arguments;
  for (Value *check : trap.arguments())
    arguments.push_back(expander.resize(check, expander.types.i32));
  return expander.callLibrary(trap.signature->attributes.valueOf("trap-func-name"), trap.type,
                              arguments);
}

constexpr Rule Call = required(
    "spell-out-call", "a trap or a cache flush is a call, and a call aligns its arguments");

constexpr Expansion Table[] = {
    {Call, "trap", callTrapFunction, namesTrapFunction, true},
    {Call, "debugtrap", callTrapFunction, namesTrapFunction, true},
    {Call, "ubsantrap", callTrapFunction, namesTrapFunction, true},
    {Call, Opcode::Call, alignArguments, hasOverAlignedArgument},
    {Call, "clear_cache", expandClearCache},
};

} // namespace

Expansions callExpansions() { return Table; }

// The fixed part of the frame stays aligned to a word only, and MachineFrame::alignment says so.
void realignStack(Expander &expander) {
  const Function &function = expander.function;
  if (!function.attributes().has("stackrealign") && !function.attributes().has("alignstack"))
    return;
  std::uint32_t wanted =
      std::max(stackAlignmentIn(function.attributes(), "alignstack"),
               stackAlignmentIn(function.module.flags, "override-stack-alignment"));
  expander.gate.fire(RealignStack);
  expander.moveBefore(*function.entry().first);
  alignStack(expander, wanted);
}

void callProfiler(Expander &expander, std::string_view earlyProfiler) {
  Function &function = expander.function;
  auto callBefore = [&](Instruction &position, std::string_view attribute) {
    std::string_view name = function.attributes().valueOf(attribute);
    if (name.empty() || name == earlyProfiler)
      return;
    expander.gate.fire(CallProfiler);
    expander.moveBefore(position);
    std::vector<Value *> arguments;
    if (name == "__cyg_profile_func_enter" || name == "__cyg_profile_func_exit") {
      Value *level = expander.zero(expander.types.i32);
      arguments = {&function.global, expander.callIntrinsic("returnaddress", expander.types.pointer,
                                                            {&level, 1}, {})};
    }
    // A leading byte 1 asks for the name exactly as it is.
    expander.callLibrary(name.substr(name.starts_with('\1') ? 1 : 0), expander.types.voidType,
                         arguments);
  };
  callBefore(*function.entry().first, "instrument-function-entry");
  callBefore(*function.entry().first, "instrument-function-entry-inlined");
  for (const Block *block : function.blocks)
    if (block->last->is(Opcode::Ret)) {
      callBefore(exitOf(*block), "instrument-function-exit");
      callBefore(exitOf(*block), "instrument-function-exit-inlined");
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
