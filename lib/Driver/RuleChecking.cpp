/// \file
/// Lets a RuleChecker hear the combiner and the legalizer, and reports for it at the end.
#include "dagwood/Driver/Inspector.h"
#include "dagwood/Inspect/RuleChecker.h"
#include "dagwood/SelectionDAG/Forms.h"

namespace dagwood {
namespace {

class RuleChecking : public Inspector {
public:
  explicit RuleChecking(PassContext &context)
      : text(context.text), options(context.options), checker(options) {}

  // Later forms have calls in pieces and machine nodes, which the solver cannot follow.
  void beforePass(PassContext &context, const Pass &pass) override {
    std::vector<RewriteObserver *> &observers = context.observers<RewriteObserver>();
    std::erase(observers, &checker);
    if (&pass.form == &GenericDAG || &pass.form == &LegalDAG)
      observers.push_back(&checker);
  }

  void afterModule(Result &result) override {
    for (const auto &[error, evidence] : checker.refutations())
      result.report += renderError(options.fileName, text, error) + evidence;
    result.report += checker.summary();
    if (std::size_t count = checker.refutations().size())
      fail({}, "{} {} refuted", count, count == 1 ? "rule was" : "rules were");
  }

private:
  std::string_view text;
  const Options &options;
  RuleChecker checker;
};

} // namespace

void attachRuleChecker(PassContext &context) {
  if (context.options.checkRules)
    attach<RuleChecking>(context);
}

} // namespace dagwood
