/// \file
/// Decides one firing.
#pragma once

#include "Solver.h"
#include "dagwood/SelectionDAG/Rewriter.h"

namespace dagwood::check {

/// What became of a firing. Only the first is a proof.
enum class Verdict : std::uint8_t {
  Proved,      ///< It is right for every input.
  Reduced,     ///< It is right for inputs of a few bits; the solver gave up on the rest.
  Refuted,     ///< It is wrong.
  TimedOut,    ///< The solver gave up.
  NotModelled, ///< The solver could not be told what it means.
};

/// A verdict, and for a refutation the lines that show it.
struct Finding {
  Verdict verdict;
  std::string evidence = {};
};

/// Checks \p firing, which has not yet changed \p dag.
Finding checkFiring(Solver &solver, const SelectionDAG &dag, const Firing &firing);

} // namespace dagwood::check
