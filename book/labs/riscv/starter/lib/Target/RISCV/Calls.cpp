/// \file
/// Patterns for the addresses of symbols, for calls and for moving the stack pointer: milestone 4.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {

void addCalls(Target &) {}

} // namespace dagwood::riscv
