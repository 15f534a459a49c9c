/// \file
/// The local spiller: rewrites a block at a time, remembering which registers hold which slots.
///
/// An input may be read straight from a register that still holds it. But the allocator did not
/// know that, and may have given the same register to another input of the same instruction. Then
/// the reuse is undone, and the first input is reloaded into its own register after all.
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"

#include "Holders.h"
#include "SpillPlans.h"
#include "SpillStores.h"
#include "dagwood/CodeGen/Machine/MemoryForms.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule ReuseReload{"reuse-reload",
                           "a reload becomes a copy, or nothing, if a register holds the slot"};

using Event = AllocationEvent::Kind;

/// A spilled value that the instruction at hand reads through a stand-in.
struct Input {
  Register standIn, value;
  Register assigned; ///< The physical register that the allocator gave to the stand-in.
  Register chosen;   ///< The one that the instruction will read.
};

class LocalSpiller {
public:
  LocalSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate)
      : function(function), allocation(allocation), gate(gate), code(function, gate),
        holders(function), stores(allocation, gate), everything(allocatableRegisters(function)) {}

  void run() {
    assignSlots(function, allocation, code, gate);
    for (MachineBlock *block : loopsOf(function).order()) {
      code.block = block;
      std::uint32_t last = block->last() ? block->last()->number : 0;
      holders.enter(*block);
      for (MachineInstruction &instruction : *block) {
        current = &instruction;
        code.origin = instruction.origin;
        rewrite();
      }
      holders.leave(*block);
      stores.finishBlock(last);
    }
    stores.finish();
  }

private:
  void report(Event kind, Register value, Register physical = {},
              const MachineInstruction *written = nullptr) const {
    allocation.report({kind, value, physical, current->number, written ? written : current});
  }

  void rewrite() {
    Register inMemory;
    inputs.clear();
    for (const MachineOperand &operand : current->operands)
      if (operand.isVirtual()) {
        if (allocation[operand.reg].isSpilled)
          inMemory = operand.reg;
        else if (operand.isUse() && allocation[operand.reg].standsFor)
          supply(operand.reg);
      }
    for (const Input &input : inputs)
      if (input.chosen != input.assigned)
        renameRegister(*current, input.standIn, input.chosen);

    if (inMemory && allocation[inMemory].recipe == current)
      return code.block->remove(*current);
    if (inMemory && current->is(generic::COPY))
      return rewriteCopy(inMemory);
    if (inMemory)
      reachInMemory(inMemory);
    finishInstruction();
  }

  /// The registers that the instruction at hand may overwrite before it has read its inputs.
  RegisterSet writtenEarly() const {
    RegisterSet early;
    for (unsigned index = 0; index < current->info->defCount; ++index)
      if (current->info->operands[index].isEarlyClobber)
        if (Register physical = allocation.physicalOf(current->operands[index].reg))
          early.insert(physical);
    return early;
  }

  bool isWritten(Register reg) const {
    return std::ranges::count(current->operands, MachineOperand::def(reg)) > 0;
  }

  /// Sees to it that the instruction at hand finds the value that \p standIn stands for.
  void supply(Register standIn) {
    if (std::ranges::count(inputs, standIn, &Input::standIn) > 0)
      return;
    Register value = allocation[standIn].standsFor, assigned = allocation[standIn].physical;
    inputs.push_back({standIn, value, assigned, assigned});
    Register holder = holders.find(value, {assigned});
    if (!holder && !isWritten(standIn))
      holder = holders.find(value, function.classOf(standIn).members - writtenEarly());
    if (holder && gate.fire(ReuseReload)) {
      inputs.back().chosen = holder;
      return report(Event::Reuse, value, holder);
    }
    vacate(assigned);
    fetch(value, assigned);
  }

  /// Undoes any reuse of \p physical, and then any reuse of the register that this needs.
  void vacate(Register physical) {
    auto borrows = [&](const Input &input) {
      return input.chosen == physical && input.assigned != physical;
    };
    for (auto borrower = std::ranges::find_if(inputs, borrows); borrower != inputs.end();
         borrower = std::ranges::find_if(inputs, borrows)) {
      undoReuse(*borrower);
      physical = borrower->assigned;
    }
  }

  /// The reload is of the borrower's own class, which may be wider than that of the input that has
  /// turned it out.
  void undoReuse(Input &borrower) {
    report(Event::UndoReuse, borrower.value, borrower.chosen);
    gate.count("reuses undone");
    borrower.chosen = borrower.assigned;
    reload(borrower.value, function.classOf(borrower.value), borrower.assigned);
  }

  /// Puts \p value in \p physical, by the cheapest means.
  void fetch(Register value, Register physical) {
    Register holder =
        holders.valueIn(physical) == value ? physical : holders.find(value, everything);
    if (holder && gate.fire(ReuseReload))
      copyInsteadOfReload(value, physical, holder);
    else
      reload(value, function.classOf(value), physical);
  }

  /// The copy overwrites \p to, which may have stood for another slot until now.
  void copyInsteadOfReload(Register value, Register to, Register from) {
    const MachineInstruction *copy = code.move(current, to, from);
    report(copy ? Event::CopyReload : Event::Reuse, value, to, copy);
    holders.note(to, value);
  }

  void reload(Register value, const RegisterClass &registerClass, Register physical) {
    if (const MachineInstruction *recipe = allocation[value].recipe) {
      MachineInstruction &again = recompute(function, *recipe, physical);
      code.lower(code.block->insert(current, again));
      report(Event::Rematerialize, value, physical, &again);
    } else {
      auto &load = code.load(current, registerClass, physical, *allocation[value].slot);
      report(Event::Reload, value, physical, &load);
      stores.noteLoad(value);
    }
    holders.note(physical, value);
  }

  /// Stores a new \p value from \p physical, just after the instruction at hand.
  void store(Register value, Register physical) {
    MachineInstruction &written =
        code.store(current->next, function.classOf(value), physical, *allocation[value].slot);
    written.number = current->number;
    report(Event::Store, value, physical, &written);
    stores.noteStore(*code.block, written, value);
    holders.forgetValue(value);
    holders.note(physical, value);
  }

  /// A copy from memory is a reload, and a copy to memory is a store.
  void rewriteCopy(Register inMemory) {
    Register to = current->operands[0].reg, from = current->operands[1].reg;
    if (to == inMemory) {
      store(inMemory, allocation.physicalOf(from));
    } else {
      fetch(inMemory, allocation.physicalOf(to));
      if (to.isVirtual() && allocation[to].standsFor)
        store(allocation[to].standsFor, allocation[to].physical);
    }
    code.block->remove(*current);
  }

  /// Keeps the promise that the instruction at hand needs no register for \p value.
  void reachInMemory(Register value) {
    unsigned index = *foldableOperand(function, *current, value);
    const InstructionInfo &row = *current->info;
    bool writes = index < row.defCount;
    RegisterSet suitable =
        function.target.registers.actual(*row.operands[index].registerClass).members -
        writtenEarly();
    if (Register holder = holders.find(value, suitable);
        holder && !writes && gate.fire(ReuseReload)) {
      current->operands[index].reg = holder;
      return report(Event::Reuse, value, holder);
    }
    report(Event::Fold, value);
    gate.count("spills folded");
    if (const MachineInstruction *recipe = allocation[value].recipe)
      return foldAddress(function, *current, index, recipe->address().operands());
    foldAddress(function, *current, index, addressOf(*allocation[value].slot));
    if (current->has(Trait::Loads))
      stores.noteLoad(value);
    else if (current->info->clobbers.empty() && !current->has(Trait::SideEffects))
      stores.noteStore(*code.block, *current, value);
    if (writes)
      holders.forgetValue(value);
  }

  /// Names the physical registers, and notes what the instruction at hand overwrites.
  void finishInstruction() {
    unsigned copiedBits = current->is(generic::COPY) ? bitsToCopy() : 0;
    // After `longjmp`, only the slots can be trusted to hold what they held.
    holders.forgetRegisters(current->returnsTwice ? everything : current->info->clobbers);
    for (MachineOperand &operand : current->operands) {
      if (!operand.isRegister())
        continue;
      Register reg = std::exchange(operand.reg, allocation.physicalOf(operand.reg));
      if (!operand.isDef())
        continue;
      if (reg.isVirtual() && allocation[reg].standsFor)
        store(allocation[reg].standsFor, operand.reg);
      else if (!current->is(generic::COPY))
        holders.forgetRegisters({operand.reg});
      else
        passOn(operand.reg, allocation.physicalOf(current->operands[1].reg));
    }
    code.lower(*current, copiedBits);
  }

  /// A move of an Int may be shorter than one of a word. But a register that holds a slot is
  /// copied whole, so that the copy holds it too.
  unsigned bitsToCopy() const {
    auto isNarrow = [&](const MachineOperand &end) {
      return end.isVirtual() && function.classOf(end.reg).type.isInteger() &&
             function.classOf(end.reg).type.bits() <= Int.bits();
    };
    bool holdsSlot(holders.valueIn(allocation.physicalOf(current->operands[1].reg)));
    return !holdsSlot && std::ranges::any_of(current->operands, isNarrow) ? Int.bits()
                                                                          : SpillCode::Whole;
  }

  void passOn(Register to, Register from) {
    if (Register value = holders.valueIn(from))
      holders.note(to, value);
    else
      holders.forgetRegisters({to});
  }

  MachineFunction &function;
  Allocation &allocation;
  RuleGate &gate;
  SpillCode code;
  Holders holders;
  SpillStores stores;
  RegisterSet everything;
  MachineInstruction *current = nullptr;
  std::vector<Input> inputs;
};

} // namespace

void runLocalSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate) {
  LocalSpiller(function, allocation, gate).run();
}

RuleList localSpillerRules() { return {&ReuseReload, &DropSpillStore, &ShareSlot}; }

} // namespace dagwood
