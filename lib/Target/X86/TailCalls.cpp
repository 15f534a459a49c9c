/// \file
/// A tail call is a jump that counts as a return, so an epilogue comes before it.

#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::x86 {
namespace {

constexpr auto TAIL_JUMP = InstructionInfo("jmp", "{0:t}", {immediateField()}).with(Trait::Return);

constexpr Pattern Patterns[] = {
    {required("x86-tail-call", "(tail_call @callee) -> jmp"),
     {Op::TailCall},
     selectWithSymbol<TAIL_JUMP>},
};

} // namespace

void addTailCalls(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
