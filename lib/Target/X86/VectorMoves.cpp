/// \file
/// Patterns that move vectors about: constants, loads, stores, and single lanes in and out.
///
/// A float is in a vector register already, as its lane 0. So it costs nothing to call it a vector,
/// or to call a vector by its first lane.
#include "VectorPatterns.h"

namespace dagwood::x86 {
namespace {

Value selectConstant(Selector &selector, Node &node) {
  SelectionDAG &dag = selector.dag;
  LaneList halves = bitcast(dag, node, fullVector(I64))->lanes();
  if (halves[0] == halves[1] && (halves[0] == 0 || halves[0] == -1))
    return selector.emit(halves[0] == 0 ? ZEROS : ONES, {});
  auto [base, index, displacement] =
      symbolAddress(dag, dag.function().poolConstant(halves[0], VectorBytes, halves[1]));
  return dag.machine(MOVAPSrm, {base, index, displacement}, {.isInvariant = true});
}

Value selectAccess(Selector &selector, Node &access) {
  bool isAligned = access.access().alignment >= VectorBytes;
  const Row &row = access.is(Op::Load) ? isAligned ? MOVAPSrm : MOVUPSrm
                   : isAligned         ? MOVAPSmr
                                       : MOVUPSmr;
  return selectAccessAs(selector, access, row, matchAddress(selector.dag, access.address()));
}

Value selectScalarToVector(Selector &selector, Node &node) {
  Value scalar = node.operand(0);
  if (scalar.type().isFloat())
    return scalar;
  return selector.emit(scalar.type() == I64 ? MOVQToVector.rr : MOVDToVector.rr, {scalar});
}

/// Narrow lanes come out by the word. Wider ones are first moved to lane 0.
Value selectExtraction(Selector &selector, Node &node) {
  Value vector = node.operand(0);
  unsigned offset = laneIndexOf(node) * node.type().bytes();
  if (offset != 0 && node.bits() < 32) {
    Value word = selector.emit(PEXTRW, {vector, immediate(offset / 2)});
    return offset % 2 == 0 ? word : selector.emit(SHR.i32.ri, {word, immediate(8)});
  }
  if (offset != 0)
    vector = selector.emit(PSHUFD.rr, {vector, immediate(0b11'10'11'00 | offset / 4)});
  return node.type().isFloat()
             ? vector
             : selector.emit(node.type() == I64 ? MOVQFromVector : MOVDFromVector, {vector});
}

Value selectInsertion(Selector &selector, Node &node) {
  return selector.emit(PINSRW, {node.operand(0), node.operand(1), immediate(laneIndexOf(node))});
}

/// Packing a word into a byte keeps its sign.
Value selectSignBits(Selector &selector, Node &node) {
  Value vector = node.operand(0);
  unsigned bits = vector.laneBits();
  if (bits == 16)
    vector = selector.emit(PACKSSWB.rr, {vector, selector.emit(ZEROS, {})});
  return selector.emit(bits == 64 ? MOVMSKPD : bits == 32 ? MOVMSKPS : PMOVMSKB, {vector});
}

constexpr Pattern Patterns[] = {
    {required("x86-vector-constant", "(vconstant) -> pxor, pcmpeqd, or a load from the pool"),
     {Op::VConstant},
     selectConstant},
    {required("x86-vector-access",
              "a load or a store -> movaps, or movups if it may be misaligned"),
     {Op::Load, Op::Store},
     selectAccess},
    {required("x86-vector-cast", "(bitcast x) -> x"), {Op::Bitcast}, selectOperand},
    {required("x86-scalar-to-vector", "(scalar_to_vector x) -> movd, movq, or x itself"),
     {Op::ScalarToVector},
     selectScalarToVector},
    {required("x86-extract", "(extract_element) -> pextrw, or pshufd and movd"),
     {Op::ExtractElement},
     selectExtraction},
    {required("x86-insert", "(insert_element) -> pinsrw"), {Op::InsertElement}, selectInsertion},
    {required("x86-sign-bits", "(sign_bits) -> pmovmskb or movmskps"),
     {Op::SignBits},
     selectSignBits},
};

} // namespace

std::span<const Pattern> vectorMovePatterns() { return Patterns; }

} // namespace dagwood::x86
