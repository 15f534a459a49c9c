/// \file
/// Shows a person why a firing is wrong.
#pragma once

#include "Claim.h"

namespace dagwood::check {

/// The nodes before and after, and then \p fault.
std::string describeGraphFault(const SelectionDAG &dag, const Slice &slice, std::string_view fault);

/// The inputs, the nodes before and after with their results, and what differs. \p values are the
/// solver's, one for each expression of the claim's formula.
std::string describeCounterexample(const SelectionDAG &dag, const Slice &slice, const Claim &claim,
                                   std::span<const std::string> values);

} // namespace dagwood::check
