/// \file
/// Guesses a probability for each edge, and then lets one call's worth of control flow down the
/// blocks in order. A loop multiplies what enters it, and gives back just what it was given.
#include "dagwood/CodeGen/Machine/BlockFrequency.h"

#include "dagwood/IR/Function.h"

#include <algorithm>
#include <numeric>

namespace dagwood {
namespace {

constexpr float TripCount = 16;          ///< How often a loop is taken to go round.
constexpr float ColdWeight = 1.0F / 512; ///< Of an edge to a cold block, beside an ordinary one.
constexpr float Rarest = 1e-6F, Hottest = 1e18F; ///< Sums of frequencies stay finite and positive.

/// The IR block that control reaches through \p block, which may have been put on an edge.
const ir::Block *destination(const MachineBlock &block) {
  return !block.origin && block.successors.size() == 1 ? block.successors[0]->origin : block.origin;
}

/// Weighs the edges out of a block, from the last block to the first.
class EdgeWeigher {
public:
  EdgeWeigher(const MachineFunction &function, const MachineLoops &loops)
      : loops(loops), isCold(function.blockIdLimit()) {}

  void weigh(const MachineBlock &block, std::span<float> weights) {
    bool returns = block.last() && block.last()->has(Trait::Return);
    auto leadsToCold = [&](const MachineBlock *next) { return isCold[next->id] != 0; };
    isCold[block.id] = (!returns && std::ranges::all_of(block.successors, leadsToCold)) ||
                       block.makesColdCall || block.isLandingPad();
    if (weights.size() < 2 || block.landingPad || !readWeights(block, weights))
      guessWeights(block, weights);
  }

private:
  bool readWeights(const MachineBlock &block, std::span<float> weights) {
    const ir::Instruction *branch = block.origin ? block.origin->last : nullptr;
    if (!branch || !branch->weights)
      return false;
    for (const ir::Block *target : branch->blocks) {
      stated.resize(std::max<std::size_t>(stated.size(), target->id + 1));
      stated[target->id] = 0;
    }
    for (std::size_t index = 0; index < branch->blocks.size(); ++index)
      stated[branch->blocks[index]->id] += static_cast<float>(branch->weights[index]);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const ir::Block *target = destination(*block.successors[index]);
      if (!target || target->id >= stated.size())
        return false;
      weights[index] = std::max(stated[target->id], ColdWeight);
    }
    return true;
  }

  void guessWeights(const MachineBlock &block, std::span<float> weights) const {
    const MachineLoop &loop = loops.loopOf(block);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const MachineBlock &next = *block.successors[index];
      bool stays = loop.contains(loops.rank(next));
      weights[index] = isCold[next.id] ? ColdWeight : stays ? 1 : 1 / (TripCount - 1);
    }
  }

  const MachineLoops &loops;
  std::vector<char> isCold;  // By block id.
  std::vector<float> stated; // By IR block id.
};

/// A loop that propagation has entered and not yet left.
struct OpenLoop {
  const MachineLoop *loop;
  float entering;        ///< How much flowed in.
  std::size_t firstExit; ///< Where its exits start in the list of flows held back.
};

/// Control on its way to a block.
struct Flow {
  unsigned to;
  float amount;
};

} // namespace

BlockFrequency::BlockFrequency(const MachineFunction &function, const MachineLoops &loops) {
  frequencies.assign(function.blockIdLimit(), 0);
  firstEdge.resize(function.blockIdLimit());
  probabilities.clear();
  EdgeWeigher weigher(function, loops);
  for (std::size_t rank = loops.order().size(); rank-- > 0;) {
    const MachineBlock &block = *loops.order()[rank];
    firstEdge[block.id] = static_cast<unsigned>(probabilities.size());
    probabilities.resize(probabilities.size() + block.successors.size());
    std::span<float> weights = std::span(probabilities).last(block.successors.size());
    weigher.weigh(block, weights);
    float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float &weight : weights)
      weight /= total;
  }
  propagate(loops);
}

void BlockFrequency::propagate(const MachineLoops &loops) {
  std::vector<OpenLoop> open;
  std::vector<Flow> exits;
  auto closeLoop = [&] {
    std::span<Flow> own = std::span(exits).subspan(open.back().firstExit);
    float leaving = 0;
    for (Flow exit : own)
      leaving += exit.amount;
    for (Flow exit : own)
      frequencies[exit.to] += open.back().entering * (exit.amount / leaving);
    exits.resize(open.back().firstExit);
    open.pop_back();
  };

  frequencies[loops.order().front()->id] = 1;
  for (const MachineBlock *block : loops.order()) {
    unsigned rank = loops.rank(*block);
    while (!open.empty() && !open.back().loop->contains(rank))
      closeLoop();
    const MachineLoop &loop = loops.loopOf(*block);
    float &frequency = frequencies[block->id];
    frequency = std::clamp(frequency, Rarest, Hottest);
    if (loops.isHeader(*block)) {
      open.push_back({&loop, frequency, exits.size()});
      frequency *= TripCount;
    }
    for (std::size_t index = 0; index < block->successors.size(); ++index) {
      const MachineBlock &next = *block->successors[index];
      float amount = frequency * probability(*block, index);
      if (loops.rank(next) <= rank)
        continue;
      if (loop.contains(loops.rank(next)))
        frequencies[next.id] += amount;
      else
        exits.push_back({next.id, amount});
    }
  }
}

const BlockFrequency &frequencyOf(const MachineFunction &function) {
  if (!function.knownFrequency)
    function.knownFrequency = std::make_shared<BlockFrequency>(function, loopsOf(function));
  return *function.knownFrequency;
}

} // namespace dagwood
