/// \file
/// Makes and finds preheaders. One that stays empty costs nothing: jump threading removes it.

#include "Preheaders.h"

#include <algorithm>

namespace dagwood {
namespace {

/// The predecessors of the header of \p loop that lie outside it.
std::vector<MachineBlock *> entriesOf(const MachineLoops &loops, const MachineLoop &loop) {
  std::vector<MachineBlock *> entries;
  for (MachineBlock *block : loops.order()[loop.first]->predecessors)
    if (!loop.contains(loops.rank(*block)))
      entries.push_back(block);
  return entries;
}

bool isPreheader(const MachineFunction &function, std::span<MachineBlock *const> entries) {
  return entries.size() == 1 && entries[0]->firstTerminator()->is(*function.target.branches.jump);
}

/// Moves the entries of \p phi that come from outside \p loop to a phi in \p preheader.
void splitPhi(MachineFunction &function, MachineInstruction &phi, MachineBlock &preheader,
              const MachineLoops &loops, const MachineLoop &loop) {
  std::vector<MachineOperand> outer = {phi.operands[0]};
  std::size_t kept = 1;
  for (std::size_t index = 1; index < phi.operands.size(); index += 2) {
    MachineOperand value = phi.operands[index], from = phi.operands[index + 1];
    if (loop.contains(loops.rank(*from.block))) {
      phi.operands[kept++] = value;
      phi.operands[kept++] = from;
    } else {
      outer.insert(outer.end(), {value, from});
    }
  }
  Register initial = outer[1].reg;
  if (outer.size() > 3) {
    outer[0].reg = initial = function.createRegister(function.classOf(phi.operands[0].reg));
    preheader.append(function.create(generic::PHI, outer, phi.origin));
  }
  phi.operands[kept++] = MachineOperand::use(initial);
  phi.operands[kept++] = MachineOperand::label(preheader);
  phi.operands = phi.operands.first(kept);
}

MachineBlock *makePreheader(MachineFunction &function, const MachineLoops &loops,
                            const MachineLoop &loop) {
  const InstructionInfo &jump = *function.target.branches.jump;
  std::vector<MachineBlock *> entries = entriesOf(loops, loop);
  auto isDirect = [&](const MachineBlock *entry) { return entry->last()->is(jump); };
  if (entries.empty() || isPreheader(function, entries) ||
      !std::ranges::all_of(entries, isDirect) || entries[0]->landingPad)
    return nullptr;

  MachineBlock &header = *loops.order()[loop.first], &preheader = function.createBlock();
  for (MachineInstruction *phi = header.first(); phi->is(generic::PHI); phi = phi->next)
    splitPhi(function, *phi, preheader, loops, loop);
  preheader.append(
      function.create(jump, {MachineOperand::label(header)}, entries[0]->last()->origin));
  for (MachineBlock *entry : entries)
    for (MachineInstruction *branch = entry->firstTerminator(); branch; branch = branch->next)
      std::ranges::replace(branch->operands, MachineOperand::label(header),
                           MachineOperand::label(preheader));
  return &preheader;
}

} // namespace

void insertPreheaders(MachineFunction &function) {
  const MachineLoops &loops = loopsOf(function);
  std::vector<MachineBlock *> layout;
  for (MachineBlock *block : function.blocks) {
    if (loops.isHeader(*block))
      if (MachineBlock *preheader = makePreheader(function, loops, loops.loopOf(*block)))
        layout.push_back(preheader);
    layout.push_back(block);
  }
  if (layout.size() == function.blocks.size())
    return;
  function.blocks = std::move(layout);
  function.rebuildEdges();
}

std::vector<MachineBlock *> findPreheaders(const MachineFunction &function,
                                           const MachineLoops &loops) {
  // By loop: the lowest and highest rank of any block that branches to it other than at its header.
  std::span<const MachineLoop> all = loops.all();
  std::vector<std::pair<unsigned, unsigned>> sources;
  for (const MachineLoop &loop : all)
    sources.emplace_back(loop.first, loop.first);
  auto include = [&](unsigned loop, unsigned rank) {
    sources[loop] = {std::min(sources[loop].first, rank), std::max(sources[loop].second, rank)};
  };
  for (const MachineBlock *block : loops.order()) {
    unsigned loop = loops.isHeader(*block) ? loops.loopOf(*block).parent : loops.indexOf(*block);
    for (const MachineBlock *predecessor : block->predecessors)
      include(loop, loops.rank(*predecessor));
  }

  std::vector<MachineBlock *> preheaders(all.size());
  for (std::size_t index = all.size(); index-- > 1;) {
    const MachineLoop &loop = all[index];
    auto [lowest, highest] = sources[index];
    include(loop.parent, lowest);
    include(loop.parent, highest);
    std::vector<MachineBlock *> entries = entriesOf(loops, loop);
    if (loop.contains(lowest) && loop.contains(highest) && isPreheader(function, entries))
      preheaders[index] = entries[0];
  }
  return preheaders;
}

} // namespace dagwood
