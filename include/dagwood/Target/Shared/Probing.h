/// \file
/// Moving the stack pointer a page at a time, for `-fstack-clash-protection`.
#pragma once

#include "dagwood/CodeGen/Frame/FrameLayout.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/SelectionDAG/Selector.h"

namespace dagwood {

/// For `set_stack_pointer` in a function that probes. \p Row takes the address and a page's size.
template <const InstructionInfo &Row>
Value selectProbing(Selector &selector, Node &node) {
  std::uint32_t page = probeDistanceOf(selector.dag.function());
  if (page == 0)
    return {};
  return selector.selectAs(node, Row, {node.operand(1), MachineOperand::immediate(page)});
}

} // namespace dagwood
