/// \file
/// Patterns for floating point.
///
/// Values live in SSE registers. The x87 stack holds one only on its way out of a function, and the
/// caller pops it at once, so that stack is empty everywhere else.

#include "FloatInstructions.h"
#include "Patterns.h"

namespace dagwood::x86 {
namespace {

constexpr unsigned VectorBytes = 16;
constexpr std::uint64_t TwoToThe52 = 0x4330000000000000;

Address pooled(Selector &selector, std::uint64_t bits, unsigned size) {
  return symbolAddress(selector.dag, selector.dag.function().poolConstant(bits, size));
}

Address scratch(Selector &selector) {
  return {MachineOperand::frame(selector.dag.function().scratchSlot()), Value(), immediate(0)};
}

/// Applies \p row, a memory form, to \p value and a pooled constant.
Value emitWithPooled(Selector &selector, const Row &row, Value value, Address constant) {
  return selector.dag.machine(row, {value, constant.base, constant.index, constant.displacement},
                              {.isInvariant = true});
}

Value selectConstant(Selector &selector, Node &node) {
  const FloatMove &move = FMOV[node.type()];
  if (node.constant() == 0)
    return selector.emit(move.zero, {});
  auto [base, index, displacement] = pooled(selector, node.constant(), node.type().bytes());
  return selector.dag.machine(move.rm, {base, index, displacement}, {.isInvariant = true});
}

Value selectLoad(Selector &selector, Node &load) {
  if (!load.type().isFloat())
    return {};
  auto [base, index, displacement] = matchAddress(selector.dag, load.address());
  return selector.selectAs(load, FMOV[load.type()].rm, {base, index, displacement});
}

Value selectStore(Selector &selector, Node &store) {
  if (!store.memoryType().isFloat())
    return {};
  auto [base, index, displacement] = matchAddress(selector.dag, store.address());
  return selector.selectAs(store, FMOV[store.memoryType()].mr,
                           {store.storedValue(), base, index, displacement});
}

Value selectBinary(Selector &selector, Node &node) {
  const auto &rows = node.is(Op::FAdd)   ? FADD
                     : node.is(Op::FSub) ? FSUB
                     : node.is(Op::FMul) ? FMUL
                                         : FDIV;
  return selector.emit(rows[node.type()].rr, {node.operand(0), node.operand(1)});
}

Value selectSignChange(Selector &selector, Node &node) {
  bool negates = node.is(Op::FNeg);
  std::uint64_t mask = negates ? signBit(node.bits()) : lowBits(node.bits() - 1);
  return emitWithPooled(selector, (negates ? FXOR : FAND)[node.type()].rm, node.operand(0),
                        pooled(selector, mask, VectorBytes));
}

const Row &unaryRow(const Node &node) {
  ValueType from = node.operand(0).type();
  switch (node.op()) {
  case Op::FSqrt:
    return from == F32 ? SQRTSS : SQRTSD;
  case Op::FpExtend:
    return CVTSS2SD;
  case Op::FpRound:
    return CVTSD2SS;
  case Op::FpToSInt:
    return from == F32 ? CVTTSS2SI.rr : CVTTSD2SI.rr;
  case Op::SIntToFp:
    return CVTSI2F[node.type()].rr;
  default:
    return from == F32 ? MOVDToInteger : MOVDToSingle;
  }
}

Value selectUnary(Selector &selector, Node &node) {
  return selector.emit(unaryRow(node), {node.operand(0)});
}

/// With x as the low word of its significand, 2^52 becomes 2^52 + x, exactly.
Value selectFromUnsigned(Selector &selector, Node &node) {
  Address bias = pooled(selector, TwoToThe52, VectorBytes);
  Value word = selector.emit(MOVDToDouble.rr, {node.operand(0)});
  Value biased = emitWithPooled(selector, FOR.f64.rm, word, bias);
  Value exact = emitWithPooled(selector, FSUB.f64.rm, biased, bias);
  return node.type() == F64 ? exact : selector.emit(CVTSD2SS, {exact});
}

Value selectResultPush(Selector &selector, Node &copy) {
  if (copy.reg() != ST0)
    return {};
  auto [base, index, displacement] = scratch(selector);
  Value value = copy.operand(1);
  return selector.selectAs(copy, FMOV[value.type()].push, {value, base, index, displacement});
}

Value selectResultPop(Selector &selector, Node &copy) {
  if (copy.reg() != ST0)
    return {};
  if (copy.result(0).isUnused()) {
    Node &drop = selector.dag.machine(
        FDROP, {}, {.chain = copy.chain(), .glue = copy.glueOperand(), .givesGlue = true});
    return selector.combineTo(copy,
                              {selector.dag.undef(copy.type()), drop.result(0), drop.result(1)});
  }
  auto [base, index, displacement] = scratch(selector);
  return selector.selectAs(copy, FMOV[copy.type()].pop, {base, index, displacement});
}

constexpr Pattern Patterns[] = {
    {required("x86-float-constant", "(fconstant) -> xorps, or a load from the pool"),
     {Op::FConstant},
     selectConstant},
    {required("x86-float-load", "(load) -> movss or movsd"), {Op::Load}, selectLoad},
    {required("x86-float-store", "(store) -> movss or movsd"), {Op::Store}, selectStore},
    {required("x86-float-binary", "fadd, fsub, fmul, fdiv -> their SSE instructions"),
     {Op::FAdd, Op::FSub, Op::FMul, Op::FDiv},
     selectBinary},
    {required("x86-float-sign", "fneg or fabs -> xorps or andps with a mask"),
     {Op::FNeg, Op::FAbs},
     selectSignChange},
    {required("x86-float-unary", "a square root or a conversion -> sqrt, cvt or movd"),
     {Op::FSqrt, Op::FpExtend, Op::FpRound, Op::FpToSInt, Op::SIntToFp, Op::Bitcast},
     selectUnary},
    {required("x86-unsigned-to-float", "(uint_to_fp x) -> (2^52 | x) - 2^52"),
     {Op::UIntToFp},
     selectFromUnsigned},
    {required("x86-push-result", "a copy to %st(0) -> a store and fld"),
     {Op::CopyToReg},
     selectResultPush},
    {required("x86-pop-result", "a copy from %st(0) -> fstp and a load"),
     {Op::CopyFromReg},
     selectResultPop},
};

} // namespace

void addFloats(Target &target) {
  Lowering &lowering = *target.lowering;
  lowering.setAction({Op::FRem, Op::FMulAdd}, {F32, F64}, Action::Expand);
  lowering.setAction({Op::FpToSInt, Op::FpToUInt, Op::SIntToFp, Op::UIntToFp}, {I8, I16},
                     Action::Promote);
  lowering.setAction({Op::FpToUInt}, {I32}, Action::Expand);
  lowering.patterns.add(Patterns);
}

} // namespace dagwood::x86
