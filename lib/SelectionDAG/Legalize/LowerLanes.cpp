/// \file
/// Moving scalars into and out of legal vectors, where the machine has no instruction for it.
#include "VectorSteps.h"

namespace dagwood {
namespace {

/// \p vector as twice as many lanes of half the width.
Value asHalves(SelectionDAG &dag, Value vector) {
  return bitcast(dag, vector, fullVector(vector.type().laneType().half()));
}

Value expandExtraction(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value halves = asHalves(dag, node.operand(0));
  unsigned first = 2 * laneIndexOf(node);
  return legalizer.expandTo(node,
                            {extractLane(dag, halves, first), extractLane(dag, halves, first + 1)});
}

Value expandBuiltVector(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> halves;
  for (const Use &use : node.operands()) {
    auto [low, high] = legalizer.expanded(use.value);
    halves.insert(halves.end(), {low, high});
  }
  halves.resize(2 * node.type().laneCount(), dag.undef(halves[0].type()));
  return bitcast(dag, buildVector(dag, halves), node.type());
}

/// (insert_element v, x, n) -> (shuffle v, (scalar_to_vector x))
Value insertByShuffle(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::int64_t count = node.type().laneCount();
  return shuffle(
      dag, node.operand(0), scalarToVector(dag, node.operand(1)),
      picksOf(count, [&](std::int64_t lane) { return lane == laneIndexOf(node) ? count : lane; }));
}

/// Joins the lanes in pairs, and then the pairs in pairs.
Value joinInPairs(SelectionDAG &dag, ValueType type, List<Value> scalars) {
  std::vector<Value> runs;
  for (Value scalar : scalars)
    runs.push_back(scalar.is(Op::Undef) ? dag.undef(type) : scalarToVector(dag, scalar));
  std::int64_t count = type.laneCount();
  for (std::int64_t length = 1; length < count; length *= 2) {
    Picks picks = picksOf(count, [&](std::int64_t lane) {
      return lane < length ? lane : lane < 2 * length ? count + lane - length : AnyLane;
    });
    for (std::int64_t first = 0; first < count; first += 2 * length)
      runs[first] = shuffle(dag, runs[first], runs[first + length], picks);
  }
  return runs[0];
}

/// The vector of \p lanes, each of which is undefined or not a constant.
Value joinVariables(SelectionDAG &dag, ValueType type, List<Value> lanes) {
  auto isDefined = [](Value lane) { return !lane.is(Op::Undef); };
  Value first = *std::ranges::find_if(lanes, isDefined), vector = scalarToVector(dag, first);
  if (std::ranges::count(lanes, first) == std::ranges::count_if(lanes, isDefined))
    return shuffle(dag, vector, vector, picksOf(lanes.size(), [&](std::int64_t lane) {
                     return isDefined(lanes[lane]) ? 0 : AnyLane;
                   }));
  if (!dag.lowering().isLegal(Op::InsertElement, type))
    return joinInPairs(dag, type, lanes);
  for (unsigned index = 1; index < lanes.size(); ++index)
    if (isDefined(lanes[index]))
      vector = insertLane(dag, vector, lanes[index], index);
  return vector;
}

/// The constants among the lanes make one vector and the others a second, and a shuffle blends
/// them.
Value lowerBuiltVector(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  std::vector<Value> variables = lanesOf(dag, node);
  std::vector constants(variables.size(), dag.undef(node.type().laneType()));
  std::int64_t count = node.type().laneCount();
  Picks picks = picksOf(count, [&](std::int64_t lane) {
    if (!variables[lane].isConstant() && !variables[lane].is(Op::FConstant))
      return variables[lane].is(Op::Undef) ? AnyLane : lane;
    std::swap(variables[lane], constants[lane]);
    return count + lane;
  });
  Value fixed = buildVector(dag, constants);
  if (std::ranges::all_of(variables, [](Value lane) { return lane.is(Op::Undef); }))
    return fixed;
  return shuffle(dag, joinVariables(dag, node.type(), variables), fixed, std::move(picks));
}

constexpr Rule InsertByShuffle =
    required("insert-by-shuffle", "(insert_element v, x) -> (shuffle v, (scalar_to_vector x))");

constexpr LegalizeStep ExpandTable[] = {
    {required("expand-extract", "extract each half of a wide lane"),
     {Op::ExtractElement},
     expandExtraction},
    {required("expand-build-vector", "build the vector from the halves of its lanes"),
     {Op::BuildVector, Op::ScalarToVector},
     expandBuiltVector},
    {InsertByShuffle, {Op::InsertElement}, insertByShuffle},
};

constexpr LegalizeStep LowerTable[] = {
    {InsertByShuffle, {Op::InsertElement}, insertByShuffle},
    {required("lower-build-vector", "join the lanes with shuffles"),
     {Op::BuildVector},
     lowerBuiltVector},
};

} // namespace

Steps expandLaneSteps() { return ExpandTable; }

Steps lowerLaneSteps() { return LowerTable; }

} // namespace dagwood
