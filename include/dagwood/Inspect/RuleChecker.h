/// \file
/// `-check-rules`: asks a solver whether each firing is right.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/SelectionDAG/Rewriter.h"
#include "dagwood/Support/Diagnostic.h"

#include <memory>

namespace dagwood {

namespace check {
class Solver;
}

/// Checks each firing that it hears of, and keeps count by rule.
class RuleChecker : public RewriteObserver {
public:
  /// The first wrong firing of one rule.
  struct Refutation {
    CompileError error;   ///< Names the rule, the block and the line of IR.
    std::string evidence; ///< The nodes before and after, and a counterexample.
  };

  /// Starts the solver that \p options describe.
  explicit RuleChecker(const Options &options = {});
  ~RuleChecker() override;

  void beforeRewrite(SelectionDAG &dag, const Firing &firing) override;

  /// One for each rule that has been refuted, in the order in which they were found.
  const std::vector<Refutation> &refutations() const { return found; }
  /// A table of how many firings of each rule were proved, and what became of the others.
  std::string summary() const;

private:
  using Counts = std::array<std::uint64_t, 5>; // By verdict.

  std::unique_ptr<check::Solver> solver;
  std::map<std::string_view, Counts> counts;
  std::vector<Refutation> found;
};

} // namespace dagwood
