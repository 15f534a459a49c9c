/// \file
/// Splits one access to memory into two.
#pragma once

#include "Steps.h"

namespace dagwood {

/// Where the two pieces of an access lie, if its low \p lowBits are one piece and the rest another.
struct Pieces {
  Value lowAddress, highAddress;
  MemoryAccess low, high;
};

/// The pieces of the load or store \p access.
Pieces splitAccess(SelectionDAG &dag, const Node &access, unsigned lowBits);

} // namespace dagwood
