/// \file
/// What no query about a few nodes can see: other users, the order of accesses, and cycles.
#pragma once

#include "dagwood/SelectionDAG/Rewriter.h"

namespace dagwood::check {

/// What \p firing would break in the graph around it, in a sentence, or nothing.
std::string findGraphFault(const SelectionDAG &dag, const Firing &firing);

/// Whether \p firing would make some node depend on itself.
bool makesCycle(const Firing &firing);

} // namespace dagwood::check
