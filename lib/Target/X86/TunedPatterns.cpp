/// \file
/// Optional patterns for X86's arithmetic. Each does in one instruction what would take several.

#include "FloatInstructions.h"
#include "Patterns.h"
#include "dagwood/IR/Function.h"
#include "dagwood/SelectionDAG/KnownBits.h"

namespace dagwood::x86 {
namespace {

/// Whether \p address has made \p operand unnecessary, or would have to load it anyway.
bool swallows(const Address &address, Value operand) {
  return operand.is(Op::FrameIndex) ||
         (operand.hasOneUse() && !isImmediate(operand) && operand != address.base.value &&
          operand != address.index.value);
}

/// A plain sum stays an `add`, which can work in memory. It may yet become a `lea` to save a copy.
Value selectLea(Selector &selector, Node &node) {
  if (node.bits() < I32.bits())
    return {};
  Address address = matchAddress(selector.dag, node);
  if (address.base.value == Value(node))
    return {};
  if (!node.is(Op::Mul) && !swallows(address, node.operand(0)) &&
      !swallows(address, node.operand(1)))
    return {};
  return selector.emit(LEA[node.type()], {address.base, address.index, address.displacement});
}

/// Two steps of one cycle each are quicker than `imul`, though longer.
Value selectShiftedProduct(Selector &selector, Node &node) {
  SelectionDAG &dag = selector.dag;
  Value x = node.operand(0);
  if (!node.operand(1).isConstant() || dag.function().source.optimizesForSize())
    return {};
  auto factor = static_cast<std::uint32_t>(node.operand(1).constant());
  if (factor < 6 || factor > INT32_MAX || !node.operand(1).isConstant(factor))
    return {};
  int zeros = std::countr_zero(factor);
  if (std::int64_t odd = factor >> zeros; odd == 3 || odd == 5 || odd == 9)
    return zeros == 0 ? Value() : dag.get(Op::Shl, dag.get(Op::Mul, x, odd), zeros);
  if (std::has_single_bit(factor - 1))
    return dag.get(Op::Add, dag.get(Op::Shl, x, std::countr_zero(factor - 1)), x);
  if (std::has_single_bit(factor + 1))
    return dag.get(Op::Sub, dag.get(Op::Shl, x, std::countr_zero(factor + 1)), x);
  return {};
}

Value selectMaskAsExtension(Selector &selector, Node &node) {
  Value mask = node.operand(1);
  if (node.type() != I32 || (!mask.isConstant(0xFF) && !mask.isConstant(0xFFFF)))
    return {};
  return selector.emit(mask.isConstant(0xFF) ? MOVZX8.rr : MOVZX16.rr, {node.operand(0)});
}

/// The \p op of the same operands as \p node, among the first few users of its dividend.
Node *findTwin(const Node &node, Op op) {
  unsigned budget = 16;
  for (const Use &use : node.operand(0)->uses()) {
    Node &user = *use.user;
    if (user.is(op) && user.operand(0) == node.operand(0) && user.operand(1) == node.operand(1))
      return &user;
    if (--budget == 0)
      break;
  }
  return nullptr;
}

Value selectDivideOnce(Selector &selector, Node &node) {
  bool isSigned = node.is(Op::SDiv) || node.is(Op::SRem);
  Node *quotient = findTwin(node, isSigned ? Op::SDiv : Op::UDiv);
  Node *remainder = findTwin(node, isSigned ? Op::SRem : Op::URem);
  if (!quotient || !remainder)
    return {};
  Node &both = selector.dag.machine((isSigned ? IDIV : DIV)[node.type()].r,
                                    {node.operand(0), node.operand(1)});
  bool isQuotient = &node == quotient;
  selector.combineTo(isQuotient ? *remainder : *quotient, {both.result(isQuotient ? 1 : 0)});
  return selector.combineTo(node, {both.result(isQuotient ? 0 : 1)});
}

Value selectFloatStoreAsInteger(Selector &selector, Node &store) {
  Value value = store.storedValue();
  if (!value.is(Op::FConstant) || store.memoryType() != F32)
    return {};
  auto [base, index, displacement] = matchAddress(selector.dag, store.address());
  MachineOperand bits = immediate(static_cast<std::int64_t>(value.constant()));
  return selector.selectAs(store, MOV.i32.mi, {bits, base, index, displacement});
}

Value selectSmallUnsignedToFloat(Selector &selector, Node &node) {
  if (!signBitIsZero(selector.dag, node.operand(0)))
    return {};
  return selector.emit(CVTSI2F[node.type()].rr, {node.operand(0)});
}

constexpr Pattern Patterns[] = {
    {{"x86-convert-as-signed", "(uint_to_fp x) -> cvtsi2sd, if x is not negative"},
     {Op::UIntToFp},
     selectSmallUnsignedToFloat},
    {{"x86-lea", "a sum of several terms, or a product by 3, 5 or 9 -> lea"},
     {Op::Add, Op::Or, Op::Mul},
     selectLea},
    {{"x86-shifted-product", "a product by 10, 31 or 33 -> shl, and lea, sub or add"},
     {Op::Mul},
     selectShiftedProduct},
    {{"x86-mask-as-extension", "(and x, 0xFF or 0xFFFF) -> movzx"},
     {Op::And},
     selectMaskAsExtension},
    {{"x86-divide-once", "a quotient and its remainder -> one div or idiv"},
     {Op::SDiv, Op::UDiv, Op::SRem, Op::URem},
     selectDivideOnce},
    {{"x86-store-float-bits", "a store of a constant float -> mov of its bits"},
     {Op::Store},
     selectFloatStoreAsInteger},
};

} // namespace

void addTunedPatterns(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
