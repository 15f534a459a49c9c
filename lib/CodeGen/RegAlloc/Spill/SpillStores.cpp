/// \file
/// A store is dead if its block stores again or lets the value die before loading it, or if no
/// block loads it at all.
#include "SpillStores.h"

namespace dagwood {

void SpillStores::noteStore(MachineBlock &block, MachineInstruction &store, Register value) {
  if (auto earlier = std::exchange(values[value.index()].unread, stores.size()))
    drop(stores[*earlier]);
  stores.push_back({&block, &store, value});
}

void SpillStores::finishBlock(std::uint32_t last) {
  for (; firstInBlock < stores.size(); ++firstInBlock) {
    Register value = stores[firstInBlock].value;
    auto unread = std::exchange(values[value.index()].unread, std::nullopt);
    if (unread && last != 0 && !allocation.intervals[value].segmentAt(writeSlot(last)))
      drop(stores[*unread]);
  }
}

void SpillStores::finish() {
  for (Store &store : stores)
    if (!values[store.value.index()].isEverLoaded)
      drop(store);
}

void SpillStores::drop(Store &store) {
  if (!store.instruction || !gate.fire(DropSpillStore))
    return;
  allocation.report({AllocationEvent::Kind::DropStore, store.value, {}, store.instruction->number});
  gate.count("spill stores dropped");
  store.block->remove(*std::exchange(store.instruction, nullptr));
}

} // namespace dagwood
