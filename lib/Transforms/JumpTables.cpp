/// \file
/// Finds dense runs of cases in one sweep, and writes their tables.
#include "SwitchSearch.h"

namespace dagwood::ir {

const Rule JumpTableRule{"jump-table", "a dense run of cases is one jump through a table"};

namespace {

/// With fewer ranges than this, the comparisons are as quick as the load and the indirect jump.
constexpr std::size_t LeastRanges = 4;

/// A table may have this many entries for each range, so its size is linear in the switch's.
constexpr std::uint64_t EntriesPerRange = 10;

/// A table this small is worth having however sparse it is.
constexpr std::uint64_t SmallTable = 64;

void dispatchThroughTable(SwitchContext &context, const Cluster &cluster, Value *offset) {
  const CaseRange &first = cluster.ranges.front();
  std::vector<Block *> targets(cluster.extent() + 1,
                               context.isFallbackUnreachable ? first.target : &context.fallback);
  for (const CaseRange &range : cluster.ranges)
    for (std::uint64_t index = first.offsetOf(range.low); index <= first.offsetOf(range.high);
         ++index)
      targets[index] = range.target;
  Builder &builder = context.builder;
  Value *index = builder.resize(offset, builder.types.word);
  builder.create(Opcode::JumpTable, builder.types.voidType, {&index, 1}, targets);
}

Cluster join(const Cluster &first, const Cluster &last) {
  return {{first.ranges.data(), last.ranges.data() + last.ranges.size()}, dispatchThroughTable};
}

bool isDense(const Cluster &cluster) {
  return cluster.extent() < std::max(SmallTable, EntriesPerRange * cluster.ranges.size());
}

/// Splits the clusters into dense runs. A new cluster joins the runs before it for as long as the
/// result stays dense, so a run that has grown can swallow a gap that was too wide at first.
std::vector<std::span<const Cluster>> findDenseRuns(std::span<const Cluster> clusters) {
  std::vector<std::span<const Cluster>> runs;
  for (const Cluster &cluster : clusters) {
    const Cluster *start = &cluster;
    for (; !runs.empty() && isDense(join(runs.back().front(), cluster)); runs.pop_back())
      start = runs.back().data();
    runs.emplace_back(start, &cluster + 1);
  }
  return runs;
}

} // namespace

void formJumpTables(std::vector<Cluster> &clusters, RuleGate &gate) {
  std::vector<Cluster> merged;
  for (std::span<const Cluster> run : findDenseRuns(clusters)) {
    if (run.size() >= LeastRanges && gate.fire(JumpTableRule))
      merged.push_back(join(run.front(), run.back()));
    else
      merged.insert(merged.end(), run.begin(), run.end());
  }
  clusters = std::move(merged);
}

} // namespace dagwood::ir
