/// \file
/// The graph itself: making nodes, moving uses and deleting.
///
/// Between calls, the use lists and their counts are exact, no two shared nodes are alike, and no
/// node ranks below one of its operands.
#include "dagwood/SelectionDAG/SelectionDAG.h"

#include "dagwood/SelectionDAG/Lowering.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Whether an identical node would do as well. Glue has one user, and a node that only has an
/// effect is never asked for twice.
bool isShareable(Op op, List<ValueType> types) {
  return op != Op::Machine && op != Op::Handle && types[0].isData() && types.back() != Glue;
}

} // namespace

Node *Node::gluedUser() const {
  if (type(outputCount - 1) == Glue)
    for (const Use &use : uses())
      if (use.value.type() == Glue)
        return use.user;
  return nullptr;
}

void SelectionDAG::reset(MachineFunction &function, MachineBlock &block) {
  currentFunction = &function;
  currentBlock = &block;
  targetLowering = function.target.lowering.get();
  boolean = targetLowering->booleanType;
  word = function.target.wordType();
  arena.reset();
  table.clear();
  allNodes.clear();
  allOps.reset();
  touched = nullptr;
  isSorted = false;
  setOrigin(nullptr, 0);
  rootHandle = &node(Op::Handle, {ValueType()}, {node(Op::EntryToken, {Chain}, {})});
}

Node &SelectionDAG::node(Op op, List<ValueType> types, List<Value> operands,
                         const Payload &payload) {
  if (!isShareable(op, types))
    return allocate(op, types, operands, payload);
  NodeKey key{op, types, operands, payload};
  std::uint32_t hash = key.hash();
  if (Node *existing = table.find(key, hash)) {
    if (sourceOrder < existing->sourceOrder) {
      existing->sourceOrder = sourceOrder;
      existing->origin = origin;
    }
    return *existing;
  }
  Node &fresh = allocate(op, types, operands, payload);
  table.insert(fresh, hash);
  return fresh;
}

Node &SelectionDAG::allocate(Op op, List<ValueType> types, List<Value> operands,
                             const Payload &payload) {
  std::size_t bytes =
      sizeof(Node) + types.size() * sizeof(Node::Output) + operands.size() * sizeof(Use);
  Node &fresh = *new (arena.allocate<std::byte>(bytes)) Node;
  fresh.opcode = op;
  fresh.serial = static_cast<std::uint32_t>(allNodes.size());
  fresh.extra = payload;
  fresh.origin = origin;
  fresh.sourceOrder = sourceOrder;
  fresh.lastRule = currentRule;
  fresh.outputCount = static_cast<std::uint32_t>(types.size());
  Node::Output *output = fresh.outputs();
  for (ValueType type : types) {
    new (output++) Node::Output{type, 0};
    fresh.touchesVector |= type.isVector();
  }
  fresh.inputCount = static_cast<std::uint32_t>(operands.size());
  Use *input = fresh.inputs = reinterpret_cast<Use *>(output);
  for (Value operand : operands) {
    link(*new (input++) Use{.value = {}, .user = &fresh}, operand);
    fresh.rank = std::max(fresh.rank, operand->rank);
    fresh.touchesVector |= operand.type().isVector();
  }
  if (Value glue = fresh.glueOperand())
    raiseRank(glue.node(), fresh.rank);
  allNodes.push_back(&fresh);
  allOps[static_cast<unsigned>(op)] = true;
  return fresh;
}

void SelectionDAG::touch(Node &node) const {
  if (touched)
    touched->push_back(&node);
}

void SelectionDAG::link(Use &use, Value value) {
  use.value = value;
  use.next = std::exchange(value->firstUse, &use);
  use.linkedFrom = &value->firstUse;
  if (use.next)
    use.next->linkedFrom = &use.next;
  ++value->outputs()[value.result()].useCount;
}

void SelectionDAG::unlink(Use &use) {
  *use.linkedFrom = use.next;
  if (use.next)
    use.next->linkedFrom = use.linkedFrom;
  --use.value->outputs()[use.value.result()].useCount;
}

void SelectionDAG::setOperand(Node &user, unsigned index, Value value) {
  isSorted = false;
  unlink(user.inputs[index]);
  link(user.inputs[index], value);
  if (user.rank < value->rank)
    raiseRank(user, value->rank);
}

void SelectionDAG::replaceUses(Value from, Value to) {
  // A new node takes the place of the old one in the order, too.
  if (to->isUnused() && to->rank < from->rank)
    raiseRank(to.node(), from->rank);
  moveUses(from, to);
  while (!twins.empty()) {
    auto [duplicate, found] = twins.back();
    twins.pop_back();
    Node &kept = current(*found).node();
    kept.sourceOrder = std::min(kept.sourceOrder, duplicate->sourceOrder);
    for (unsigned result = 0; result < duplicate->resultCount(); ++result)
      moveUses(duplicate->result(result), kept.result(result));
    duplicate->mergedInto = &kept;
    erase(*duplicate);
  }
}

void SelectionDAG::moveUses(Value from, Value to) {
  users.clear();
  for (Use *use = from->firstUse, *next = nullptr; use; use = next) {
    next = use->next;
    if (use->value != from)
      continue;
    Node &user = *use->user;
    if (user.isInTable) {
      users.push_back(&user);
      table.erase(user);
    }
    setOperand(user, static_cast<unsigned>(use - user.inputs), to);
    touch(user);
  }
  for (Node *user : users)
    reinsert(*user);
}

/// Puts \p changed back in the table, or notes that it is now the twin of a node there.
void SelectionDAG::reinsert(Node &changed) {
  values.clear();
  for (const Use &use : changed.operands())
    values.push_back(use.value);
  valueTypes.clear();
  for (unsigned result = 0; result < changed.resultCount(); ++result)
    valueTypes.push_back(changed.type(result));
  NodeKey key{changed.op(), valueTypes, values, changed.extra};
  std::uint32_t hash = key.hash();
  if (Node *twin = table.find(key, hash))
    twins.emplace_back(&changed, twin);
  else
    table.insert(changed, hash);
}

void SelectionDAG::erase(Node &dead) {
  table.erase(dead);
  dead.deleted = true;
  for (Use &use : std::span(dead.inputs, dead.inputCount)) {
    unlink(use);
    touch(use.value.node());
  }
}

void SelectionDAG::deleteIfUnused(Node &candidate) {
  auto isDead = [](const Node &node) {
    return node.isUnused() && !node.deleted && !node.is(Op::EntryToken) && !node.is(Op::Handle);
  };
  if (!isDead(candidate))
    return;
  stack.assign(1, &candidate);
  while (!stack.empty()) {
    Node &dead = *stack.back();
    stack.pop_back();
    if (dead.deleted)
      continue;
    erase(dead);
    for (const Use &use : dead.operands())
      if (isDead(use.value.node()))
        stack.push_back(&use.value.node());
  }
}

} // namespace dagwood
