/// \file
/// Sums the threads' counts and times, and lays them out as tables.
#include "Reports.h"

namespace dagwood {
namespace {

using Counts = RuleGate::Counts;

void reportCounts(std::string &out, std::string_view title, const std::deque<PassRunner> &runners,
                  Counts RuleGate::*which) {
  Counts totals;
  for (const PassRunner &runner : runners)
    for (auto [name, count] : runner.context.gate.*which)
      totals[name] += count;
  out += fmt::format("=== {} ===\n", title);
  for (auto [name, count] : totals)
    out += fmt::format("{:10} {}\n", count, name);
}

} // namespace

void reportStatistics(std::string &out, const std::deque<PassRunner> &runners) {
  reportCounts(out, "Rules fired", runners, &RuleGate::firings);
  reportCounts(out, "Figures", runners, &RuleGate::figures);
  std::uint64_t optionalFirings = 0;
  for (const PassRunner &runner : runners)
    optionalFirings += runner.context.gate.optionalFiringCount();
  out += fmt::format("{:10} optional-firings\n", optionalFirings);
}

void reportTimes(std::string &out, Pipeline pipeline, const std::deque<PassRunner> &runners) {
  std::vector<double> milliseconds(pipeline.size());
  double total = 0;
  for (const PassRunner &runner : runners) {
    for (std::size_t index = 0; index < pipeline.size(); ++index) {
      double time = std::chrono::duration<double, std::milli>(runner.times[index]).count();
      milliseconds[index] += time;
      total += time;
    }
  }
  out += "=== Time per pass ===\n";
  for (std::size_t index = 0; index < pipeline.size(); ++index)
    out += fmt::format("{:10.2f} ms {:5.1f}%  {}\n", milliseconds[index],
                       100 * milliseconds[index] / total, pipeline[index]->name);
  out += fmt::format("{:10.2f} ms 100.0%  total\n", total);
}

} // namespace dagwood
