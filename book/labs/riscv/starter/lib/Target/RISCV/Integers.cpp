/// \file
/// Patterns for integer constants, changes of width and arithmetic: milestones 1 and 2.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {

void addIntegers(Target &) {}

} // namespace dagwood::riscv
