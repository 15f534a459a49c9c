/// \file
/// Turns scheduled nodes into machine instructions, and their values into virtual registers.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"
#include "dagwood/Support/Rule.h"

namespace dagwood {

/// A virtual register never changes, so its readers can name it directly.
inline constexpr Rule ReuseVirtualRegister{"reuse-vreg", "reading a virtual register emits no copy",
                                           23671};

/// Appends the instructions for \p order to the block of \p dag.
void emitInstructions(SelectionDAG &dag, std::span<Node *const> order, RuleGate &gate);

} // namespace dagwood
