/// \file
/// The syntax of atomic instructions.
#pragma once

#include "BodyReader.h"

namespace dagwood::ir {

/// Moves past the `atomic` of a load or store, and a `volatile` after it.
bool acceptAtomic(BodyReader &body, Instruction &access);

Syntax readOrdering; ///< A scope, if any, and an ordering: all that a `fence` has.
Syntax readCompareExchange;
Syntax readAtomicUpdate;

} // namespace dagwood::ir
