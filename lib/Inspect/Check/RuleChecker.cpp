/// \file
/// Counts verdicts by rule, and keeps the first refutation of each.
#include "dagwood/Inspect/RuleChecker.h"

#include "Prover.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/SelectionDAG/Printer.h"

namespace dagwood {
namespace {

template <class Cell>
std::string formatRow(const std::array<Cell, 5> &cells, std::string_view name) {
  return fmt::format("{:>10} {:>8} {:>8} {:>10} {:>13}  {}\n", cells[0], cells[1], cells[2],
                     cells[3], cells[4], name);
}

} // namespace

RuleChecker::RuleChecker(const Options &options)
    : solver(std::make_unique<check::Solver>(options)) {}

RuleChecker::~RuleChecker() = default;

void RuleChecker::beforeRewrite(SelectionDAG &dag, const Firing &firing) {
  auto [verdict, evidence] = check::checkFiring(*solver, dag, firing);
  bool isFirst = counts[firing.rule.name][static_cast<unsigned>(verdict)]++ == 0;
  if (verdict != check::Verdict::Refuted || !isFirst)
    return;
  const ir::Instruction *origin = firing.root.origin;
  found.push_back(
      {{origin ? origin->location : SourceLocation(),
        fmt::format("the rule '{}' is wrong in {}", firing.rule.name, describeBlock(dag))},
       std::move(evidence)});
}

std::string RuleChecker::summary() const {
  std::string text = "=== Firings checked ===\n";
  text +=
      formatRow(std::array{"proved", "reduced", "refuted", "timed-out", "not-modelled"}, "rule");
  Counts total = {};
  for (const auto &[name, row] : counts) {
    text += formatRow(row, name);
    for (std::size_t verdict = 0; verdict < row.size(); ++verdict)
      total[verdict] += row[verdict];
  }
  return fmt::format("{}{}{} queries went to Z3, and {} had been answered before\n", text,
                     formatRow(total, "(all)"), solver->askedCount, solver->reusedCount);
}

} // namespace dagwood
