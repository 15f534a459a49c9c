/// \file
/// Patterns for loads and stores (milestone 3), and for the addresses of frame objects (4).
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {

void addMemory(Target &) {}

} // namespace dagwood::riscv
