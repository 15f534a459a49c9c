/// \file
/// What the steps for vectors share: reading operands of illegal types, and lists of opcodes.
///
/// As with scalars, the graph remembers what became of each value. A split vector is replaced by a
/// `concat` of its two pieces, a widened one by the `low_lanes` of a legal vector, and a scalarized
/// one by a `build_vector`. Its users come later, read through that node, and leave it dead.
#pragma once

#include "Steps.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {

/// The two pieces that a split cuts \p vector into, whether or not its own type is split.
Halves piecesOf(SelectionDAG &dag, Value vector);
/// The legal vector whose low lanes are \p vector. Its other lanes may be anything.
Value widened(SelectionDAG &dag, Value vector);
/// The first lanes of the legal vector \p wide, as a \p type.
Value narrowed(SelectionDAG &dag, Value wide, ValueType type);
Value laneOf(SelectionDAG &dag, Value vector, unsigned index);
/// Every lane of \p vector. Those of a `build_vector` are its operands, even undefined ones.
std::vector<Value> lanesOf(SelectionDAG &dag, Value vector);

/// Where one lane is to be found once its vector is legalized.
struct LaneSource {
  Value holder = {}; ///< A legal vector, a constant or a scalar. Nothing if the lane is undefined.
  unsigned index = 0;
};

/// Where each lane of \p node, a `shuffle` or a `concat`, comes from.
std::vector<LaneSource> sourcesOf(Node &node);
Value scalarAt(SelectionDAG &dag, LaneSource source, ValueType type);
/// The legal vector of \p lane whose low lanes are \p sources, in as few shuffles as it takes.
Value gather(SelectionDAG &dag, ValueType lane, std::vector<LaneSource> sources);

/// The sum or difference \p op of two scalars or two vectors, spelled out in minima and maxima.
Value saturate(SelectionDAG &dag, Op op, Value x, Value y);
/// The high half of the product \p op, from a whole product in lanes twice as wide.
Value highHalfOfProduct(SelectionDAG &dag, Op op, Value x, Value y);

/// The operands of \p node, with what \p change gives in the place of each vector.
template <class Change>
std::vector<Value> mapVectors(const Node &node, Change change) {
  std::vector<Value> operands;
  for (const Use &use : node.operands())
    operands.push_back(use.value.type().isVector() ? change(use.value) : use.value);
  return operands;
}

/// \name The operations that work on each lane by itself
/// @{
inline constexpr OpList Arithmetic = {Op::Add,     Op::Sub,     Op::Mul,    Op::SDiv,   Op::UDiv,
                                      Op::SRem,    Op::URem,    Op::UMulHi, Op::SMulHi, Op::SMin,
                                      Op::SMax,    Op::UMin,    Op::UMax,   Op::Abs,    Op::UAddSat,
                                      Op::SAddSat, Op::USubSat, Op::SSubSat};
inline constexpr OpList Logic = {Op::And,  Op::Or,      Op::Xor,     Op::Shl,     Op::Srl,
                                 Op::Sra,  Op::ShlEach, Op::SrlEach, Op::SraEach, Op::Ctpop,
                                 Op::Ctlz, Op::Cttz,    Op::Bswap};
inline constexpr OpList Choices = {Op::SetCC, Op::Select, Op::VSelect};
inline constexpr OpList FloatArithmetic = {Op::FAdd,    Op::FSub, Op::FMul, Op::FDiv, Op::FRem,
                                           Op::FMulAdd, Op::FNeg, Op::FAbs, Op::FSqrt};
inline constexpr OpList Conversions = {Op::Truncate, Op::ZeroExtend, Op::SignExtend, Op::AnyExtend,
                                       Op::FpExtend, Op::FpRound,    Op::FpToSInt,   Op::FpToUInt,
                                       Op::SIntToFp, Op::UIntToFp};
/// @}

} // namespace dagwood
