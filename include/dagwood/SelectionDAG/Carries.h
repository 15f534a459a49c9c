/// \file
/// Passing a carry from one instruction to the next in the machine's own flag.
#pragma once

#include "dagwood/SelectionDAG/Selector.h"

namespace dagwood {

/// For a pattern of `addcarry` or `subcarry`: the glue that stands for the carry into \p consumer.
///
/// That is possible if the carry comes from an addition for an addition, or from a subtraction for
/// a subtraction, nothing else reads it, and gluing the two makes no cycle. The producer is then
/// replaced by a twin whose second result is glue, so its own pattern must leave the carry in the
/// flag. Otherwise this returns nothing, and the pattern sets the flag from the boolean.
Value carryAsGlue(Selector &selector, Node &consumer);

} // namespace dagwood
