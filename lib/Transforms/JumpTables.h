/// \file
/// Dispatches a dense run of cases through a table of blocks.
#pragma once

#include "SwitchSearch.h"

namespace dagwood::ir {

extern const Rule JumpTableRule;

/// Replaces each suitable run of \p clusters by one cluster.
void formJumpTables(std::vector<Cluster> &clusters, RuleGate &gate);

} // namespace dagwood::ir
