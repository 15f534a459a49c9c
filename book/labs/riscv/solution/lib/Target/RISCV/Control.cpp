/// \file
/// Patterns for comparisons, selects and the nodes that end a block.
///
/// There are no flags. A comparison leaves 0 or 1 in a register, and a branch compares for itself.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

constexpr Row SLT = binary("slt", W), SLTU = binary("sltu", W);
constexpr Row SEQZ = unary("seqz", W), SNEZ = unary("snez", W);
constexpr Row SELECT = choice("{3}, 1f\nmv\t{0}, {2}\n1:", X);

// The assembler rewrites a conditional branch whose destination is out of its reach.
constexpr Row BRANCH =
    Row("b{0}", "{2}, {3}, {1}", {conditionField(), blockField(), use(X), use(X)})
        .with(Trait::Branch)
        .with(Trait::Conditional);
constexpr Row BRANCH_ZERO = Row("b{0}", "{2}, zero, {1}", {conditionField(), blockField(), use(X)})
                                .with(Trait::Branch)
                                .with(Trait::Conditional);
constexpr Row JR = Row("jr", "{0}", {use(X)}).with(Trait::Branch);
constexpr Row RET = Row("ret", "", {}).with(Trait::Return);
constexpr Row UNIMP = Row("unimp", "", {}).with(Trait::SideEffects);

/// An order is "is less", perhaps with its operands exchanged, or the inverse of that.
Value selectComparison(Selector &selector, Node &node) {
  Condition condition = node.condition();
  Value a = node.operand(0), b = node.operand(1);
  if (isEquality(condition))
    return selector.emit(condition == Condition::EQ ? SEQZ : SNEZ,
                         {b.isConstant(0) ? a : selector.dag.get(Op::Xor, a, b)});
  bool isInverted = includes(condition, outcome::Equal);
  if (!includes(isInverted ? inverse(condition) : condition, outcome::Less))
    std::swap(a, b);
  Value truth = selector.emit(isSigned(condition) ? SLT : SLTU, {a, b});
  return isInverted ? selector.emit(SEQZ, {truth}) : truth;
}

Value selectChoice(Selector &selector, Node &node) {
  return selector.emit(SELECT, {node.operand(1), node.operand(2), node.operand(0)});
}

Value selectJump(Selector &selector, Node &node) {
  return emitJump(selector, node.chain(), node.destination(0));
}

Value selectBranch(Selector &selector, Node &node) {
  SelectionDAG &dag = selector.dag;
  Value truth = node.operand(1);
  bool compares = truth.is(Op::SetCC) && !isFloat(truth->condition());
  Operand condition = Operand::condition(compares ? truth->condition() : Condition::NE);
  Operand label = Operand::label(node.destination(0));
  Value left = compares ? truth.operand(0) : truth;
  Node &taken =
      compares && !truth.operand(1).isConstant(0)
          ? dag.machine(BRANCH, {condition, label, left, truth.operand(1)}, {.chain = node.chain()})
          : dag.machine(BRANCH_ZERO, {condition, label, left}, {.chain = node.chain()});
  return emitJump(selector, taken, node.destination(1));
}

constexpr Pattern Patterns[] = {
    {required("rv-setcc", "setcc -> slt, or xor and seqz"), {Op::SetCC}, selectComparison},
    {required("rv-select", "select -> a branch around mv"), {Op::Select}, selectChoice},
    {required("rv-br", "br -> j"), {Op::Br}, selectJump},
    {required("rv-brcond", "brcond -> a branch that compares, and j"), {Op::BrCond}, selectBranch},
    {required("rv-brind", "brind -> jr"), {Op::BrIndirect}, selectChained<JR>},
    {required("rv-return", "return -> ret"), {Op::Return}, selectBare<RET>},
    {required("rv-trap", "trap -> unimp"), {Op::Trap}, selectBare<UNIMP>},
};

} // namespace

void addControl(Target &target) {
  target.branches.jump = &J;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::riscv
