/// \file
/// Estimates of how often each block runs, for every call of its function.
///
/// Branch weights in the IR are believed. Without them, control tends to stay in loops and to keep
/// away from cold calls and from paths that never return.
#pragma once

#include "dagwood/CodeGen/Machine/MachineLoops.h"

namespace dagwood {

class BlockFrequency {
public:
  BlockFrequency(const MachineFunction &function, const MachineLoops &loops);

  /// How often \p block runs. It is positive, and 1 for the entry.
  float of(const MachineBlock &block) const { return frequencies[block.id]; }

  /// How likely control is to go from \p block to its successor number \p index.
  float probability(const MachineBlock &block, std::size_t index) const {
    return probabilities[firstEdge[block.id] + index];
  }

private:
  void propagate(const MachineLoops &loops);

  std::vector<float> frequencies;   // By block id.
  std::vector<unsigned> firstEdge;  // By block id.
  std::vector<float> probabilities; // By edge.
};

/// The estimates for \p function. They are made once, and are good until an edge changes.
const BlockFrequency &frequencyOf(const MachineFunction &function);

} // namespace dagwood
