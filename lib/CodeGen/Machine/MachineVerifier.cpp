/// \file
/// The machine verifier. It trusts nothing that a pass could have got wrong, and shares no analysis
/// with the passes that it checks.
#include "dagwood/CodeGen/Machine/MachineVerifier.h"

#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/Support/Culprit.h"

#include <algorithm>

namespace dagwood {
namespace {

using Role = OperandInfo::Role;

bool fitsRole(const MachineOperand &operand, Role role) {
  switch (role) {
  case Role::Def:
    return operand.isDef();
  case Role::Use:
    return operand.isUse();
  case Role::Condition:
    return operand.isCondition();
  case Role::Block:
    return operand.isBlock();
  case Role::Base:
    return operand.isUse() || operand.isFrame() || operand.isNone();
  case Role::Index:
    return operand.isUse() || operand.isNone();
  case Role::Immediate:
  case Role::Displacement:
    break;
  }
  return operand.isImmediate() || operand.isSymbol();
}

class Verifier {
public:
  Verifier(const MachineFunction &function, MachineStage stage)
      : function(function), file(function.target.registers), stage(stage),
        marks(function.blockIdLimit()), sources(function.blockIdLimit()),
        registers(function.registerCount()) {
    for (const RegisterClassInfo &info : file.classes)
      inSomeClass = inSomeClass | info.registerClass->members;
  }

  void run() {
    for (const MachineBlock *each : function.blocks)
      checkBlock(*each);
    for (const MachineBlock *each : function.blocks)
      checkPredecessors(*each);
    if (stage >= MachineStage::Spilled)
      return;
    for (unsigned index = 0; index < registers.size(); ++index)
      checkDefinitionsReach(Register::virtualAt(index));
  }

private:
  struct Read {
    const MachineBlock *block;
    const MachineInstruction *instruction;
    const MachineBlock *arrivesThrough; ///< For a phi, the predecessor.
  };
  struct RegisterFacts {
    std::vector<const MachineBlock *> writers;
    std::vector<Read> reads; ///< Those that follow no write in their own block.
  };

  template <class... Arguments>
  void require(bool holds, fmt::format_string<Arguments...> problem, Arguments &&...arguments) {
    if (!holds)
      failAt(function, *block, instruction,
             fmt::vformat(problem, fmt::make_format_args(arguments...)));
  }
  std::string name(Register reg) const { return registerName(function.target, reg); }

  /// Marks \p blocks with a fresh stamp, and says whether they are all different.
  bool markAll(std::span<MachineBlock *const> blocks) {
    ++stamp;
    return std::ranges::all_of(blocks, [&](const MachineBlock *each) {
      return std::exchange(marks[each->id], stamp) != stamp;
    });
  }

  void checkBlock(const MachineBlock &checked) {
    block = &checked;
    written = block == function.blocks.front() ? function.liveIn : block->liveIn;
    const MachineInstruction *previous = nullptr;
    for (instruction = block->first(); instruction; instruction = instruction->next) {
      require(instruction->previous == previous, "its link to the one before is broken");
      checkPosition(previous);
      checkOperands();
      if (instruction->is(generic::PHI))
        checkPhi();
      else
        noteReads();
      noteWrites();
      previous = instruction;
    }
    require(block->last() == previous, "its link to its last instruction is broken");
    checkUnwinding();
    checkSuccessors();
  }

  void checkPosition(const MachineInstruction *previous) {
    bool isPhi = instruction->is(generic::PHI);
    require(!isPhi || stage == MachineStage::SSA, "a phi is left");
    require(!isPhi || !previous || previous->is(generic::PHI), "a phi follows other code");
    require(stage < MachineStage::Physical ||
                !(instruction->is(generic::COPY) || instruction->is(generic::UNDEF)),
            "a generic instruction is left");
    if (previous && previous->isInvoke)
      require(stage == MachineStage::Final || instruction->is(*function.target.branches.jump),
              "only a jump may follow an invoke");
    else if (previous && previous->info->isTerminator())
      require(previous->has(Trait::Conditional) && instruction->info->isTerminator(),
              "it follows the branch that ends the block");
  }

  void checkOperands() {
    const InstructionInfo &row = *instruction->info;
    std::size_t count = instruction->operands.size();
    bool takesMore = row.has(Trait::Call) || row.has(Trait::Return) || &row == &generic::PHI;
    require(count == row.operandCount || (takesMore && count > row.operandCount),
            "it has {} operands, and its row has {}", count, row.operandCount);
    require(!row.has(Trait::Call) || count == row.operandCount || !row.clobbers.empty(),
            "it is a call, and its row is not clobbering() the registers that a callee may use");
    for (unsigned index = 0; index < count; ++index) {
      const MachineOperand &operand = instruction->operands[index];
      if (operand.isVirtual())
        require(stage < MachineStage::Physical && operand.reg.index() < registers.size(),
                "operand {} is not a register that can be used here", index);
      if (operand.isFrame())
        require(static_cast<std::size_t>(operand.frameIndex()) < function.frame.objects.size(),
                "operand {} is not in the frame", index);
      if (index >= row.operandCount)
        continue;
      require(fitsRole(operand, row.operands[index].role), "operand {} is of the wrong kind",
              index);
      if (operand.isRegister())
        checkRegister(index, operand.reg, row.operands[index]);
    }
  }

  void checkRegister(unsigned index, Register reg, const OperandInfo &expected) {
    require(bool(reg), "operand {} names no register", index);
    if (expected.fixed)
      require(reg == expected.fixed, "operand {} must be {}", index, name(expected.fixed));
    if (expected.registerClass) {
      const RegisterClass &wanted = function.target.registers.actual(*expected.registerClass);
      require(reg.isVirtual() ? wanted.members.includes(function.classOf(reg).members)
                              : wanted.members.contains(reg) || !inSomeClass.contains(reg),
              "operand {} must be in class {}", index, wanted.name);
    }
    if (stage >= MachineStage::Tied && expected.tiedTo != OperandInfo::NotTied)
      require(reg == instruction->operands[expected.tiedTo].reg,
              "operand {} must be the same register as operand {}", index, expected.tiedTo);
    if (expected.isEarlyClobber)
      for (const MachineOperand &input : instruction->operands)
        require(!input.isUse() || input.reg != reg,
                "operand {} is written early, so it cannot be an input too", index);
  }

  void checkPhi() {
    std::span<const MachineOperand> pairs = instruction->operands.subspan(1);
    require(pairs.size() == 2 * block->predecessors.size(), "it needs a value per predecessor");
    markAll(block->predecessors);
    for (; !pairs.empty(); pairs = pairs.subspan(2)) {
      require(pairs[0].isUse() && pairs[0].isVirtual() && pairs[1].isBlock() &&
                  std::exchange(marks[pairs[1].block->id], 0) == stamp,
              "it needs a virtual register for each predecessor");
      registers[pairs[0].reg.index()].reads.push_back({block, instruction, pairs[1].block});
    }
  }

  void noteReads() {
    RegisterSet needed = instruction->info->implicitUses;
    for (const MachineOperand &operand : instruction->operands) {
      if (!operand.isUse())
        continue;
      if (operand.reg.isVirtual()) {
        RegisterFacts &facts = registers[operand.reg.index()];
        if (facts.writers.empty() || facts.writers.back() != block)
          facts.reads.push_back({block, instruction, nullptr});
      } else if (stage < MachineStage::Physical && inSomeClass.contains(operand.reg)) {
        needed.insert(operand.reg);
      }
    }
    if (stage != MachineStage::Final)
      for (Register reg : needed - written - RegisterSet{file.stackPointer, file.framePointer})
        require(false, "it reads {}, which nothing before it in the block writes", name(reg));
  }

  void noteWrites() {
    written = written | instruction->info->clobbers;
    for (const MachineOperand &operand : instruction->operands) {
      if (operand.isDef() && operand.reg.isPhysical())
        written.insert(operand.reg);
      if (!operand.isDef() || !operand.reg.isVirtual())
        continue;
      RegisterFacts &facts = registers[operand.reg.index()];
      if (stage == MachineStage::SSA && !facts.writers.empty())
        require(false, "{} is defined twice", name(operand.reg));
      facts.writers.push_back(block);
    }
  }

  /// Nothing may lie on the edge to a landing pad, and nothing but an invoke may lead there.
  void checkUnwinding() {
    instruction = block->firstTerminator();
    require((instruction && instruction->isInvoke) == (block->landingPad != nullptr),
            "a block has a landing pad exactly if it ends with an invoke");
    instruction = block->first();
    for (const MachineBlock *source : block->predecessors) {
      require((source->landingPad == block) == block->isLandingPad(),
              "it is reached both by unwinding and by a branch");
      require(stage == MachineStage::Final || block->liveIn.empty() || source->landingPad,
              "it reads what an invoke leaves, but bb{} has none", source->id);
    }
  }

  void checkSuccessors() {
    instruction = block->last();
    require(markAll(block->successors), "a successor is listed twice");
    for (MachineBlock *next : block->successors)
      sources[next->id].push_back(block);
    std::vector<MachineBlock *> targets;
    bool isComputed = false;
    for (const MachineInstruction *at = block->firstTerminator(); at; at = at->next) {
      auto target = std::ranges::find_if(at->operands, &MachineOperand::isBlock);
      if (target != at->operands.end())
        targets.push_back(target->block);
      else if (at->has(Trait::Branch) && block->jumpTable)
        targets.insert(targets.end(), block->jumpTable->entries.begin(),
                       block->jumpTable->entries.end());
      else
        isComputed |= at->has(Trait::Branch);
    }
    require(std::ranges::count(targets, block->landingPad) == 0, "it branches to its landing pad");
    if (block->landingPad)
      targets.push_back(block->landingPad);
    for (const MachineBlock *target : targets)
      require(marks[target->id] == stamp, "it branches to bb{}, which is no successor", target->id);
    if (isComputed || stage == MachineStage::Final)
      return;
    require(!block->last() || !block->last()->has(Trait::Conditional), "it falls through");
    for (const MachineBlock *target : targets)
      marks[target->id] = 0;
    for (const MachineBlock *next : block->successors)
      require(marks[next->id] == 0, "no branch goes to its successor bb{}", next->id);
  }

  void checkPredecessors(const MachineBlock &checked) {
    block = &checked;
    instruction = block->first();
    require(markAll(block->predecessors) && sources[block->id].size() == block->predecessors.size(),
            "its predecessors are not the blocks that branch to it");
    for (const MachineBlock *source : sources[block->id])
      require(marks[source->id] == stamp, "bb{} is missing from its predecessors", source->id);
  }

  /// Walks backwards from the reads of \p reg. A path that reaches the entry has missed the writes.
  void checkDefinitionsReach(Register reg) {
    const RegisterFacts &facts = registers[reg.index()];
    ++stamp;
    for (const MachineBlock *writer : facts.writers)
      marks[writer->id] = stamp;
    auto visit = [&](const MachineBlock *each) {
      if (std::exchange(marks[each->id], stamp) != stamp)
        pending.push_back(each);
    };
    for (const Read &read : facts.reads) {
      block = read.block;
      instruction = read.instruction;
      if (read.arrivesThrough)
        visit(read.arrivesThrough);
      else
        pending.push_back(block);
      while (!pending.empty()) {
        const MachineBlock *liveIn = pending.back();
        pending.pop_back();
        if (liveIn == function.blocks.front())
          require(false, "it reads {}, which is not written on every path to it", name(reg));
        std::ranges::for_each(liveIn->predecessors, visit);
      }
    }
  }

  const MachineFunction &function;
  const RegisterFile &file;
  MachineStage stage;
  const MachineBlock *block = nullptr;
  const MachineInstruction *instruction = nullptr;
  RegisterSet inSomeClass, written;
  unsigned stamp = 0;
  std::vector<unsigned> marks;                            // By block id.
  std::vector<std::vector<const MachineBlock *>> sources; // By block id.
  std::vector<RegisterFacts> registers;                   // By register index.
  std::vector<const MachineBlock *> pending;
};

} // namespace

void verifyMachineCode(const MachineFunction &function, MachineStage stage) {
  Verifier(function, stage).run();
}

void failAt(const MachineFunction &function, const MachineBlock &block,
            const MachineInstruction *instruction, std::string_view problem) {
  std::string text =
      fmt::format("bad machine code in bb{} of '{}'", block.id, function.symbol.name);
  if (!instruction)
    fail(function.location, "{}: {}", text, problem);
  text += ", at '";
  dumpInstruction(text, function, *instruction);
  const ir::Instruction *origin = instruction->origin;
  throw ErrorAbout(*instruction,
                   origin && origin->location.isKnown() ? origin->location : function.location,
                   fmt::format("{}': {}", text, problem));
}

} // namespace dagwood
