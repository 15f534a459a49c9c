/// \file
/// Patterns for the ways into and out of an i64: constants, extensions and conversions.
///
/// An immediate still has only 32 bits, which the machine sign-extends. And an instruction that
/// writes 32 bits of a register clears the other 32, so there is no `movzlq`.
#include "FloatInstructions.h"
#include "Patterns.h"
#include "Peepholes.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

constexpr Row constantRow(Mnemonic name, std::string_view syntax) {
  return Row(name, syntax, {def(GR64), Immediate}).with(Trait::Rematerializable);
}
/// The allocation checker knows a stored constant by its row, so no two share a memory form.
constexpr Row MOVSignedToMemory = MOV.i64.mi;
constexpr Row MOVSigned = constantRow("movq", "{1}, {0}").folding(0, MOVSignedToMemory);
constexpr Row MOVUnsigned = constantRow("movl", "{1}, {0:k}");
constexpr Row MOVABS = constantRow("movabsq", "{1}, {0}");

/// Clears all but the low bits of a register, by writing 32 of them.
struct ZeroExtension {
  constexpr ZeroExtension(Mnemonic name, const RegisterClass &from)
      : rm(loading({name, "{1}, {0:k}", {def(GR64), Memory}})),
        rr(Row(name, "{1}, {0:k}", {def(GR64), use(from)}).folding(1, rm)) {}
  Row rm, rr;
};
struct SignExtension : Convert {
  constexpr SignExtension(Mnemonic name, const RegisterClass &from) : Convert(name, GR64, from) {}
};
constexpr ByWidth<ZeroExtension> MOVZX("movzbl", "movzwl", "movl", "movq");
constexpr ByWidth<SignExtension> MOVSX("movsbq", "movswq", "movslq", "movq");
/// Shares its operand's register, so that it can be dropped if that turns out to be extended
/// already.
constexpr Row MOVZXInPlace("movl", "{1}, {0:k}", {def(GR64), tiedUse(GR32)});

constexpr ByPrecision<FromInteger> CVTSI2FQ("xorps\t{0}, {0}\ncvtsi2ssq",
                                            "xorps\t{0}, {0}\ncvtsi2sdq", &GR64);
constexpr Convert CVTTSS2SIQ("cvttss2si", GR64, FR32), CVTTSD2SIQ("cvttsd2si", GR64, FR64);
constexpr Row MOVQToInteger = Row("movq", "{1}, {0}", {def(GR64), use(FR64)})
                                  .taking(3)
                                  .folding(0, FMOV.f64.mr)
                                  .folding(1, MOV.i64.rm);
constexpr Row MOVQToDouble = Row("movq", "{1}, {0}", {def(FR64), use(GR64)})
                                 .taking(3)
                                 .folding(0, MOV.i64.mr)
                                 .folding(1, FMOV.f64.rm);

Value selectConstant(Selector &selector, Node &node) {
  std::int64_t number = Value(node).signedConstant();
  if (node.type() != I64 || fitsUnsigned(number, 31))
    return {};
  const Row &row = fitsSigned(number, 32)     ? MOVSigned
                   : fitsUnsigned(number, 32) ? MOVUnsigned
                                              : MOVABS;
  return selector.emit(row, {MachineOperand::immediate(number)});
}

Value selectExtendingLoad(Selector &selector, Node &load) {
  if (load.type() != I64 || load.extension() == Extension::None)
    return {};
  ValueType from = load.memoryType();
  const Row &row = load.extension() == Extension::Sign ? MOVSX[from].rm : MOVZX[from].rm;
  return selectAccessAs(selector, load, row, matchAddress(selector.dag, load.address()));
}

Value emitZeroExtension(Selector &selector, Value value, ValueType from) {
  // An operation of this block with two operands or more will be a 32-bit instruction.
  bool isFresh = value.type() == I32 && value.hasOneUse() && value->operandCount() > 1;
  return selector.emit(isFresh ? MOVZXInPlace : MOVZX[from].rr, {value});
}

Value selectExtension(Selector &selector, Node &node) {
  if (node.type() != I64)
    return {};
  Value value = node.operand(0);
  if (node.is(Op::ZeroExtend))
    return emitZeroExtension(selector, value, value.type());
  return selector.emit(MOVSX[node.is(Op::SignExtend) ? value.type() : node.narrowType()].rr,
                       {value});
}

Value selectMaskAsExtension(Selector &selector, Node &node) {
  for (ValueType kept : {I8, I16, I32})
    if (node.type() == I64 &&
        node.operand(1).isConstant(static_cast<std::int64_t>(lowBits(kept.bits()))))
      return selector.emit(MOVZX[kept].rr, {node.operand(0)});
  return {};
}

Value selectConversion(Selector &selector, Node &node) {
  Value value = node.operand(0);
  if (node.type() != I64 && value.type() != I64)
    return {};
  if (node.is(Op::Bitcast))
    return selector.emit(node.type() == I64 ? MOVQToInteger : MOVQToDouble, {value});
  if (node.is(Op::SIntToFp))
    return selector.emit(CVTSI2FQ[node.type()].rr, {value});
  return selector.emit(value.type() == F32 ? CVTTSS2SIQ.rr : CVTTSD2SIQ.rr, {value});
}

/// Every unsigned i32 is a signed i64.
Value convertThroughQuad(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (actionType(node) != I32)
    return {};
  if (node.is(Op::UIntToFp))
    return dag.get(Op::SIntToFp, node.type(), {dag.zeroResize(node.operand(0), I64)});
  return dag.anyResize(dag.get(Op::FpToSInt, I64, {node.operand(0)}), I32);
}

/// A number of 2^63 or more is halved, and doubled again as a float. The bit that drops out is kept
/// in the last place, where it still decides the rounding.
Value convertUnsignedQuad(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value x = node.operand(0);
  if (x.type() != I64)
    return {};
  if (signBitIsZero(dag, x))
    return dag.get(Op::SIntToFp, node.type(), {x});
  Value isLarge = dag.compare(Condition::SLT, x, 0), half = dag.get(Op::Srl, x, 1);
  half = dag.get(Op::Or, half, dag.get(Op::And, x, 1));
  Value number = dag.get(Op::SIntToFp, node.type(), {dag.select(isLarge, half, x)});
  return dag.select(isLarge, dag.get(Op::FAdd, number, number), number);
}

/// This leaves %eax and %edx free.
Value multiplyInQuad(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.type() != I32)
    return {};
  Op extension = node.is(Op::UMulLoHi) ? Op::ZeroExtend : Op::SignExtend;
  Value x = dag.resize(extension, node.operand(0), I64);
  Value product = dag.get(Op::Mul, x, dag.resize(extension, node.operand(1), I64));
  Value high = dag.anyResize(dag.get(Op::Srl, product, I32.bits()), I32);
  return legalizer.combineTo(node, {dag.anyResize(product, I32), high});
}

/// Whether one of the few instructions before \p extension has written just 32 bits of its
/// register.
bool isZeroExtended(const MachineInstruction &extension) {
  constexpr unsigned Window = 8;
  Register reg = extension.operands[0].reg;
  const MachineInstruction *at = extension.previous;
  for (unsigned steps = 0; at && steps < Window && !writes(*at, reg); ++steps)
    at = at->previous;
  return at && at->info->defCount != 0 && at->operands[0].reg == reg &&
         at->info->operands[0].registerClass == &GR32 && !at->has(Trait::SideEffects) &&
         !at->has(Trait::Call);
}

constexpr Pattern Patterns[] = {
    {required("x86-64-immediate", "a constant -> the shortest of movl, movq and movabsq"),
     {Op::Constant},
     selectConstant},
    {required("x86-64-extending-load", "(load) -> movzx, movl or movsx"),
     {Op::Load},
     selectExtendingLoad},
    {required("x86-64-extend", "an extension to i64 -> movzx, movl or movsx"),
     {Op::ZeroExtend, Op::SignExtend, Op::SignExtendInReg},
     selectExtension},
    {{"x86-64-mask-as-extension", "(and x, the low 8, 16 or 32 bits) -> movzx or movl"},
     {Op::And},
     selectMaskAsExtension},
    {required("x86-64-convert", "between an i64 and a float -> cvt or movq"),
     {Op::Bitcast, Op::SIntToFp, Op::FpToSInt},
     selectConversion},
};

constexpr LegalizeStep Steps[] = {
    {{"x86-64-convert-through-i64", "an unsigned i32 converts as a signed i64"},
     {Op::UIntToFp, Op::FpToUInt},
     convertThroughQuad},
    {required("x86-64-unsigned-to-float",
              "(uint_to_fp x) -> convert half of a large x, and double"),
     {Op::UIntToFp},
     convertUnsignedQuad},
    {{"x86-64-whole-product", "the whole product of two i32 is one i64"},
     {Op::UMulLoHi, Op::SMulLoHi},
     multiplyInQuad},
};

} // namespace

void dropZeroExtensions(MachineBlock &block, RuleGate &gate) {
  for (MachineInstruction &extension : block) {
    if (extension.is(MOVZXInPlace) && isZeroExtended(extension) && gate.fire(NeedlessExtension))
      block.remove(extension);
  }
}

// Either way the upper half becomes zero, and the sign flag is clear.
void shortenMask(MachineInstruction &mask, RuleGate &gate) {
  if (mask.is(AND.i64.ri) && mask.operands[2].isImmediate() && mask.operands[2].value() >= 0 &&
      gate.fire(ShortMask))
    mask.info = &AND.i32.ri;
}

void addQuadWords(Target &target) {
  target.lowering->setAction({Op::FpToUInt}, {I64}, Action::Expand);
  target.lowering->patterns.add(Patterns);
  target.lowering->customSteps.add(Steps);
}

} // namespace dagwood::x86
