/// \file
/// Patterns for the nodes that end a block.

#include "Patterns.h"

namespace dagwood::ppc {
namespace {

Value selectJump(Selector &selector, Node &node) {
  return emitJump(selector, node.chain(), node.destination(0));
}

Value selectConditionalBranch(Selector &selector, Node &node) {
  Comparison comparison = emitComparison(selector, node.operand(1));
  return selectBranchAs(selector, node, BC, MachineOperand::condition(comparison.test),
                        comparison.glue);
}

constexpr Pattern Patterns[] = {
    {required("ppc-br", "br -> b"), {Op::Br}, selectJump},
    {required("ppc-brcond", "brcond -> a comparison, bc and b"),
     {Op::BrCond},
     selectConditionalBranch},
    {required("ppc-brind", "brind -> mtctr and bctr"), {Op::BrIndirect}, selectChained<BCTR>},
    {required("ppc-return", "return -> blr"), {Op::Return}, selectBare<BLR>},
    {required("ppc-trap", "trap -> trap"), {Op::Trap}, selectBare<TRAP>},
};

} // namespace

void addBranches(Target &target) {
  target.branches = {.jump = &B,
                     .conditionalReach = 1 << 15,
                     .jumpReach = 1 << 25,
                     .longConditional = &BC_LONG,
                     .instructionBytes = 4};
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
