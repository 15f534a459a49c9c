/// \file
/// Lets a RuleChecker hear the combiner and the legalizer, and reports for it at the end.
#include "RuleChecking.h"

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"
#include "dagwood/Inspect/RuleChecker.h"

namespace dagwood {
namespace {

class RuleChecking : public Inspector {
public:
  RuleChecking(std::string_view text, const Options &options)
      : text(text), options(options), checker(options.checkEffort, options.checkQueries) {}

  void beforePass(PassContext &context, const Pass &pass) override {
    std::erase(context.observers, &checker);
    if (pass.name == "combine1" || pass.name == "legalize" || pass.name == "combine2")
      context.observers.push_back(&checker);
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

std::unique_ptr<Inspector> makeRuleChecking(std::string_view text, const Options &options) {
  return std::make_unique<RuleChecking>(text, options);
}

} // namespace dagwood
