/// \file
/// The table of passes. Running, timing, printing and verifying all hang off it.
#pragma once

#include "dagwood/IR/Pass.h"

namespace dagwood {

using Pipeline = std::span<const Pass *const>;

/// Every pass, in the order in which they run.
Pipeline passes();

/// A rule, and the first pass that can fire it.
struct ListedRule {
  const Rule *rule;
  const Pass *pass;
};

/// Every rule of every pass, on every target, each name once.
std::vector<ListedRule> listRules();

} // namespace dagwood
