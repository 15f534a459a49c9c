/// \file
/// Tells the instructions that may be moved, shared or deleted from those that may not.

#include "Computations.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Flags are read by the instruction that was glued to their setter, with only copies in between.
bool setsLiveFlags(const MachineInstruction &instruction) {
  if (instruction.info->clobbers.empty())
    return false;
  const MachineInstruction *reader = instruction.next;
  while (reader && reader->is(generic::COPY))
    reader = reader->next;
  return reader && !(reader->info->implicitUses & instruction.info->clobbers).empty();
}

/// Whether \p load reads the start of a read-only object of this image, which cannot fault.
bool loadsConstant(const MachineInstruction &load) {
  if (!load.isInvariant || !load.hasAddress())
    return false;
  const auto &[base, index, displacement] = load.address();
  if (!displacement.isSymbol() || displacement.value() != 0 || !index.isNone())
    return false;
  // With a relocation, or in code that moves, the base holds the rest of the same symbol's address.
  const Symbol &symbol = *displacement.symbol;
  bool isWhole = base.isNone() || displacement.relocation != 0 || symbol.reach == Reach::Relative;
  return symbol.reach == Reach::Indirect || (symbol.isDefinedHere && isWhole);
}

bool namesPhysicalRegister(const MachineOperand &operand) {
  return operand.isRegister() && operand.reg.isPhysical();
}

} // namespace

bool onlyDefines(const MachineInstruction &instruction) {
  const InstructionInfo &row = *instruction.info;
  if (row.defCount == 0 || instruction.isVolatile || row.has(Trait::Stores) ||
      row.has(Trait::SideEffects) || row.has(Trait::Call) || row.isTerminator())
    return false;
  return std::ranges::none_of(instruction.operands.first(row.defCount), namesPhysicalRegister) &&
         !setsLiveFlags(instruction);
}

bool isComputation(const MachineInstruction &instruction) {
  const InstructionInfo &row = *instruction.info;
  return row.defCount == 1 && row.implicitUses.empty() && !instruction.is(generic::PHI) &&
         !instruction.is(generic::UNDEF) &&
         (!row.has(Trait::Loads) || loadsConstant(instruction)) &&
         std::ranges::none_of(instruction.operands, namesPhysicalRegister) &&
         onlyDefines(instruction);
}

bool isSameFrom(const MachineInstruction &a, const MachineInstruction &b, unsigned first) {
  return a.info == b.info && a.isVolatile == b.isVolatile &&
         std::ranges::equal(a.operands.subspan(first), b.operands.subspan(first));
}

std::uint64_t hashFrom(const MachineInstruction &instruction, unsigned first) {
  constexpr std::uint64_t Multiplier = 0x9E3779B97F4A7C15;
  // Tails are sorted by their hashes, so std::hash, which depends on the host, will not do.
  auto hashText = [](std::string_view text) {
    std::uint64_t sum = 0;
    for (unsigned char byte : text)
      sum = sum * 33 + byte;
    return sum;
  };
  std::uint64_t hash = hashText(instruction.info->mnemonic);
  auto mix = [&](std::uint64_t part) { hash = std::rotl((hash + part) * Multiplier, 32); };
  for (const MachineOperand &operand : instruction.operands.subspan(first)) {
    mix(operand.isRegister() ? operand.reg.number() : static_cast<std::uint32_t>(operand.value()));
    if (operand.isBlock())
      mix(operand.block->id);
    if (operand.isSymbol())
      mix(hashText(operand.symbol->name));
  }
  mix(0);
  return hash;
}

std::vector<RegisterFacts> findRegisterFacts(const MachineFunction &function) {
  std::vector<RegisterFacts> facts(function.registerCount());
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block) {
      bool copies = instruction.is(generic::COPY) || instruction.is(generic::PHI);
      for (unsigned index = 0; index < instruction.operands.size(); ++index) {
        const MachineOperand &operand = instruction.operands[index];
        if (!operand.isVirtual())
          continue;
        RegisterFacts &fact = facts[operand.reg.index()];
        if (operand.isDef()) {
          fact.definition = &instruction;
          fact.block = block;
          continue;
        }
        ++fact.useCount;
        bool isTied = index < instruction.info->operandCount &&
                      instruction.info->operands[index].tiedTo != OperandInfo::NotTied;
        fact.isReadInPlace |= !copies && !isTied;
      }
    }
  return facts;
}

bool isAsCheapAsItsCopies(const MachineInstruction &computation, const RegisterFacts &result) {
  return computation.has(Trait::Rematerializable) && !result.isReadInPlace &&
         std::ranges::none_of(computation.operands, &MachineOperand::isUse);
}

void Renaming::apply(MachineInstruction &instruction) const {
  for (MachineOperand &operand : instruction.operands)
    while (operand.isUse() && operand.isVirtual() && names[operand.reg.index()])
      operand.reg = names[operand.reg.index()];
}

void Renaming::apply(MachineFunction &function) const {
  if (isEmpty)
    return;
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block)
      apply(instruction);
}

} // namespace dagwood
