/// \file
/// C computes in `int`, so a loop over bytes extends them, works, and truncates. These rules find
/// what a machine can do without the wide lanes.
#include "Rules.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// The vector of type \p type that \p extension makes \p wide from, or nothing.
Value unextended(SelectionDAG &dag, Op extension, Value wide, ValueType type) {
  if (!wide.is(extension) && !wide.is(Op::VConstant))
    return {};
  Value narrow = wide.is(extension) ? wide.operand(0) : dag.anyResize(wide, type);
  return narrow.type() == type && dag.resize(extension, narrow, wide.type()) == wide ? narrow
                                                                                     : Value();
}

/// (truncate (srl (mul (zext x), (zext y)), width)) -> (umul_hi x, y)
Value formHighProduct(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  Value shift = node.operand(0);
  unsigned bits = node.type().laneBits();
  if ((!shift.is(Op::Srl) && !shift.is(Op::Sra)) || !shift.operand(1).isConstant(bits) ||
      !shift.operand(0).is(Op::Mul) || shift.laneBits() < 2 * bits)
    return {};
  for (auto [extension, op] :
       {std::pair{Op::ZeroExtend, Op::UMulHi}, {Op::SignExtend, Op::SMulHi}}) {
    Value x = unextended(dag, extension, shift.operand(0).operand(0), node.type());
    Value y = unextended(dag, extension, shift.operand(0).operand(1), node.type());
    if (x && y)
      return dag.get(op, x, y);
  }
  return {};
}

/// The x of (smin (smax x, least), greatest), in either order, or nothing.
Value unclamped(Value vector, std::int64_t least, std::int64_t greatest) {
  auto isBound = [&](Value bound, Op op) {
    return bound.is(op) && splatOf(bound.operand(1)) == (op == Op::SMin ? greatest : least);
  };
  for (auto [outer, inner] : {std::pair{Op::SMin, Op::SMax}, {Op::SMax, Op::SMin}})
    if (isBound(vector, outer) && isBound(vector.operand(0), inner))
      return vector.operand(0).operand(0);
  return {};
}

/// The lanes of \p vector at half their width, by one \p pack for each two registers.
Value packAll(SelectionDAG &dag, Op pack, Value vector) {
  unsigned count = vector.laneCount(), full = VectorBits / vector.laneBits();
  if (count > 2 * full) {
    Value low = packAll(dag, pack, takeLanes(dag, vector, 0, lowLaneCount(count)));
    return concat(
        dag, low,
        packAll(dag, pack, takeLanes(dag, vector, low.laneCount(), count - low.laneCount())));
  }
  Value first = takeLanes(dag, vector, 0, full),
        second = count > full ? takeLanes(dag, vector, full, full) : first;
  return takeLanes(dag, dag.get(pack, fullVector(vector.type().laneType().half()), {first, second}),
                   0, count);
}

/// (truncate (smin (smax x, 0), 255)) -> (upack x)
///
/// From four times the width it takes two packs. The first is signed, and loses nothing that the
/// second would keep.
Value formPack(Combiner &combiner, Node &node) {
  SelectionDAG &dag = combiner.dag;
  ValueType from = node.operand(0).type(), to = node.type();
  if (actionFor(dag.function(), from) == VectorAction::Scalarize ||
      actionFor(dag.function(), to) == VectorAction::Scalarize)
    return {};
  std::int64_t half = std::int64_t{1} << (to.laneBits() - 1);
  Value vector = unclamped(node.operand(0), -half, half - 1);
  Op last = vector ? Op::SPack : Op::UPack;
  vector = vector ? vector : unclamped(node.operand(0), 0, 2 * half - 1);
  while (vector && vector.type() != to) {
    Op pack = vector.laneBits() == 2 * to.laneBits() ? last : Op::SPack;
    bool isThere = dag.lowering().isLegal(pack, fullVector(vector.type().laneType().half()));
    vector = isThere ? packAll(dag, pack, vector) : Value();
  }
  return vector;
}

constexpr CombineRule Table[] = {
    {{"form-mul-hi", "(truncate (srl (mul (zext x), (zext y)), width)) -> (umul_hi x, y)"},
     {Op::Truncate},
     formHighProduct},
    {{"form-pack", "(truncate (smin (smax x, 0), 255)) -> (upack x)"}, {Op::Truncate}, formPack},
};

} // namespace

CombineRules narrowingRules() { return Table; }

} // namespace dagwood
