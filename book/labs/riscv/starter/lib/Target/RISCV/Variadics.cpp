/// \file
/// The corners of the calling convention, and variable arguments: milestone 6.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::riscv {

void addVariadics(Target &) {}

} // namespace dagwood::riscv
