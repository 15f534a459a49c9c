/// \file
/// A machine function's blocks and edges, and the read-only data that it refers to.
#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/IR/Module.h"

namespace dagwood {
namespace {

/// Lists in \p found the successors of \p block, from its branches. \p lastSeenFrom is scratch
/// space, by block id.
void findSuccessors(const MachineBlock &block, std::vector<MachineBlock *> &found,
                    std::vector<const MachineBlock *> &lastSeenFrom) {
  found.clear();
  auto add = [&](MachineBlock *successor) {
    if (std::exchange(lastSeenFrom[successor->id], &block) != &block)
      found.push_back(successor);
  };
  for (MachineInstruction *branch = block.firstTerminator(); branch; branch = branch->next) {
    if (branch->info->isDirectBranch())
      add(branch->destination());
    else if (branch->has(Trait::Branch)) // With no table, it goes to the blocks listed already.
      for (MachineBlock *successor : block.jumpTable ? block.jumpTable->entries : block.successors)
        add(successor);
  }
  if (block.landingPad)
    add(block.landingPad);
}

/// Drops the entries for blocks that no longer branch to \p block.
void prunePhis(MachineBlock &block, std::vector<const MachineBlock *> &branchesTo) {
  if (!block.first() || !block.first()->is(generic::PHI))
    return;
  for (const MachineBlock *predecessor : block.predecessors)
    branchesTo[predecessor->id] = &block;
  for (MachineInstruction *phi = block.first(); phi && phi->is(generic::PHI); phi = phi->next) {
    std::size_t kept = 1;
    for (std::size_t entry = 1; entry < phi->operands.size(); entry += 2) {
      if (branchesTo[phi->operands[entry + 1].block->id] != &block)
        continue;
      phi->operands[kept++] = phi->operands[entry];
      phi->operands[kept++] = phi->operands[entry + 1];
    }
    phi->operands = phi->operands.first(kept);
  }
}

} // namespace

MachineFunction::MachineFunction(const Target &target, const ir::Function &source,
                                 const Symbol &symbol, unsigned index)
    : target(target), source(source), symbol(symbol), index(index) {}

MachineFunction::~MachineFunction() = default;

MachineInstruction &MachineFunction::create(const InstructionInfo &row,
                                            std::span<const MachineOperand> operands,
                                            const ir::Instruction *origin) {
  return arena.make<MachineInstruction>(&row, arena.copy(operands), origin);
}

std::span<MachineOperand> MachineFunction::createOperands(std::size_t count) {
  MachineOperand *first = arena.allocate<MachineOperand>(count);
  std::uninitialized_fill_n(first, count, MachineOperand::none());
  return {first, count};
}

FrameIndex MachineFrame::add(FrameObject object) {
  object.alignment = std::min(object.alignment, alignment);
  objects.push_back(object);
  return static_cast<FrameIndex>(objects.size() - 1);
}

Register MachineFunction::createRegister(const RegisterClass &registerClass) {
  registerClasses.push_back(&registerClass);
  return Register::virtualAt(registerCount() - 1);
}

MachineBlock &MachineFunction::createBlock() {
  MachineBlock &block = arena.make<MachineBlock>();
  block.id = blockCount++;
  return block;
}

void MachineFunction::forgetAnalyses() {
  knownLoops = nullptr;
  knownFrequency = nullptr;
}

void MachineFunction::findPredecessors() {
  forgetAnalyses();
  std::vector<unsigned> counts(blockIdLimit());
  for (const MachineBlock *block : blocks)
    for (const MachineBlock *successor : block->successors)
      ++counts[successor->id];
  for (MachineBlock *block : blocks) {
    unsigned count = std::exchange(counts[block->id], 0);
    block->predecessors = {count <= block->predecessors.size()
                               ? block->predecessors.data()
                               : arena.allocate<MachineBlock *>(count),
                           count};
  }
  for (MachineBlock *block : blocks)
    for (MachineBlock *successor : block->successors)
      successor->predecessors[counts[successor->id]++] = block;
}

void MachineFunction::rebuildEdges() {
  std::vector<const MachineBlock *> marks(blockIdLimit());
  std::vector<char> isReached(blockIdLimit());
  std::vector<MachineBlock *> pending = {blocks.front()}, found;
  isReached[blocks.front()->id] = true;
  while (!pending.empty()) {
    MachineBlock &block = *pending.back();
    pending.pop_back();
    findSuccessors(block, found, marks);
    if (!std::equal(found.begin(), found.end(), block.successors.begin(), block.successors.end()))
      block.successors = arena.copy<MachineBlock *>(found);
    for (MachineBlock *successor : found)
      if (!std::exchange(isReached[successor->id], true))
        pending.push_back(successor);
  }

  // The program may still take the address of a block that it never goes to.
  std::erase_if(blocks, [&](const MachineBlock *block) {
    if (!isReached[block->id] && block->addressSymbol)
      orphanedLabels.push_back(block->addressSymbol);
    return !isReached[block->id];
  });
  findPredecessors();
  marks.assign(blockIdLimit(), nullptr);
  for (MachineBlock *block : blocks)
    prunePhis(*block, marks);
}

const Symbol &MachineFunction::poolConstant(std::uint64_t bits, unsigned size,
                                            std::uint64_t highBits) {
  const Symbol *&pooled = constantsByValue[{bits, highBits, size}];
  if (!pooled) {
    std::string_view name = arena.copy(fmt::format(".LCPI{}_{}", index, constants.size()));
    Symbol label{.name = name, .alignment = size, .isReadOnly = true, .isDefinedHere = true};
    label.reach = source.module.labelReach;
    constants.push_back(&arena.make<PooledConstant>(label, bits, highBits));
    pooled = &constants.back()->symbol;
  }
  return *pooled;
}

JumpTable &MachineFunction::createJumpTable(std::size_t size) {
  std::string_view name = arena.copy(fmt::format(".LJTI{}_{}", index, jumpTableCount++));
  Symbol label{
      .name = name, .alignment = target.wordBytes(), .isReadOnly = true, .isDefinedHere = true};
  label.reach = source.module.labelReach;
  if (label.reach == Reach::Relative)
    label.alignment = I32.bytes();
  return arena.make<JumpTable>(label, arena.makeArray<MachineBlock *>(size));
}

const Symbol &MachineFunction::librarySymbol(std::string_view name) {
  auto found = librarySymbols.find(name);
  if (found == librarySymbols.end()) {
    name = arena.copy(name);
    Symbol symbol{.name = name, .reach = source.module.libraryReach};
    found = librarySymbols.emplace(name, &arena.make<Symbol>(symbol)).first;
  }
  return *found->second;
}

FrameIndex MachineFunction::scratchSlot() {
  if (!scratch)
    scratch = frame.add({.size = 8, .alignment = 8});
  return *scratch;
}

} // namespace dagwood
