/// \file
/// Optional patterns for instructions that do the work of several nodes.

#include "BitOperations.h"
#include "Carries.h"
#include "RotateAndMask.h"
#include "dagwood/SelectionDAG/KnownBits.h"

namespace dagwood::ppc {
namespace {

constexpr auto ORC = binary("orc");
constexpr auto NAND = binary("nand").commuting(1);
constexpr auto NOR = binary("nor").commuting(1);
constexpr auto EQV = binary("eqv").commuting(1);

// These have only the indexed form. A base of 0 leaves the whole address to the index.
constexpr InstructionInfo reversedLoad(std::string_view mnemonic) {
  return InstructionInfo(mnemonic, "{0}, 0, {1}", {def(GPR), use(GPR)})
      .with(Trait::Loads)
      .taking(3);
}
constexpr InstructionInfo reversedStore(std::string_view mnemonic) {
  return InstructionInfo(mnemonic, "{0}, 0, {1}", {use(GPR), use(GPR)}).with(Trait::Stores);
}
constexpr auto LWBRX = reversedLoad("lwbrx");
constexpr auto LHBRX = reversedLoad("lhbrx");
constexpr auto STWBRX = reversedStore("stwbrx");
constexpr auto STHBRX = reversedStore("sthbrx");

bool isNot(Value value) { return value.is(Op::Xor) && value.operand(1).isConstant(-1); }

/// (and x, (not y)) -> andc; (or x, (not y)) -> orc; (xor x, (not y)) -> eqv
Value selectComplementedOperand(Selector &selector, Node &node) {
  Value plain = node.operand(0), complemented = node.operand(1);
  if (isNot(plain))
    std::swap(plain, complemented);
  if (!isNot(complemented) || plain.isConstant())
    return {};
  const InstructionInfo &row = node.is(Op::And) ? ANDC : node.is(Op::Or) ? ORC : EQV;
  return selector.emit(row, {plain, complemented.operand(0)});
}

/// (not (and x, y)) -> nand; (not (or x, y)) -> nor; (not (xor x, y)) -> eqv
Value selectComplementedResult(Selector &selector, Node &node) {
  Value inner = node.operand(0);
  bool isLogic = inner.is(Op::And) || inner.is(Op::Or) || inner.is(Op::Xor);
  if (!isNot(node) || !isLogic || !inner.hasOneUse() || inner.operand(1).isConstant())
    return {};
  const InstructionInfo &row = inner.is(Op::And) ? NAND : inner.is(Op::Or) ? NOR : EQV;
  return selector.emit(row, {inner.operand(0), inner.operand(1)});
}

/// `rlwimi` overwrites the bits of its mask, so a mask that only cleared them can go as well.
Value tryInsertion(Selector &selector, Value into, Value field) {
  RotateAndMask form = matchRotateAndMask(field);
  if (form.nodeCount == 0 || !field.hasOneUse() || !into.hasOneUse() || into.isConstant() ||
      !maskedValueIsZero(selector.dag, into, form.mask))
    return {};
  if (into.is(Op::And) && into.operand(1).isConstant(~form.mask))
    into = into.operand(0);
  return selector.emit(RLWIMI, {into, form.source, immediate(form.rotation), immediate(form.mask)});
}

/// (or x, (and (rotl y, n), mask)) -> rlwimi, if x has no bit of the mask set
Value selectInsertion(Selector &selector, Node &node) {
  Value into = node.operand(0), field = node.operand(1);
  if (field.is(Op::And) && !into.is(Op::And))
    std::swap(into, field);
  Value inserted = tryInsertion(selector, into, field);
  return inserted ? inserted : tryInsertion(selector, field, into);
}

/// Whether \p value swaps the two low bytes of a word, as a promoted `bswap` of an i16 does.
bool isHalfSwap(Value value) {
  return value.is(Op::Srl) && value.operand(1).isConstant(16) && value.operand(0).is(Op::Bswap) &&
         value.operand(0).hasOneUse();
}

/// (bswap (load p)) -> lwbrx; the same for a half word -> lhbrx
Value selectReversedLoad(Selector &selector, Node &node) {
  bool isHalf = isHalfSwap(node);
  if (!isHalf && !node.is(Op::Bswap))
    return {};
  Value load = isHalf ? node.operand(0).operand(0) : node.operand(0);
  if (!load.is(Op::Load) || !load.hasOneUse() || load->isVolatile() ||
      load->memoryType() != (isHalf ? I16 : I32))
    return {};
  Node &reversed =
      selector.dag.machine(isHalf ? LHBRX : LWBRX, {load->address()}, {.chain = load->chain()});
  selector.replace(load->result(1), reversed.result(1));
  return reversed;
}

/// (store (bswap x), p) -> stwbrx; the same for a half word -> sthbrx
Value selectReversedStore(Selector &selector, Node &node) {
  Value value = node.storedValue();
  if (!value.hasOneUse() || node.isVolatile())
    return {};
  if (node.memoryType() == I32 && value.is(Op::Bswap))
    return selector.selectAs(node, STWBRX, {value.operand(0), node.address()});
  if (node.memoryType() == I16 && isHalfSwap(value))
    return selector.selectAs(node, STHBRX, {value.operand(0).operand(0), node.address()});
  return {};
}

/// Whether \p bias is 2^amount - 1 for a negative \p x, and otherwise 0.
bool isRoundingBias(Value bias, Value x, unsigned amount) {
  if (!bias.is(Op::Srl) || !bias.operand(1).isConstant(32 - amount))
    return false;
  Value sign = bias.operand(0);
  return (amount == 1 && sign == x) ||
         (sign.is(Op::Sra) && sign.operand(0) == x && sign.operand(1).isConstant(31));
}

/// (sra (add x, bias), n) -> srawi and addze, which is how `sdiv-to-shift` leaves x / 2^n
///
/// `srawi` sets the carry just when it rounds a negative number down.
Value selectSignedQuotient(Selector &selector, Node &node) {
  Value sum = node.operand(0);
  if (!sum.is(Op::Add) || !sum.hasOneUse() || !node.operand(1).isConstant())
    return {};
  unsigned amount = wordOf(node.operand(1));
  for (unsigned side = 0; side < 2 && amount > 0 && amount < 32; ++side)
    if (Value x = sum.operand(side); isRoundingBias(sum.operand(1 - side), x, amount)) {
      Node &shift = selector.dag.machine(SRAWI, {x, immediate(amount)}, {.givesGlue = true});
      return selector.dag.machine(ADDZE, {Value(shift)}, {.glue = shift.result(1)});
    }
  return {};
}

constexpr Pattern Patterns[] = {
    {{"round-by-carry", "a signed division by 2^n -> srawi and addze"},
     {Op::Sra},
     selectSignedQuotient},
    {{"complemented-result", "(not (and x, y)) -> nand, and likewise nor and eqv"},
     {Op::Xor},
     selectComplementedResult},
    {{"complemented-operand", "(and x, (not y)) -> andc, and likewise orc and eqv"},
     {Op::And, Op::Or, Op::Xor},
     selectComplementedOperand},
    {{"rotate-and-insert", "(or x, a rotated field that x leaves clear) -> rlwimi"},
     {Op::Or},
     selectInsertion},
    {{"byte-reversed-load", "(bswap (load p)) -> lwbrx, lhbrx"},
     {Op::Bswap, Op::Srl},
     selectReversedLoad},
    {{"byte-reversed-store", "(store (bswap x), p) -> stwbrx, sthbrx"},
     {Op::Store},
     selectReversedStore},
};

} // namespace

void addIdioms(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
