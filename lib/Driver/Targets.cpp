/// \file
/// Builds each platform's target, once.
#include "dagwood/Driver/Platforms.h"
#include "dagwood/Target/Shared/Validation.h"
#include "dagwood/Target/Target.h"

#include <algorithm>

namespace dagwood {
namespace {

std::vector<Target> makeTargets() {
  std::vector<Target> all;
  for (const Platform *platform : platforms()) {
    all.push_back(platform->makeTarget());
    validate(all.back());
  }
  return all;
}

const std::vector<Target> &targets() {
  static const std::vector<Target> all = makeTargets();
  return all;
}

} // namespace

void setTarget(PassContext &context, const Platform &platform) {
  context.target = &*std::ranges::find(targets(), platform.name, &Target::name);
}

void addTabledRules(RuleList &rules, const Pass &pass) {
  if (pass.tabledRules)
    for (const Target &target : targets())
      append(rules, pass.tabledRules(target));
}

} // namespace dagwood
