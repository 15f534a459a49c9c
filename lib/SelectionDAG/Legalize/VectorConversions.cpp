/// \file
/// Conversions that change the width of a lane, and casts between a vector and anything else.
///
/// The two sides of such a node need different things: extending v8i16 to v8i32 takes one register
/// and fills two. These steps say the conversion with shuffles, which can be split or widened
/// whatever their lengths.
#include "VectorSteps.h"

namespace dagwood {
namespace {

ValueType withLaneBits(Value vector, unsigned bits) {
  return vector.type().withLane(ValueType::integer(bits));
}

/// The vector whose lanes have those of \p low and \p high as their halves.
Value interleave(SelectionDAG &dag, Value low, Value high) {
  unsigned count = low.laneCount();
  Picks picks = picksOf(2 * count, [&](std::int64_t lane) { return lane / 2 + lane % 2 * count; });
  return bitcast(dag, shuffle(dag, low, high, std::move(picks)),
                 withLaneBits(low, 2 * low.laneBits()));
}

/// A lane doubles in width by taking a zero as its neighbour. For a sign it takes a copy of itself,
/// and one shift at the end does the rest.
Value extendByShuffles(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value source = node.operand(0), vector = source;
  if (source.bits() > VectorBits)
    return {};
  unsigned bits = node.type().laneBits(),
           doubled = node.is(Op::SignExtend) ? std::min(bits, 32U) : bits;
  while (vector.laneBits() < doubled)
    vector =
        interleave(dag, vector, node.is(Op::ZeroExtend) ? dag.constant(vector.type(), 0) : vector);
  if (node.is(Op::SignExtend) && vector != source)
    vector = dag.get(Op::Sra, vector, doubled - source.laneBits());
  // Machines seldom have a signed shift of 64-bit lanes.
  return doubled == bits ? vector : interleave(dag, vector, dag.compare(Condition::SLT, vector, 0));
}

/// Seen as narrow lanes, the result is every second, fourth or eighth one.
Value truncateByShuffle(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.bits() > VectorBits)
    return {};
  Value source = node.operand(0);
  unsigned count = source.laneCount(), stride = source.bits() / node.bits();
  Value narrow = bitcast(dag, source, node.type().withCount(count * stride));
  return shuffle(dag, narrow, narrow,
                 picksOf(count, [&](std::int64_t lane) { return lane * stride; }));
}

/// Whatever fits a narrow lane, signed or not, fits an Int as a signed number.
Value convertThroughInt(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value source = node.operand(0);
  ValueType integers = source.type().withLane(Int);
  if (actionType(node).laneBits() >= Int.bits())
    return {};
  if (source.type().laneType().isFloat())
    return dag.anyResize(dag.get(Op::FpToSInt, integers, {source}), node.type());
  Value wide =
      dag.resize(node.is(Op::SIntToFp) ? Op::SignExtend : Op::ZeroExtend, source, integers);
  return dag.get(Op::SIntToFp, node.type(), {wide});
}

Value floatSplat(SelectionDAG &dag, ValueType type, float number) {
  return dag.constant(type, type.laneType() == F64 ? std::bit_cast<std::int64_t>(double{number})
                                                   : std::bit_cast<std::int32_t>(number));
}

/// Each half converts exactly and the scaling is exact, so only the sum rounds.
Value convertFromUnsigned(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value source = node.operand(0);
  if (source.laneBits() != Int.bits())
    return {};
  Value high = dag.get(Op::SIntToFp, node.type(), {dag.get(Op::Srl, source, 16)});
  Value low = dag.get(Op::SIntToFp, node.type(), {dag.get(Op::And, source, 0xFFFF)});
  return dag.get(Op::FAdd, dag.get(Op::FMul, high, floatSplat(dag, node.type(), 0x1p16)), low);
}

/// From 2^31 up, take 2^31 off before converting and put it back afterwards.
Value convertToUnsigned(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.type().laneType() != Int)
    return {};
  Value number = node.operand(0), bias = floatSplat(dag, number.type(), 0x1p31);
  Value isLarge = dag.compare(Condition::FOGE, number, bias);
  Value taken = dag.select(isLarge, bias, dag.constant(number.type(), 0));
  Value rest = dag.get(Op::FpToSInt, node.type(), {dag.get(Op::FSub, number, taken)});
  return dag.get(Op::Xor, rest, dag.get(Op::Shl, dag.anyResize(isLarge, node.type()), 31));
}

constexpr LegalizeStep ConversionTable[] = {
    {required("extend-by-shuffles", "interleave the lanes with zeros, or with their signs"),
     {Op::ZeroExtend, Op::SignExtend, Op::AnyExtend},
     extendByShuffles},
    {required("truncate-by-shuffle", "pick the low part of each lane"),
     {Op::Truncate},
     truncateByShuffle},
    {required("convert-through-int", "narrow lanes convert to and from floats as i32"),
     {Op::FpToSInt, Op::FpToUInt, Op::SIntToFp, Op::UIntToFp},
     convertThroughInt},
    {required("lanes-uint-to-fp", "an unsigned lane as a float -> high * 2^16 + low"),
     {Op::UIntToFp},
     convertFromUnsigned},
    {required("lanes-fp-to-uint", "convert as signed, with a bias from 2^31 up"),
     {Op::FpToUInt},
     convertToUnsigned},
};

/// A scalar that could be one lane of a register moves in or out as that. A wider one moves as
/// words.
Value castInRegister(Legalizer &legalizer, Node &cast) {
  SelectionDAG &dag = legalizer.dag;
  Value source = cast.operand(0);
  ValueType from = source.type(), to = cast.type(), word = dag.wordType();
  ValueType vector = from.isVector() ? from : to, scalar = from.isVector() ? to : from;
  if (scalar.laneCount() > 1 || actionFor(dag.function(), vector) == VectorAction::Scalarize)
    return {};
  if (scalar.isVector())
    return scalar == to ? buildVector(dag, {bitcast(dag, source, to.laneType())})
                        : bitcast(dag, laneOf(dag, source, 0), to);
  if (scalar.bits() <= 64 && std::has_single_bit(scalar.bits()))
    return scalar == to
               ? extractLane(dag, bitcast(dag, widened(dag, source), fullVector(to)), 0)
               : narrowed(dag, bitcast(dag, scalarToVector(dag, source), fullVector(to.laneType())),
                          to);
  if (scalar.bits() % word.bits() != 0 || vector.laneType() == word)
    return {};
  return bitcast(dag, bitcast(dag, source, word.withCount(scalar.bits() / word.bits())), to);
}

Value castLanes(Legalizer &legalizer, Node &cast) {
  SelectionDAG &dag = legalizer.dag;
  Value source = cast.operand(0);
  ValueType to = cast.type();
  std::vector<Value> scalars;
  for (unsigned index = 0; index < source.laneCount(); ++index)
    scalars.push_back(source.type().isVector() ? laneOf(dag, source, index) : source);
  if (scalars.size() != to.laneCount())
    scalars = regroup(dag, scalars, std::vector(to.laneCount(), to.laneType()));
  for (Value &scalar : scalars)
    scalar = bitcast(dag, scalar, to.laneType());
  return to.isVector() ? buildVector(dag, scalars) : scalars[0];
}

constexpr LegalizeStep CastTable[] = {
    {required("bitcast-in-register",
              "a scalar is cast to or from a vector as one lane, or as words"),
     {Op::Bitcast},
     castInRegister},
    {required("scalarize-bitcast", "cut the bits of the old lanes into the new ones"),
     {Op::Bitcast},
     castLanes},
};

} // namespace

Steps vectorConversionSteps() { return ConversionTable; }

Steps vectorCastSteps() { return CastTable; }

} // namespace dagwood
