/// \file
/// Named rewrites, and the gate that each one passes before it changes anything.
///
/// A fold in the combiner, a step of the legalizer, a selection pattern and a decision of the
/// spiller are all rules. Because they share one gate, they are listed, counted, disabled and
/// limited in one way.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagwood {

/// A named rewrite. Rules are constants, defined beside the code that carries them out.
struct Rule {
  /// The revision of a lesson from after 2005.
  static constexpr unsigned Later = UINT32_MAX;

  std::string_view name;     ///< As the command line spells it.
  std::string_view identity; ///< What it does, in one line.
  unsigned revision = 0;     ///< The LLVM revision that introduced it; 0 if it is on at every date.
  bool isRequired = false;   ///< Legal code needs it, so nothing turns it off.
};

/// A list of rules, as each pass gives it to `-list-rules`.
using RuleList = std::vector<const Rule *>;

void append(RuleList &rules, const RuleList &more);

/// A rule without which some program could not be compiled.
constexpr Rule required(std::string_view name, std::string_view identity, unsigned revision = 0) {
  return {name, identity, revision, true};
}

struct RulePolicy {
  bool optimize = true;                        ///< False turns them all off.
  std::set<std::string, std::less<>> disabled; ///< Turned off by name.
  std::optional<unsigned> asOfRevision;        ///< Rules from after this revision are off.
  std::optional<std::uint64_t> limit;          ///< How many firings are allowed in all.
  bool countEach = false;                      ///< Keep a count per rule.
};

/// Applies a policy and counts firings. Each thread has its own.
class RuleGate {
public:
  /// A gate for \p policy, which must outlive it. If \p trace is given, fire() appends to it.
  explicit RuleGate(const RulePolicy &policy, std::string *trace = nullptr);

  bool allows(const Rule &rule) const { return allowsAll || rule.isRequired || permits(rule); }

  /// Counts one firing of a rule that allows() let through.
  void record(const Rule &rule) {
    optionalFirings += rule.isRequired ? 0 : 1;
    if (policy.countEach)
      tally(firings, rule.name, 1);
  }

  /// Asks and counts in one step. Call it last, once the rewrite is known to apply.
  bool fire(const Rule &rule) {
    if (!allows(rule))
      return false;
    record(rule);
    if (trace)
      traceFiring(rule);
    return true;
  }

  /// Adds \p amount to a figure that `-stats` prints, such as the number of reloads.
  void count(std::string_view figure, std::uint64_t amount = 1) {
    if (policy.countEach)
      tally(figures, figure, amount);
  }

  /// How many optional rules have fired: the number that `-rule-limit` bounds.
  std::uint64_t optionalFiringCount() const { return optionalFirings; }

  using Counts = std::map<std::string_view, std::uint64_t>;
  Counts firings; ///< Per rule, if the policy counts.
  Counts figures; ///< What count() was told.

private:
  static void tally(Counts &counts, std::string_view name, std::uint64_t amount);
  bool permits(const Rule &rule) const;
  void traceFiring(const Rule &rule);

  const RulePolicy &policy;
  std::string *trace;
  bool allowsAll;
  std::uint64_t optionalFirings = 0;
};

} // namespace dagwood
