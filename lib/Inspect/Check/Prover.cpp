/// \file
/// Asks about the smallest slice first, and looks further down only if that fails.
///
/// Most rules hold whatever their operands are, and a small slice has a shape that has been seen
/// before. A rule that used known bits holds only once the nodes that it learned from are open, so
/// the solver derives those bits again for itself. A firing is refuted when it still fails deeper
/// than any rule looks.
#include "Prover.h"

#include "Evidence.h"
#include "GraphFaults.h"
#include "Script.h"

#include <algorithm>

namespace dagwood::check {
namespace {

/// How many levels each attempt opens, beyond the one before.
constexpr unsigned Deepenings[] = {1, 1, 2, 3, 3};

/// A way to ask, and how many steps Z3 may take over it.
struct Attempt {
  Method method;
  std::uint64_t steps;
};

constexpr Attempt ForPlainLogic[] = {
    {Method::Bits, 4'000'000}, {Method::Integers, 20'000}, {Method::Reduced, 4'000'000}};
constexpr Attempt ForHardArithmetic[] = {{Method::Lemmas, 500'000},
                                         {Method::Integers, 20'000},
                                         {Method::Bits, 1'000'000},
                                         {Method::Reduced, 8'000'000}};

struct Outcome {
  Verdict verdict;
  Method method = Method::Bits;
};

/// Tries each method in turn. In a hurry, it tries only those that are quick to give up.
Outcome decide(Solver &solver, const SelectionDAG &dag, const Slice &slice, bool isHurried) {
  const Claim claim(dag, slice);
  if (!claim.isModelled)
    return {Verdict::NotModelled};
  std::span<const Attempt> attempts = ForPlainLogic;
  if (claim.formula.hasHardArithmetic())
    attempts = ForHardArithmetic;
  for (auto [method, steps] : attempts) {
    if (isHurried && method != Method::Lemmas && method != Method::Integers)
      continue;
    // Lemmas add terms to a formula, so each script gets one of its own.
    Claim own(dag, slice);
    Script script(own.formula, method);
    Answer answer = solver.decide(script.seekFailure(), steps);
    if (answer == Answer::Unsatisfiable)
      return {method == Method::Reduced ? Verdict::Reduced : Verdict::Proved};
    if (answer == Answer::Satisfiable && script.isExact())
      return {Verdict::Refuted, method};
  }
  return {Verdict::TimedOut};
}

/// Gets a counterexample. It counts only if no other old choices than those guessed would mend it.
Finding refute(Solver &solver, const SelectionDAG &dag, const Slice &slice, Method method) {
  Claim claim(dag, slice);
  Script script(claim.formula, method);
  const std::vector<Expression> &expressions = claim.formula.expressions;
  std::vector<std::string> terms;
  for (unsigned index = 0; index < expressions.size(); ++index)
    terms.push_back(script.valueOf(index));
  std::optional<std::vector<std::string>> values = solver.solve(script.seekFailure(), terms);
  if (!values)
    return {Verdict::TimedOut};

  std::vector<std::string> givenTerms, givenValues;
  for (unsigned index = 0; index < expressions.size(); ++index) {
    using enum Expression::Kind;
    if (auto kind = expressions[index].kind; kind == Input || kind == NewChoice || kind == Read) {
      givenTerms.push_back(terms[index]);
      givenValues.push_back((*values)[index]);
    }
  }
  if (claim.formula.has(Expression::Kind::OldChoice)) {
    Answer answer =
        solver.decide(script.seekSuccess(givenTerms, givenValues), ForPlainLogic->steps);
    if (answer != Answer::Unsatisfiable)
      return {answer == Answer::Unknown ? Verdict::TimedOut : Verdict::NotModelled};
  }
  return {Verdict::Refuted, describeCounterexample(dag, slice, claim, *values)};
}

Finding askSolver(Solver &solver, const SelectionDAG &dag, Slice &slice) {
  if (!slice.isModelled())
    return {Verdict::NotModelled};
  Outcome outcome = decide(solver, dag, slice, false);
  for (unsigned levels : Deepenings) {
    if (outcome.verdict != Verdict::Refuted || !slice.deepen(levels))
      break;
    outcome = decide(solver, dag, slice, false);
  }
  if (outcome.verdict == Verdict::Refuted)
    return refute(solver, dag, slice, outcome.method);
  // The solver may have given up on a claim that holds only by what lies a little further down.
  if ((outcome.verdict == Verdict::Reduced || outcome.verdict == Verdict::TimedOut) &&
      slice.deepen(2) && decide(solver, dag, slice, true).verdict == Verdict::Proved)
    return {Verdict::Proved};
  return {outcome.verdict};
}

bool onlyOrders(const SelectionDAG &dag, const Firing &firing) {
  return firing.replacements.size() == 1 &&
         std::all_of(dag.nodes().begin() + firing.firstNewNode, dag.nodes().end(),
                     [](const Node *node) { return node->is(Op::TokenFactor); });
}

} // namespace

Finding checkFiring(Solver &solver, const SelectionDAG &dag, const Firing &firing) {
  Slice slice(firing);
  if (std::string fault = findGraphFault(dag, firing); !fault.empty())
    return {Verdict::Refuted, describeGraphFault(dag, slice, fault)};
  if (makesCycle(firing))
    failAt(firing.root,
           fmt::format("the rule '{}' is wrong: it makes a cycle\n{}", firing.rule.name,
                       describeGraphFault(dag, slice, "a new node depends on itself")));
  // A token factor is nothing but order, which the graph has shown to be kept.
  if (firing.replacements[0].before.is(Op::TokenFactor))
    return {onlyOrders(dag, firing) ? Verdict::Proved : Verdict::NotModelled};
  return askSolver(solver, dag, slice);
}

} // namespace dagwood::check
