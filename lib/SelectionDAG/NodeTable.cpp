/// \file
/// Linear probing, with deletion by shifting back, so the table never fills with tombstones.
#include "dagwood/SelectionDAG/NodeTable.h"

#include <utility>

namespace dagwood {

/// Enough of \p payload to tell apart the nodes that differ in nothing else.
static std::uint64_t summaryOf(const Payload &payload) {
  if (const auto *bits = std::get_if<std::uint64_t>(&payload))
    return *bits;
  if (const auto *reg = std::get_if<Register>(&payload))
    return reg->key();
  if (const auto *object = std::get_if<FrameIndex>(&payload))
    return static_cast<std::uint64_t>(*object);
  if (const auto *address = std::get_if<SymbolOffset>(&payload))
    return reinterpret_cast<std::uintptr_t>(address->symbol) + address->offset;
  std::uint64_t summary = 0;
  if (const auto *lanes = std::get_if<LaneList>(&payload))
    for (std::int64_t lane : *lanes)
      summary = 31 * summary + static_cast<std::uint64_t>(lane);
  return summary;
}

std::uint32_t NodeKey::hash() const {
  std::uint64_t state = static_cast<std::uint64_t>(op) << 32 | types[0].key();
  auto mix = [&state](std::uint64_t word) {
    state = (std::rotl(state, 23) ^ word) * 0x9E3779B97F4A7C15; // 2^64 over the golden ratio.
  };
  for (Value operand : operands)
    mix(std::uint64_t{operand->id()} * 4 + operand.result());
  mix(summaryOf(payload));
  return static_cast<std::uint32_t>(state >> 32);
}

bool NodeKey::matches(const Node &node) const {
  if (!node.is(op) || node.operandCount() != operands.size() ||
      node.resultCount() != types.size() || node.payload() != payload)
    return false;
  for (unsigned index = 0; index < operands.size(); ++index)
    if (node.operand(index) != operands[index])
      return false;
  for (unsigned index = 0; index < types.size(); ++index)
    if (node.type(index) != types[index])
      return false;
  return true;
}

Node *NodeTable::find(const NodeKey &key, std::uint32_t hash) const {
  for (std::size_t slot = wrap(hash); slots[slot].node; slot = wrap(slot + 1))
    if (slots[slot].hash == hash && key.matches(*slots[slot].node))
      return slots[slot].node;
  return nullptr;
}

void NodeTable::place(Slot entry) {
  std::size_t slot = wrap(entry.hash);
  while (slots[slot].node)
    slot = wrap(slot + 1);
  slots[slot] = entry;
}

void NodeTable::insert(Node &node, std::uint32_t hash) {
  if (2 * ++count > slots.size()) {
    for (Slot entry : std::exchange(slots, std::vector<Slot>(4 * slots.size())))
      if (entry.node)
        place(entry);
  }
  node.hash = hash;
  node.isInTable = true;
  place({&node, hash});
}

void NodeTable::erase(Node &node) {
  if (!std::exchange(node.isInTable, false))
    return;
  --count;
  std::size_t hole = wrap(node.hash);
  while (slots[hole].node != &node)
    hole = wrap(hole + 1);
  // A later node moves into the hole if its search, which starts at its hash, passes over it.
  for (std::size_t slot = wrap(hole + 1); slots[slot].node; slot = wrap(slot + 1)) {
    if (wrap(slot - slots[slot].hash) >= wrap(slot - hole))
      slots[std::exchange(hole, slot)] = slots[slot];
  }
  slots[hole] = {};
}

void NodeTable::clear() {
  constexpr std::size_t InitialSize = 64;
  slots.assign(InitialSize, {});
  count = 0;
}

} // namespace dagwood
