/// \file
/// Making and reading the nodes for vectors, and what the legalizer does with each vector type.
///
/// A cast of a vector keeps its bytes in the order of memory. So lane 0 holds the low bits of the
/// whole, unless the machine is big-endian. Only little-endian machines have vector registers.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// What becomes of a vector type. A node gets the last of these that any of its types needs.
enum class VectorAction : std::uint8_t {
  Legal,     ///< A register holds it.
  Widen,     ///< It lives in the low lanes of a register.
  Split,     ///< It is cut in two, and each piece is legalized in its turn.
  Scalarize, ///< Each lane is a scalar of its own.
};

/// What becomes of \p type in \p function. For a scalar, that is not this legalizer's business, and
/// the answer is VectorAction::Legal.
VectorAction actionFor(const MachineFunction &function, ValueType type);

/// Fails at \p where, because \p what needs the vector registers that \p function may not use.
[[noreturn]] void refuseWithoutVectors(const MachineFunction &function, std::string_view what,
                                       SourceLocation where);

/// How many of \p count lanes a split puts in the low piece: a power of two, so that only the last
/// register of a long vector can be part empty.
constexpr unsigned lowLaneCount(unsigned count) { return std::bit_floor(count - 1); }

/// The lanes that a shuffle takes, one for each lane of its result.
using Picks = std::vector<std::int64_t>;
/// A pick that does not matter.
inline constexpr std::int64_t AnyLane = -1;

/// The \p count picks that \p pick gives for 0, 1, 2 and so on.
template <class Pick>
Picks picksOf(unsigned count, Pick pick) {
  Picks picks(count);
  for (unsigned lane = 0; lane < count; ++lane)
    picks[lane] = pick(std::int64_t{lane});
  return picks;
}

/// \name Making nodes. None makes a node that would change nothing, and each folds constants.
/// @{

/// The bits of \p value as a \p type. Either may be a scalar.
Value bitcast(SelectionDAG &dag, Value value, ValueType type);
Value buildVector(SelectionDAG &dag, List<Value> lanes);
/// A vector of \p count lanes that are all \p scalar.
Value splat(SelectionDAG &dag, Value scalar, unsigned count);
Value splatConstant(SelectionDAG &dag, ValueType type, std::int64_t bits);
Value scalarToVector(SelectionDAG &dag, Value scalar);
/// An undefined lane comes out as zero, so no scalar operation ever sees `undef`.
Value extractLane(SelectionDAG &dag, Value vector, unsigned index);
std::vector<Value> extractLanes(SelectionDAG &dag, Value vector);
Value insertLane(SelectionDAG &dag, Value vector, Value scalar, unsigned index);
Value shuffle(SelectionDAG &dag, Value first, Value second, Picks picks);
/// The \p count lanes of \p vector from \p first on. Any past its end are undefined.
Value takeLanes(SelectionDAG &dag, Value vector, unsigned first, unsigned count);
Value concat(SelectionDAG &dag, Value low, Value high);

/// What \p op makes of \p operands, if they are integer constants, and otherwise nothing.
Value foldVectorConstants(SelectionDAG &dag, Op op, ValueType type, List<Value> operands);
/// The bits of the scalars \p values as scalars of \p types. Both are in the order of memory.
std::vector<Value> regroup(SelectionDAG &dag, List<Value> values, List<ValueType> types);

/// @}

/// What every lane of \p value holds, sign-extended, if it is a constant and they are all alike.
std::optional<std::int64_t> splatOf(Value value);
/// Which lane an `extract_element` or an `insert_element` means.
inline unsigned laneIndexOf(const Node &node) {
  return static_cast<unsigned>(node.operand(node.operandCount() - 1).constant());
}
/// \p value without the casts that lead to it from other vectors.
Value withoutCasts(Value value);

/// The plain shift that \p op does to each lane.
constexpr Op plainShift(Op op) {
  return op == Op::ShlEach ? Op::Shl : op == Op::SrlEach ? Op::Srl : Op::Sra;
}

/// Whether the types of \p node, which has vectors and no chain, suit its operation.
bool areVectorsWellTyped(const SelectionDAG &dag, const Node &node);

} // namespace dagwood
