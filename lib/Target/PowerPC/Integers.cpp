/// \file
/// Patterns for arithmetic on i32.
///
/// An immediate is 16 bits wide. Most operations come in a second form that shifts it into the
/// high half, so two instructions do for any constant, and it needs no register.

#include "Patterns.h"

namespace dagwood::ppc {
namespace {

Value selectConstant(Selector &selector, Node &node) {
  std::int64_t number = Value(node).signedConstant();
  if (fitsSigned(number, 16))
    return selector.emit(LI, {immediate(number)});
  if (lowHalf(number) == 0)
    return selector.emit(LIS, {immediate(number >> 16)});
  return selector.emit(LI32, {immediate(number)});
}

Value emitAddConstant(Selector &selector, Value value, std::int64_t number) {
  if (value.is(Op::FrameIndex))
    return selector.emit(LA,
                         {MachineOperand::frame(value->frameIndex()), Value(), immediate(number)});
  if (highAdjusted(number) == 0)
    return selector.emit(ADDI, {value, immediate(lowHalf(number))});
  Value high = selector.emit(ADDIS, {value, immediate(highAdjusted(number))});
  return lowHalf(number) == 0 ? high : selector.emit(ADDI, {high, immediate(lowHalf(number))});
}

Value selectFrameIndex(Selector &selector, Node &node) {
  return emitAddConstant(selector, node, 0);
}

Value selectAdd(Selector &selector, Node &node) {
  if (node.operand(1).isConstant())
    return emitAddConstant(selector, node.operand(0), node.operand(1).signedConstant());
  return selectBinary<ADD>(selector, node);
}

Value selectSub(Selector &selector, Node &node) {
  Value left = node.operand(0), right = node.operand(1);
  if (right.isConstant())
    return emitAddConstant(selector, left, -right.signedConstant());
  if (left.isConstant(0))
    return selector.emit(NEG, {right});
  if (isShortConstant(left))
    return selector.emit(SUBFIC, {right, immediate(left.signedConstant())});
  return selectBinary<SUB>(selector, node);
}

Value selectMul(Selector &selector, Node &node) {
  if (isShortConstant(node.operand(1)))
    return selector.emit(MULLI, {node.operand(0), immediate(node.operand(1).signedConstant())});
  return selectBinary<MULLW>(selector, node);
}

/// `andi.` clears the other half, so the halves of a mask cannot be applied one at a time.
Value selectAnd(Selector &selector, Node &node) {
  if (!node.operand(1).isConstant())
    return selectBinary<AND>(selector, node);
  std::uint32_t mask = wordOf(node.operand(1));
  if (isRunOfOnes(mask))
    return selector.emit(RLWINM, {node.operand(0), immediate(0), immediate(mask)});
  if (fitsUnsigned(mask, 16))
    return selector.emit(ANDI, {node.operand(0), immediate(mask)});
  if (lowHalf(mask) == 0)
    return selector.emit(ANDIS, {node.operand(0), immediate(mask >> 16)});
  return selectBinary<AND>(selector, node);
}

/// Applies the halves of the constant operand of \p node one at a time.
Value emitByHalves(Selector &selector, Node &node, const InstructionInfo &highRow,
                   const InstructionInfo &lowRow) {
  Value value = node.operand(0);
  std::uint32_t high = wordOf(node.operand(1)) >> 16, low = wordOf(node.operand(1)) & 0xFFFF;
  if (high != 0)
    value = selector.emit(highRow, {value, immediate(high)});
  return high != 0 && low == 0 ? value : selector.emit(lowRow, {value, immediate(low)});
}

Value selectOr(Selector &selector, Node &node) {
  if (node.operand(1).isConstant())
    return emitByHalves(selector, node, ORIS, ORI);
  return selectBinary<OR>(selector, node);
}

Value selectXor(Selector &selector, Node &node) {
  if (node.operand(1).isConstant(-1))
    return selectUnary<NOT>(selector, node);
  if (node.operand(1).isConstant())
    return emitByHalves(selector, node, XORIS, XORI);
  return selectBinary<XOR>(selector, node);
}

template <const InstructionInfo &ByRegister, const InstructionInfo &ByConstant>
Value selectShift(Selector &selector, Node &node) {
  if (node.operand(1).isConstant())
    return selector.emit(ByConstant, {node.operand(0), immediate(wordOf(node.operand(1)) % 32)});
  return selectBinary<ByRegister>(selector, node);
}

constexpr Pattern Patterns[] = {
    {required("ppc-constant", "constant -> li, lis, or lis and ori"),
     {Op::Constant},
     selectConstant},
    {required("ppc-frame-index", "frame_index -> addi"), {Op::FrameIndex}, selectFrameIndex},
    {required("ppc-add", "add -> add, addi, addis"), {Op::Add}, selectAdd},
    {required("ppc-sub", "sub -> sub, neg, subfic, addi"), {Op::Sub}, selectSub},
    {required("ppc-mul", "mul -> mullw, mulli"), {Op::Mul}, selectMul},
    {required("ppc-sdiv", "sdiv -> divw"), {Op::SDiv}, selectBinary<DIVW>},
    {required("ppc-udiv", "udiv -> divwu"), {Op::UDiv}, selectBinary<DIVWU>},
    {required("ppc-and", "and -> and, rlwinm, andi., andis."), {Op::And}, selectAnd},
    {required("ppc-or", "or -> or, ori, oris"), {Op::Or}, selectOr},
    {required("ppc-xor", "xor -> xor, not, xori, xoris"), {Op::Xor}, selectXor},
    {required("ppc-shl", "shl -> slw, slwi"), {Op::Shl}, selectShift<SLW, SLWI>},
    {required("ppc-srl", "srl -> srw, srwi"), {Op::Srl}, selectShift<SRW, SRWI>},
    {required("ppc-sra", "sra -> sraw, srawi"), {Op::Sra}, selectShift<SRAW, SRAWI>},
};

} // namespace

void addIntegers(Target &target) {
  target.registers.classes[GPR.id] = {&GPR, &MR, &LWZ, &STW};
  target.lowering->setAction({Op::SRem, Op::URem}, {I32}, Action::Expand);
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
