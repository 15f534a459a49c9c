/// \file
/// The DAG verifier. It trusts none of the bookkeeping that it checks.
#include "dagwood/SelectionDAG/Verifier.h"

#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Vectors.h"

#include <algorithm>

namespace dagwood {
namespace {

void require(bool condition, const Node &node, std::string_view problem) {
  if (!condition)
    failAt(node, problem);
}

void verifyUses(const Node &node) {
  std::vector<unsigned> counts(node.resultCount());
  for (const Use &use : node.uses()) {
    require(&use.value.node() == &node && !use.user->isDeleted(), node, "its use list is corrupt");
    ++counts[use.value.result()];
  }
  for (unsigned result = 0; result < node.resultCount(); ++result) {
    require(counts[result] == node.useCount(result), node, "its use count is wrong");
    require(node.type(result) != Glue || counts[result] <= 1, node, "its glue has two users");
  }
}

bool hasOperands(const Node &node, List<ValueType> types) {
  if (node.operandCount() != types.size())
    return false;
  for (unsigned index = 0; index < types.size(); ++index)
    if (node.operand(index).type() != types[index])
      return false;
  return true;
}

bool isMemoryWellTyped(const Node &node, ValueType inRegister) {
  ValueType inMemory = node.memoryType();
  bool isExact = inMemory == inRegister;
  if (node.is(Op::Load) && isExact != (node.extension() == Extension::None))
    return false;
  return isExact ||
         (inMemory.isInteger() && inRegister.isInteger() && inMemory.bits() < inRegister.bits());
}

bool isChainedWellTyped(const SelectionDAG &dag, const Node &node) {
  switch (node.op()) {
  case Op::Load:
    return hasOperands(node, {Chain, dag.wordType()}) && isMemoryWellTyped(node, node.type());
  case Op::Store:
    return node.operandCount() == 3 &&
           hasOperands(node, {Chain, node.storedValue().type(), dag.wordType()}) &&
           isMemoryWellTyped(node, node.storedValue().type());
  case Op::BrCond:
    return hasOperands(node, {Chain, dag.booleanType()});
  case Op::CopyToReg:
    return node.reg().isPhysical() ||
           hasOperands(node, {Chain, dag.function().classOf(node.reg()).type});
  default:
    return node.operandCount() > 0 && node.chain().type() == Chain;
  }
}

bool isSpecialWellTyped(const SelectionDAG &dag, const Node &node, ValueType first) {
  switch (node.op()) {
  case Op::TokenFactor:
    return node.operandCount() <= SelectionDAG::MaxFanIn &&
           hasOperands(node, std::vector(node.operandCount(), Chain));
  case Op::BuildPair:
    return hasOperands(node, {node.type().half(), node.type().half()});
  case Op::SetCC:
    return node.type() == dag.booleanType() && hasOperands(node, {first, first}) &&
           first.isFloat() == isFloat(node.condition());
  case Op::Select:
    return hasOperands(node, {dag.booleanType(), node.type(), node.type()});
  default:
    return true;
  }
}

bool isWellTyped(const SelectionDAG &dag, const Node &node) {
  if (node.hasVectors() && infoOf(node.op()).shape != Shape::Chained)
    return areVectorsWellTyped(dag, node);
  ValueType type = node.type();
  ValueType first = node.operandCount() > 0 ? node.operand(0).type() : ValueType();
  bool keepsKind = node.operandCount() == 1 && first.kind() == type.kind();
  switch (infoOf(node.op()).shape) {
  case Shape::Leaf:
    return node.operandCount() == 0;
  case Shape::Unary:
    return hasOperands(node, {type}) && node.narrowType().bits() < type.bits();
  case Shape::Binary:
  case Shape::Commutative:
    return hasOperands(node, {type, type});
  case Shape::Ternary:
    return hasOperands(node, {type, type, type});
  case Shape::Shift:
    return hasOperands(node, {type, Int}) || hasOperands(node, {type, type, Int});
  case Shape::Widen:
    return keepsKind && first.bits() < type.bits();
  case Shape::Narrow:
    return keepsKind && first.bits() > type.bits();
  case Shape::Convert:
    return node.operandCount() == 1 && first.isFloat() != type.isFloat();
  case Shape::Carry:
    return node.type(1) == dag.booleanType() &&
           (hasOperands(node, {type, type}) || hasOperands(node, {type, type, node.type(1)}));
  case Shape::Chained:
    return isChainedWellTyped(dag, node);
  case Shape::Special:
    return isSpecialWellTyped(dag, node, first);
  }
  return false;
}

/// Checks that each of \p order comes after its operands, and returns the places, counted from 1.
std::vector<unsigned> verifyOrder(const SelectionDAG &dag, std::span<Node *const> order,
                                  std::string_view problem) {
  std::vector<unsigned> place(dag.nodes().size());
  unsigned count = 0;
  for (const Node *node : order) {
    for (const Use &use : node->operands())
      require(place[use.value->id()] != 0, *node, problem);
    place[node->id()] = ++count;
  }
  return place;
}

} // namespace

void verifyAcyclic(const SelectionDAG &dag) {
  // A depth-first walk lists every operand before its user, except along a cycle.
  std::vector<unsigned> place =
      verifyOrder(dag, nodesBelow(dag, {dag.root()}), "the DAG has a cycle through this node");
  for (const Node *node : dag.nodes()) {
    bool isReached = place[node->id()] != 0;
    require(!isReached || !node->isDeleted(), *node, "this node was deleted, but is still used");
    if (node->isDeleted())
      continue;
    require(isReached || node->is(Op::Handle) || node->is(Op::EntryToken), *node,
            "the root does not depend on this node");
    verifyUses(*node);
    for (const Use &use : node->operands())
      require(use.value->rank <= node->rank, *node, "it ranks below one of its operands");
  }
}

void verifyDAG(const SelectionDAG &dag) {
  verifyAcyclic(dag);
  require(dag.root().type() == Chain, dag.root().node(), "the root is not a chain");
  for (const Node *node : dag.nodes())
    if (!node->isDeleted())
      require(isWellTyped(dag, *node), *node, "its types do not suit its operation");
}

void verifySchedule(const SelectionDAG &dag, std::span<Node *const> order) {
  if (order.size() > dag.nodes().size() || std::ranges::any_of(order, [&](const Node *node) {
        return node->id() >= dag.nodes().size() || dag.nodes()[node->id()] != node;
      }))
    fail({}, "the schedule holds a node twice, or one that is left from another block");
  std::vector<unsigned> place =
      verifyOrder(dag, order, "an operand of this node is scheduled after it, or not at all");
  require(place[dag.root()->id()] == order.size(), dag.root().node(), "the root is not last");
  for (const Node *node : order)
    if (Value glue = node->glueOperand())
      require(place[glue->id()] + 1 == place[node->id()], *node, "it is parted from its glue");
}

} // namespace dagwood
