/// \file
/// What the local spiller remembers: which physical registers still hold which spilled values.
#pragma once

#include "dagwood/CodeGen/Machine/MachineLoops.h"

#include <array>

namespace dagwood {

/// A register holds a value from the load, store or copy that put it there until either of them is
/// next written. That is so whether or not the allocator thinks the register is in use.
class Holders {
public:
  /// Knows nothing yet about any block of \p function.
  explicit Holders(const MachineFunction &function) : atEnd(function.blockIdLimit()) {}

  /// The spilled register whose value \p physical holds, if any.
  Register valueIn(Register physical) const {
    return holding.contains(physical) ? values[physical.number()] : Register();
  }

  /// One of \p candidates that holds \p value, if any does.
  Register find(Register value, RegisterSet candidates) const {
    for (Register physical : holding &candidates)
      if (values[physical.number()] == value)
        return physical;
    return {};
  }

  /// Notes that \p physical now holds \p value, and no longer whatever it held.
  void note(Register physical, Register value) {
    values[physical.number()] = value;
    holding.insert(physical);
  }

  /// Notes that \p overwritten hold nothing of interest.
  void forgetRegisters(RegisterSet overwritten) { holding = holding - overwritten; }

  /// Notes that \p value has changed, so that no register holds it.
  void forgetValue(Register value) {
    for (Register physical : holding)
      if (values[physical.number()] == value)
        holding.erase(physical);
  }

  /// Starts \p block with what all of its predecessors agree on. One that has not been seen yet,
  /// at the far end of a loop, agrees on nothing.
  void enter(const MachineBlock &block) {
    holding = {};
    if (block.predecessors.empty())
      return;
    for (Held held : savedFor(*block.predecessors.front()))
      note(held.physical, held.value);
    for (const MachineBlock *other : std::span(block.predecessors).subspan(1)) {
      RegisterSet agreed;
      for (Held held : savedFor(*other))
        if (valueIn(held.physical) == held.value)
          agreed.insert(held.physical);
      holding = agreed;
    }
  }

  /// Remembers what is held at the end of \p block.
  void leave(const MachineBlock &block) {
    atEnd[block.id] = {saved.size(), holding.size()};
    for (Register physical : holding)
      saved.push_back({physical, values[physical.number()]});
  }

private:
  struct Held {
    Register physical, value;
  };

  std::span<const Held> savedFor(const MachineBlock &block) const {
    return std::span(saved).subspan(atEnd[block.id].first, atEnd[block.id].second);
  }

  RegisterSet holding;
  std::array<Register, Register::PhysicalLimit> values;
  std::vector<Held> saved;
  std::vector<std::pair<std::size_t, std::size_t>> atEnd; // By block id: a part of #saved.
};

} // namespace dagwood
