/// \file
/// Conversions between the two precisions, and between floats and integers.
///
/// Nothing moves between a general and a floating-point register except through memory. The stores
/// and loads are ordinary nodes, so the combiner can improve them like any others.

#include "Floats.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::ppc {
namespace {

constexpr InstructionInfo WIDEN("fmr", "{0}, {1}", {def(F8), use(F4)});
constexpr auto FRSP = InstructionInfo("frsp", "{0}, {1}", {def(F4), use(F8)}).taking(4);
/// Leaves an integer in the low word of a floating-point register.
constexpr auto FCTIWZ = unary("fctiwz", F8).taking(4);

constexpr MemoryAccess Double = {F64, 8};

Value lowerFloatToInteger(Legalizer &legalizer, Node &node) {
  if (node.type() != I32)
    return {};
  SelectionDAG &dag = legalizer.dag;
  Value source = node.operand(0);
  if (source.type() == F32)
    source = dag.get(Op::FpExtend, F64, {source});
  Value slot = dag.stackTemporary(F64);
  Value stored = dag.store(dag.entry(), dag.machine(FCTIWZ, {source}), slot, Double);
  return dag.load(stored, dag.offsetAddress(slot, 4), Double.part(I32, 4));
}

/// The double whose high word is 0x43300000 and whose low word is x has the value 2^52 + x, so
/// subtracting 2^52 leaves x, exactly. Flipping the sign bit makes a signed x unsigned by adding
/// 2^31, which the subtraction takes away again.
Value lowerIntegerToFloat(Legalizer &legalizer, Node &node) {
  constexpr std::int64_t HighWord = 0x43300000;
  Value word = node.operand(0);
  if (word.type() != I32)
    return {};
  SelectionDAG &dag = legalizer.dag;
  std::int64_t bias = node.is(Op::SIntToFp) ? 0x80000000 : 0;
  if (bias != 0)
    word = dag.get(Op::Xor, word, bias);

  Value slot = dag.stackTemporary(F64);
  Value high = dag.store(dag.entry(), dag.constant(I32, HighWord), slot, Double.part(I32, 0));
  Value low = dag.store(dag.entry(), word, dag.offsetAddress(slot, 4), Double.part(I32, 4));
  Value biased = dag.load(dag.tokenFactor({high, low}), slot, Double);
  Value magic =
      dag.node(Op::FConstant, {F64}, {}, static_cast<std::uint64_t>(HighWord << 32 | bias));
  Value exact = dag.get(Op::FSub, biased, magic);
  return node.type() == F64 ? exact : dag.get(Op::FpRound, F32, {exact});
}

/// (fp_extend x) -> x
///
/// The register already holds the float in the double format.
Value selectFreeExtend(Selector &, Node &node) { return node.operand(0); }

constexpr LegalizeStep Steps[] = {
    {required("ppc-fp-to-int", "fp_to_sint -> fctiwz, a store and a load"),
     {Op::FpToSInt},
     lowerFloatToInteger},
    {required("ppc-int-to-fp", "sint_to_fp, uint_to_fp -> a double made in memory, less 2^52"),
     {Op::SIntToFp, Op::UIntToFp},
     lowerIntegerToFloat},
};

constexpr Pattern Patterns[] = {
    {{"free-fp-extend", "(fp_extend x) -> x", 23654}, {Op::FpExtend}, selectFreeExtend},
    {required("ppc-fp-extend", "fp_extend -> fmr"), {Op::FpExtend}, selectUnary<WIDEN>},
    {required("ppc-fp-round", "fp_round -> frsp"), {Op::FpRound}, selectUnary<FRSP>},
};

} // namespace

void addConversions(Target &target) {
  Lowering &lowering = *target.lowering;
  lowering.setAction({Op::FpToSInt, Op::FpToUInt, Op::SIntToFp, Op::UIntToFp, Op::Bitcast}, {I32},
                     Action::Expand);
  lowering.customSteps.add(Steps);
  lowering.patterns.add(Patterns);
}

} // namespace dagwood::ppc
