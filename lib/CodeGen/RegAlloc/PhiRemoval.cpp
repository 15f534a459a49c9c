/// \file
/// Takes machine code out of SSA form.
///
/// The phis of a block all read before any of them writes, so the copies that replace them on an
/// edge are ordered to lose no value. Each edge gets a place of its own for them: the end of a
/// block that only jumps, or a new block.
#include "dagwood/CodeGen/Machine/EdgeSplitting.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/CodeGen/RegAlloc/AllocationChecker.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr Rule ConstantOnEdge{"constant-on-edge",
                              "a constant that reaches a phi is computed on its edge, not copied"};

bool hasPhis(const MachineBlock &block) { return block.first() && block.first()->is(generic::PHI); }

/// One of the copies that happen all at once on an edge.
struct EdgeCopy {
  Register to, from;
  const ir::Instruction *origin = nullptr;
  bool isDone = false;
};

class PhiRemover {
public:
  PhiRemover(MachineFunction &function, RuleGate &gate)
      : function(function), gate(gate), firstNewBlock(function.blockIdLimit()),
        rowOf(firstNewBlock), registers(function.registerCount()) {}

  void run() {
    findConstants();
    splitCriticalEdges();
    for (MachineBlock *block : function.blocks)
      if (hasPhis(*block))
        replacePhis(*block);
    for (const RegisterFacts &facts : registers)
      if (facts.wasRecomputed && facts.uses == 0)
        facts.block->remove(*facts.constant);
  }

private:
  struct RegisterFacts {
    MachineInstruction *constant = nullptr; ///< Its definition, if that is cheap to repeat.
    MachineBlock *block = nullptr;
    unsigned uses = 0;
    bool wasRecomputed = false;
    unsigned waitingReaders = 0; ///< How many copies on the edge at hand have yet to read it.
    EdgeCopy *writer = nullptr;  ///< The copy on that edge that has yet to write it.
  };

  RegisterFacts &factsOf(Register reg) { return registers[reg.index()]; }

  void findConstants() {
    for (MachineBlock *block : function.blocks)
      for (MachineInstruction &instruction : *block) {
        for (const MachineOperand &operand : instruction.operands)
          if (operand.isUse() && operand.reg.isVirtual())
            ++factsOf(operand.reg).uses;
        if (instruction.has(Trait::Rematerializable) && isConstant(instruction) &&
            instruction.operands[0].isVirtual()) {
          factsOf(instruction.operands[0].reg).constant = &instruction;
          factsOf(instruction.operands[0].reg).block = block;
        }
      }
  }

  void splitCriticalEdges() {
    std::vector<MachineEdge> edges;
    for (MachineBlock *block : function.blocks)
      if (!endsInPlainJump(*block) && canSplitEdgesFrom(*block))
        for (MachineBlock *next : block->successors)
          if (hasPhis(*next))
            edges.push_back({block, next});
    splitEdges(function, edges);
  }

  Register createRegisterLike(Register model) {
    registers.emplace_back();
    return function.createRegister(function.classOf(model));
  }

  /// Fills a table with a row of copies for each predecessor, and then emits the rows.
  void replacePhis(MachineBlock &block) {
    std::size_t width = 0, height = block.predecessors.size();
    for (const MachineInstruction *at = block.first(); at && at->is(generic::PHI); at = at->next)
      ++width;
    bool ownsItsEdges = true;
    for (unsigned row = 0; row < height; ++row) {
      const MachineBlock *from = block.predecessors[row];
      ownsItsEdges &= endsInPlainJump(*from);
      rowOf[from->id < firstNewBlock ? from->id : from->predecessors[0]->id] = row;
    }
    copies.resize(width * height);
    MachineInstruction *phi = block.first();
    for (std::size_t column = 0; column < width; ++column) {
      Register to = phi->operands[0].reg;
      if (!ownsItsEdges) {
        // The copies will also run on the way to other blocks, where the old value may be needed.
        Register result = std::exchange(to, createRegisterLike(to));
        block.insert(phi, function.createCopy(result, to, phi->origin));
      }
      for (std::size_t index = 1; index < phi->operands.size(); index += 2)
        copies[rowOf[phi->operands[index + 1].block->id] * width + column] = {
            to, phi->operands[index].reg, phi->origin};
      block.remove(*std::exchange(phi, phi->next));
    }
    for (std::size_t row = 0; row < height; ++row)
      emitInOrder(*block.predecessors[row], std::span(copies).subspan(row * width, width));
  }

  /// A copy may go once nothing is waiting to read its destination.
  void emitInOrder(MachineBlock &block, std::span<EdgeCopy> parallel) {
    for (EdgeCopy &copy : parallel) {
      copy.isDone = copy.to == copy.from || recomputes(copy);
      if (!copy.isDone) {
        ++factsOf(copy.from).waitingReaders;
        factsOf(copy.to).writer = &copy;
      }
    }
    for (EdgeCopy &copy : parallel)
      emitChain(block, &copy);
    for (EdgeCopy &copy : parallel)
      if (!copy.isDone)
        emitCycle(block, copy);
    // Constants go last: they read nothing, and their registers may have been inputs above.
    for (MachineInstruction *constant : constants)
      block.insert(lastPlaceIn(block), *constant);
    constants.clear();
  }

  bool recomputes(const EdgeCopy &copy) {
    RegisterFacts &source = factsOf(copy.from);
    if (!source.constant ||
        !function.classOf(copy.from).members.includes(function.classOf(copy.to).members) ||
        !gate.fire(ConstantOnEdge))
      return false;
    constants.push_back(&recompute(function, *source.constant, copy.to));
    source.wasRecomputed = true;
    --source.uses;
    return true;
  }

  /// Emits \p copy if it may go, and then each copy that this sets free.
  void emitChain(MachineBlock &block, EdgeCopy *copy) {
    while (copy && !copy->isDone && factsOf(copy->to).waitingReaders == 0) {
      block.insert(lastPlaceIn(block), function.createCopy(copy->to, copy->from, copy->origin));
      copy->isDone = true;
      factsOf(copy->to).writer = nullptr;
      --factsOf(copy->from).waitingReaders;
      copy = factsOf(copy->from).writer;
    }
  }

  /// Opens the cycle through \p copy by setting its input aside.
  void emitCycle(MachineBlock &block, EdgeCopy &copy) {
    Register saved = createRegisterLike(copy.from), original = std::exchange(copy.from, saved);
    block.insert(lastPlaceIn(block), function.createCopy(saved, original, copy.origin));
    factsOf(saved).waitingReaders = std::exchange(factsOf(original).waitingReaders, 0);
    emitChain(block, factsOf(original).writer);
  }

  MachineFunction &function;
  RuleGate &gate;
  unsigned firstNewBlock;
  std::vector<unsigned> rowOf;          // By the id of a predecessor as phis name it.
  std::vector<RegisterFacts> registers; // By register index.
  std::vector<EdgeCopy> copies;
  std::vector<MachineInstruction *> constants;
};

} // namespace

void removePhis(MachineFunction &function, Allocation &, RuleGate &gate) {
  if (std::ranges::any_of(function.blocks, [](MachineBlock *block) { return hasPhis(*block); }))
    PhiRemover(function, gate).run();
}

static void leaveSSA(MachineFunction &function, Allocation &allocation, RuleGate &gate,
                     AllocationChecker &checker, const Options &options) {
  if (options.verifyEach)
    checker.remember(function);
  removePhis(function, allocation, gate);
}

extern const Pass RemovePhisPass{"remove-phis", WithCopies, runs<leaveSSA>, {&ConstantOnEdge}};

} // namespace dagwood
