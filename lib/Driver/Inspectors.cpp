/// \file
/// Makes an inspector for each option that asks for one.
#include "dagwood/Driver/Inspector.h"

#include "RuleChecking.h"
#include "dagwood/Driver/Exploring.h"

namespace dagwood {

Inspectors makeInspectors(std::string_view text, const Options &options) {
  Inspectors inspectors;
  if (options.explore)
    inspectors.push_back(makeExplorer(text, options));
  if (options.checkRules)
    inspectors.push_back(makeRuleChecking(text, options));
  return inspectors;
}

} // namespace dagwood
