/// \file
/// The floating-point classes and their patterns: milestone 5.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {

void addFloats(Target &) {}

} // namespace dagwood::riscv
