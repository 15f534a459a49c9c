/// \file
/// A tail call is a jump that counts as a return, so an epilogue comes before it.

#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::ppc {
namespace {

constexpr auto TAIL_JUMP = InstructionInfo("b", "{0:t}", {immediateField()}).with(Trait::Return);

constexpr Pattern Patterns[] = {
    {required("ppc-tail-call", "(tail_call @callee) -> b"),
     {Op::TailCall},
     selectWithSymbol<TAIL_JUMP>},
};

} // namespace

void addTailCalls(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
