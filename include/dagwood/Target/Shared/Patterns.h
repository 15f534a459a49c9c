/// \file
/// Patterns that any target can use, given the row of its own instruction.
#pragma once

#include "dagwood/SelectionDAG/Selector.h"

namespace dagwood {

/// base + index * scale + displacement, as the inputs of a machine node.
struct Address {
  Input base;            ///< A register, a frame object or nothing.
  Input index = Value(); ///< A register or nothing.
  MachineOperand displacement = MachineOperand::immediate(0);
};

/// For a node that is just \p Row, with no operands: a return, say.
template <const InstructionInfo &Row>
Value selectBare(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {});
}

template <const InstructionInfo &Row>
Value selectUnary(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {node.operand(0)});
}

template <const InstructionInfo &Row>
Value selectBinary(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {node.operand(0), node.operand(1)});
}

/// For a node that takes a chain and one value: an indirect branch, say.
template <const InstructionInfo &Row>
Value selectChained(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {node.operand(1)});
}

/// For a node whose payload is a symbol: a global address, or a tail call.
template <const InstructionInfo &Row>
Value selectWithSymbol(Selector &selector, Node &node) {
  return selector.selectAs(node, Row, {MachineOperand::address(node.symbol(), node.offset())});
}

/// For a node that costs nothing, such as a truncation to the low part of a register.
inline Value selectOperand(Selector &, Node &node) { return node.operand(0); }

/// The target's unconditional branch to \p destination, after \p chain.
inline Value emitJump(Selector &selector, Value chain, MachineBlock &destination) {
  return selector.dag.machine(*selector.dag.target().branches.jump,
                              {MachineOperand::label(destination)}, {.chain = chain});
}

/// Selects the `brcond` \p node as \p row, which asks \p condition of the flags that \p glue stands
/// for, and then a jump.
inline Value selectBranchAs(Selector &selector, Node &node, const InstructionInfo &row,
                            MachineOperand condition, Value glue) {
  Node &taken = selector.dag.machine(row, {condition, MachineOperand::label(node.destination(0))},
                                     {.chain = node.chain(), .glue = glue});
  return emitJump(selector, taken, node.destination(1));
}

/// Selects a load as \p row, which takes an address, or a store as one that takes a value first.
inline Value selectAccessAs(Selector &selector, Node &access, const InstructionInfo &row,
                            const Address &address) {
  auto [base, index, displacement] = address;
  return access.is(Op::Load)
             ? selector.selectAs(access, row, {base, index, displacement})
             : selector.selectAs(access, row, {access.storedValue(), base, index, displacement});
}

} // namespace dagwood
