/// \file
/// Follows the stores that the local spiller writes, and drops those that no load reads.
#pragma once

#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {

/// Removes a store to a slot that nothing reads before the next store or the value's death.
inline constexpr Rule DropSpillStore{"dead-spill-store",
                                     "a spill store goes, if every later use found a register"};

/// Is told of each access to a slot, a block at a time.
class SpillStores {
public:
  /// Has seen no access yet.
  SpillStores(const Allocation &allocation, RuleGate &gate)
      : allocation(allocation), gate(gate), values(allocation.placements.size()) {}

  /// Notes that \p store, in \p block, does nothing but write the slot of \p value.
  void noteStore(MachineBlock &block, MachineInstruction &store, Register value);

  /// Notes that the slot of \p value is read.
  void noteLoad(Register value) { values[value.index()] = {.isEverLoaded = true}; }

  /// Ends the block at hand, whose last instruction had number \p last, or 0 if it is a new block.
  void finishBlock(std::uint32_t last);

  /// Ends the function.
  void finish();

private:
  struct Store {
    MachineBlock *block;
    MachineInstruction *instruction; // Null once it is dropped.
    Register value;
  };
  struct ValueFacts {
    std::optional<std::size_t> unread = {}; // Its latest store in this block, if no load follows.
    bool isEverLoaded = false;
  };

  void drop(Store &store);

  const Allocation &allocation;
  RuleGate &gate;
  std::vector<ValueFacts> values; // By register index.
  std::vector<Store> stores;
  std::size_t firstInBlock = 0;
};

} // namespace dagwood
