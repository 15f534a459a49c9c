/// \file
/// Pictures of DAGs and of machine code, in Graphviz's dot language.
///
/// Operands are drawn above their users. Values, chains and glue differ in line style as well as in
/// colour. Whatever comes from the input is escaped, so it stays text.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// \p text as the contents of an HTML-like label. Bytes outside printable ASCII
/// become `\XX`, as in the IR.
std::string escapeLabel(std::string_view text);

/// A picture of the nodes that the root of \p dag depends on, headed \p title.
std::string drawDAG(const SelectionDAG &dag, std::string_view title);

/// A picture of the blocks of \p function, with their instructions and the edges between them.
std::string drawMachineCFG(const MachineFunction &function);

} // namespace dagwood
