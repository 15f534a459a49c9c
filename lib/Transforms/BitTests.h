/// \file
/// Dispatches a short run of cases with few targets by testing bits of a mask.
#pragma once

#include "SwitchSearch.h"

namespace dagwood::ir {

extern const Rule BitTestRule;

/// Replaces each suitable run of single-range \p clusters by one cluster.
void formBitTests(std::vector<Cluster> &clusters, RuleGate &gate);

} // namespace dagwood::ir
