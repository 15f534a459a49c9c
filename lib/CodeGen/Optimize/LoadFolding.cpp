/// \file
/// Folding loads and stores into the instructions that compute with them.
///
/// On the DAG, folding a load means merging two nodes, and takes a search to rule out a cycle. Here
/// the instructions are already in order. The one that computes stays where it is, and a load or a
/// store moves to it, past a few instructions that cannot touch the same memory.

#include "dagwood/CodeGen/Machine/Forms.h"

#include "dagwood/CodeGen/Machine/MemoryForms.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule FoldLoad = {"fold-load", "a load with one user becomes that user's memory operand"};
constexpr Rule FoldUpdate = {"fold-update", "load, operate and store back -> one instruction"};

/// How many instructions an access may move past.
constexpr unsigned Window = 24;

/// At most how many bytes a store, or a load that is not yet folded, reaches from its address.
std::int64_t reachOf(const InstructionInfo &row, const Target &target) {
  // A word is the most that is stored without a register.
  const RegisterClass *moved = row.operands[0].registerClass;
  bool movesRegister = moved && row.addressAt != 0;
  return movesRegister ? std::max(moved->type.bytes(), Int.bytes()) : target.wordBytes();
}

/// Whether two instructions that have addresses certainly touch different bytes.
bool areDisjoint(const MachineInstruction &a, const MachineInstruction &b, const Target &target) {
  MachineAddress first = a.address(), second = b.address();
  if (first.base.isFrame() && second.base.isFrame() && first.base != second.base)
    return true;
  MachineOperand start = second.displacement;
  start.setValue(first.displacement.value());
  if (first.base != second.base || first.index != second.index || first.displacement != start)
    return false;
  std::int64_t distance = second.displacement.value() - first.displacement.value();
  return distance >= reachOf(*a.info, target) || -distance >= reachOf(*b.info, target);
}

/// Whether \p access, a load or a store, may change places with \p other.
bool canPass(const MachineInstruction &access, const MachineInstruction &other,
             const Target &target) {
  if (other.has(Trait::Call) || other.has(Trait::SideEffects) || other.isVolatile)
    return false;
  bool mayConflict =
      other.has(Trait::Stores) || (other.has(Trait::Loads) && access.has(Trait::Stores));
  return !mayConflict || access.isInvariant ||
         (other.hasAddress() && areDisjoint(access, other, target));
}

/// Whether \p access may move past everything between \p first and \p last, in one block.
bool canPassAll(const MachineInstruction &access, const MachineInstruction &first,
                const MachineInstruction &last, const Target &target) {
  const MachineInstruction *at = first.next;
  for (unsigned steps = 0; at && at != &last && steps < Window && canPass(access, *at, target);
       ++steps)
    at = at->next;
  return at == &last;
}

class LoadFolder {
public:
  LoadFolder(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), registers(function.registerCount()) {}

  void run() {
    for (MachineBlock *block : function.blocks)
      for (MachineInstruction &instruction : *block)
        record(instruction);
    for (MachineBlock *block : function.blocks) {
      // An update saves more, so it gets the first pick of the loads.
      for (MachineInstruction *at = block->first(); at; at = at->next)
        if (at->has(Trait::Stores))
          foldUpdate(*block, *at);
      for (MachineInstruction &instruction : *block)
        foldAnyLoad(*block, instruction);
    }
  }

private:
  struct RegisterFacts {
    MachineInstruction *definition = nullptr;
    unsigned useCount = 0;
  };

  void record(MachineInstruction &instruction) {
    for (const MachineOperand &operand : instruction.operands) {
      if (!operand.isVirtual())
        continue;
      if (operand.isDef())
        registers[operand.reg.index()].definition = &instruction;
      else
        ++registers[operand.reg.index()].useCount;
    }
  }

  /// What defines \p operand, if nothing else reads it.
  MachineInstruction *soleSource(const MachineOperand &operand) const {
    if (!operand.isUse() || !operand.isVirtual() || registers[operand.reg.index()].useCount != 1)
      return nullptr;
    return registers[operand.reg.index()].definition;
  }

  /// The load that could stand as operand \p index of \p user. It is a plain one of just the
  /// operand's type, and its address is the same wherever it is computed.
  MachineInstruction *loadFor(const MachineInstruction &user, unsigned index) const {
    MachineInstruction *load = soleSource(user.operands[index]);
    if (!load || load->isVolatile || !load->is(*movesOf(*user.info, index).load))
      return nullptr;
    bool isStable =
        std::ranges::none_of(load->address().operands(), [](const MachineOperand &part) {
          return part.isUse() && part.reg.isPhysical();
        });
    return isStable && canPassAll(*load, *load, user, function.target) ? load : nullptr;
  }

  const RegisterClassInfo &movesOf(const InstructionInfo &row, unsigned index) const {
    return function.target.registers.classes[row.operands[index].registerClass->id];
  }

  /// An instruction that overwrote such an operand would have to make it afresh each time.
  bool isSharedConstant(const MachineOperand &operand) const {
    if (!operand.isVirtual())
      return false;
    const RegisterFacts &facts = registers[operand.reg.index()];
    return facts.useCount > 1 && facts.definition->has(Trait::Rematerializable);
  }

  void foldAnyLoad(MachineBlock &block, MachineInstruction &user) {
    const InstructionInfo &row = *user.info;
    for (unsigned index = row.defCount; index < row.memoryForms.size(); ++index) {
      if (!row.memoryForms[index])
        continue;
      MachineInstruction *load = loadFor(user, index);
      bool commutes = !load && row.commutesAt + 1 == static_cast<int>(index) && index > 0 &&
                      !isSharedConstant(user.operands[index]);
      if (commutes)
        load = loadFor(user, index - 1);
      if (!load || !gate.fire(FoldLoad))
        continue;
      if (commutes)
        std::swap(user.operands[index - 1], user.operands[index]);
      foldAddress(function, user, index, load->address().operands());
      user.isInvariant = load->isInvariant;
      absorb(block, user, *load);
      return;
    }
  }

  void absorb(MachineBlock &block, const MachineInstruction &heir, MachineInstruction &gone) {
    function.absorptions.push_back({&heir, &gone});
    block.remove(gone);
  }

  /// Whether \p store takes the result of the instruction before it, and one other instruction
  /// does. If that is a test that comes next, as in `if (--count == 0)`, the flags may serve it.
  bool isStoredAndTested(const MachineInstruction &store) const {
    if (!function.target.takeOverFlags || !store.next || store.operands.empty() ||
        !store.operands[0].isVirtual())
      return false;
    const RegisterFacts &stored = registers[store.operands[0].reg.index()];
    return stored.useCount == 2 && stored.definition == store.previous;
  }

  void foldUpdate(MachineBlock &block, MachineInstruction &store) {
    MachineInstruction *update = store.operands.empty() ? nullptr : soleSource(store.operands[0]);
    bool isTested = !update && isStoredAndTested(store);
    if (isTested)
      update = store.previous;
    if (!update || store.isVolatile || !memoryFormOf(*update->info, 0))
      return;
    const InstructionInfo &row = *update->info;
    if (row.operands[1].tiedTo != 0 || !store.is(*movesOf(row, 0).store))
      return;
    for (unsigned index = 1; index <= (row.commutesAt == 1 ? 2U : 1U); ++index) {
      MachineInstruction *load = loadFor(*update, index);
      if (!load || !std::ranges::equal(load->address().operands(), store.address().operands()) ||
          !canPassAll(store, *update, store, function.target) || !gate.allows(FoldUpdate))
        continue;
      if (!isTested)
        gate.fire(FoldUpdate);
      else if (function.target.takeOverFlags(*update, *store.next, gate))
        absorb(block, *update, *store.next);
      else
        return;
      std::swap(update->operands[1], update->operands[index]);
      foldAddress(function, *update, 0, store.address().operands());
      absorb(block, *update, *load);
      absorb(block, *update, store);
      return;
    }
  }

  MachineFunction &function;
  RuleGate &gate;
  std::vector<RegisterFacts> registers;
};

void foldLoads(MachineFunction &function, RuleGate &gate) {
  // A target that cannot fold a load into a move can fold it into nothing.
  bool hasMemoryForms = memoryFormOf(*function.target.registers.classes.front().move, 1);
  if (hasMemoryForms && (gate.allows(FoldLoad) || gate.allows(FoldUpdate)))
    LoadFolder(function, gate).run();
}

} // namespace

extern const Pass FoldLoadsPass{
    "fold-loads", MachineSSA, runs<foldLoads>, {&FoldLoad, &FoldUpdate}};

} // namespace dagwood
