/// \file
/// Checks that a DAG is well formed. Each check fails at the first node that is not.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// Checks the graph: no cycle, no use of a deleted node, no dead node, exact use counts, ranks in
/// order, and at most one user of any glue.
void verifyAcyclic(const SelectionDAG &dag);

/// Checks the graph, and that each node has the types that its operation calls for.
void verifyDAG(const SelectionDAG &dag);

/// Checks that \p order has each node after its operands, and glued nodes side by side.
void verifySchedule(const SelectionDAG &dag, std::span<Node *const> order);

} // namespace dagwood
