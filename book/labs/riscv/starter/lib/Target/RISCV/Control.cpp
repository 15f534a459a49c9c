/// \file
/// Patterns for returns (milestone 1), for comparisons and selects (2), and for branches (3).
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

constexpr Row UNIMP = Row("unimp", "", {}).with(Trait::SideEffects);

constexpr Pattern Patterns[] = {
    {required("rv-trap", "trap -> unimp"), {Op::Trap}, selectBare<UNIMP>},
};

} // namespace

void addControl(Target &target) {
  target.branches.jump = &J;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::riscv
