/// \file
/// Decides whether an optional rule may fire.
#include "dagwood/Support/Rule.h"

#include <fmt/core.h>

namespace dagwood {

RuleGate::RuleGate(const RulePolicy &policy, std::string *trace)
    : policy(policy), trace(trace), allowsAll(policy.optimize && policy.disabled.empty() &&
                                              !policy.asOfRevision && !policy.limit) {}

void RuleGate::tally(Counts &counts, std::string_view name, std::uint64_t amount) {
  counts[name] += amount;
}

bool RuleGate::permits(const Rule &rule) const {
  if (!policy.optimize || (policy.limit && optionalFirings >= *policy.limit))
    return false;
  if (policy.asOfRevision && rule.revision > *policy.asOfRevision)
    return false;
  return !policy.disabled.contains(rule.name);
}

void RuleGate::traceFiring(const Rule &rule) {
  if (!rule.isRequired)
    *trace += fmt::format("#{} ", optionalFirings);
  *trace += fmt::format("{}: {}\n", rule.name, rule.identity);
}

void append(RuleList &rules, const RuleList &more) {
  rules.insert(rules.end(), more.begin(), more.end());
}

} // namespace dagwood
