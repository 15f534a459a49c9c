/// \file
/// Patterns for the operations that are one SSE2 instruction, and for products, which are not.
#include "VectorPatterns.h"

namespace dagwood::x86 {
namespace {

/// The instruction for an operation on lanes of one type.
template <class Family>
struct Entry {
  Op op;
  ValueType lane;
  Family rows;
};

// clang-format off
constexpr Entry<Packed> Binaries[] = {
    {Op::Add, I8, {"paddb", Commutative}},        {Op::Add, I16, {"paddw", Commutative}},
    {Op::Add, I32, {"paddd", Commutative}},       {Op::Add, I64, {"paddq", Commutative}},
    {Op::Sub, I8, {"psubb"}},                     {Op::Sub, I16, {"psubw"}},
    {Op::Sub, I32, {"psubd"}},                    {Op::Sub, I64, {"psubq"}},
    {Op::UAddSat, I8, {"paddusb", Commutative}},  {Op::UAddSat, I16, {"paddusw", Commutative}},
    {Op::SAddSat, I8, {"paddsb", Commutative}},   {Op::SAddSat, I16, {"paddsw", Commutative}},
    {Op::USubSat, I8, {"psubusb"}},               {Op::USubSat, I16, {"psubusw"}},
    {Op::SSubSat, I8, {"psubsb"}},                {Op::SSubSat, I16, {"psubsw"}},
    {Op::UMin, I8, {"pminub", Commutative}},      {Op::SMin, I16, {"pminsw", Commutative}},
    {Op::UMax, I8, {"pmaxub", Commutative}},      {Op::SMax, I16, {"pmaxsw", Commutative}},
    {Op::UMulHi, I16, {"pmulhuw", Commutative, 5}}, {Op::SMulHi, I16, {"pmulhw", Commutative, 5}},
    {Op::Mul, I16, {"pmullw", Commutative, 5}},   {Op::UPack, I8, {"packuswb"}},
    {Op::SPack, I8, {"packsswb"}},                {Op::SPack, I16, {"packssdw"}},
    {Op::FAdd, F32, {"addps", Commutative, 3}},   {Op::FAdd, F64, {"addpd", Commutative, 3}},
    {Op::FSub, F32, {"subps", Ordered, 3}},       {Op::FSub, F64, {"subpd", Ordered, 3}},
    {Op::FMul, F32, {"mulps", Commutative, 4}},   {Op::FMul, F64, {"mulpd", Commutative, 4}},
    {Op::FDiv, F32, {"divps", Ordered, 13}},      {Op::FDiv, F64, {"divpd", Ordered, 13}},
};
// clang-format on

constexpr PackedUnary SQRTPS("sqrtps"), SQRTPD("sqrtpd");
constexpr PackedUnary CVTDQ2PS("cvtdq2ps"), CVTDQ2PD("cvtdq2pd"), CVTPS2PD("cvtps2pd");

Value selectBinary(Selector &selector, Node &node) {
  for (const Entry<Packed> &entry : Binaries)
    if (node.is(entry.op) && node.type().laneType() == entry.lane)
      return selector.emit(entry.rows.rr, {node.operand(0), node.operand(1)});
  return {};
}

Value selectUnary(Selector &selector, Node &node) {
  bool fromSingle = node.operand(0).type().laneType() == F32,
       toSingle = node.type().laneType() == F32;
  const PackedUnary &rows = node.is(Op::FSqrt)      ? toSingle ? SQRTPS : SQRTPD
                            : node.is(Op::SIntToFp) ? toSingle ? CVTDQ2PS : CVTDQ2PD
                            : node.is(Op::FpToSInt) ? fromSingle ? CVTTPS2DQ : CVTTPD2DQ
                            : toSingle              ? CVTPD2PS
                                                    : CVTPS2PD;
  return selector.emit(rows.rr, {node.operand(0)});
}

Value selectLogic(Selector &selector, Node &node) {
  return selector.emit((node.is(Op::And)  ? PAND
                        : node.is(Op::Or) ? POR
                                          : PXOR)
                           .rr,
                       {node.operand(0), node.operand(1)});
}

Value selectAndNot(Selector &selector, Node &node) {
  for (unsigned side : {0, 1})
    if (Value inverse = withoutCasts(node.operand(side));
        inverse.is(Op::Xor) && splatOf(inverse.operand(1)) == -1)
      return selector.emit(PANDN.rr, {inverse.operand(0), node.operand(1 - side)});
  return {};
}

Value selectShift(Selector &selector, Node &node) {
  unsigned bits = node.type().laneBits();
  const PackedShift &rows = node.is(Op::Sra)   ? bits == 16 ? PSRAW : PSRAD
                            : node.is(Op::Srl) ? bits == 16   ? PSRLW
                                                 : bits == 32 ? PSRLD
                                                              : PSRLQ
                            : bits == 16       ? PSLLW
                            : bits == 32       ? PSLLD
                                               : PSLLQ;
  Value amount = node.operand(1);
  if (amount.isConstant())
    return selector.emit(
        rows.ri, {node.operand(0), immediate(std::min<std::int64_t>(amount.constant(), bits))});
  return selector.emit(rows.rr, {node.operand(0), selector.emit(MOVDToVector.rr, {amount})});
}

bool hasZeros(Value vector, ByteSet bytes) { return (zeroBytesOf(vector) & bytes) == bytes; }

/// \p vector with the high half of each 64-bit lane moved down.
Value emitHighHalves(Selector &selector, Value vector) {
  if (vector.is(Op::VConstant))
    return selector.dag.get(Op::Srl, bitcast(selector.dag, vector, fullVector(I64)), 32);
  return selector.emit(PSHUFD.rr, {vector, immediate(0b11'11'01'01)});
}

/// \p vector, without a mask that `pmuludq` has no need of.
Value lowHalvesOf(Value vector) {
  return vector.is(Op::And) && splatOf(vector.operand(1)) == lowBits(32) ? vector.operand(0)
                                                                         : vector;
}

/// low * low + (high * low + low * high) * 2^32, without the terms that are known to be zero.
Value selectQuadProduct(Selector &selector, Node &node) {
  if (node.type().laneType() != I64)
    return {};
  std::array factors = {node.operand(0), node.operand(1)};
  Value crossed;
  for (unsigned side : {0, 1}) {
    if (hasZeros(factors[side], upperBytes(4, 8)))
      continue;
    Value term = selector.emit(
        PMULUDQ.rr, {emitHighHalves(selector, factors[side]), lowHalvesOf(factors[1 - side])});
    crossed = crossed ? selector.emit(PADDQ.rr, {crossed, term}) : term;
  }
  Value low = selector.emit(PMULUDQ.rr, {lowHalvesOf(factors[0]), lowHalvesOf(factors[1])});
  return crossed ? selector.emit(PADDQ.rr, {low, selector.emit(PSLLQ.ri, {crossed, immediate(32)})})
                 : low;
}

/// If one factor's high words are zero, the second product of each pair adds nothing.
Value selectProductOfWords(Selector &selector, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  if (node.type().laneType() != I32 || !fitsSignedWords(x, 32) || !fitsSignedWords(y, 32))
    return {};
  constexpr ByteSet HighWords = upperBytes(2, 4);
  if (!hasZeros(x, HighWords) && !hasZeros(y, HighWords))
    y = emitMasked(selector, y, static_cast<ByteSet>(~HighWords));
  return selector.emit(PMADDWD.rr, {x, y});
}

/// The even lanes and the odd ones give whole products, and one half of each is kept.
Value selectProductByPairs(Selector &selector, Node &node) {
  Value x = node.operand(0), y = node.operand(1);
  Value even = selector.emit(PMULUDQ.rr, {x, y}), oddX = emitHighHalves(selector, x);
  Value odd = selector.emit(PMULUDQ.rr, {oddX, splatOf(y) ? y : emitHighHalves(selector, y)});
  Value halves = selector.emit(
      SHUFPS.rr, {even, odd, immediate(node.is(Op::Mul) ? 0b10'00'10'00 : 0b11'01'11'01)});
  return selector.emit(PSHUFD.rr, {halves, immediate(0b11'01'10'00)});
}

constexpr Pattern Patterns[] = {
    {required("x86-vector-binary", "an operation on two vectors -> its SSE2 instruction"),
     {Op::Add, Op::Sub, Op::Mul, Op::UMulHi, Op::SMulHi, Op::UAddSat, Op::SAddSat, Op::USubSat,
      Op::SSubSat, Op::UMin, Op::UMax, Op::SMin, Op::SMax, Op::SPack, Op::UPack, Op::FAdd, Op::FSub,
      Op::FMul, Op::FDiv},
     selectBinary},
    {required("x86-vector-unary", "a square root or a conversion -> sqrt or cvt"),
     {Op::FSqrt, Op::SIntToFp, Op::FpToSInt, Op::FpExtend, Op::FpRound},
     selectUnary},
    {{"x86-pandn", "(and (not x), y) -> pandn"}, {Op::And}, selectAndNot},
    {required("x86-vector-logic", "and, or, xor -> pand, por, pxor"),
     {Op::And, Op::Or, Op::Xor},
     selectLogic},
    {required("x86-vector-shift", "a shift of every lane -> psll, psrl or psra"),
     {Op::Shl, Op::Srl, Op::Sra},
     selectShift},
    {required("x86-mul-quads", "a product of 64-bit lanes -> one to three pmuludq"),
     {Op::Mul},
     selectQuadProduct},
    {{"x86-pmaddwd", "a product of 32-bit lanes that fit 16 bits -> pmaddwd"},
     {Op::Mul},
     selectProductOfWords},
    {required("x86-mul-by-pairs", "a product of 32-bit lanes -> two pmuludq"),
     {Op::Mul, Op::UMulHi},
     selectProductByPairs},
};

} // namespace

Value emitMasked(Selector &selector, Value vector, ByteSet kept) {
  std::vector<Value> bytes;
  for (unsigned byte = 0; byte < VectorBytes; ++byte)
    bytes.push_back(selector.dag.constant(I8, -(kept >> byte & 1)));
  return selector.emit(PAND.rr, {vector, buildVector(selector.dag, bytes)});
}

std::span<const Pattern> vectorArithmeticPatterns() { return Patterns; }

} // namespace dagwood::x86
