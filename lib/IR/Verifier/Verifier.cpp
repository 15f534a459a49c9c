/// \file
/// The checks that span a function: the shape of blocks, phis, and dominance.
///
/// One sweep over the instructions does them all.
#include "dagwood/IR/Verifier.h"

#include "Checks.h"
#include "dagwood/IR/ControlFlow.h"
#include "dagwood/IR/Printer.h"

namespace dagwood::ir {
namespace {

std::string describe(const Local &value) {
  return value.name.empty() ? "an operand" : fmt::format("%{}", value.name);
}

/// Checks functions one after another, reusing its storage.
class FunctionVerifier {
public:
  void run(const Function &subject) {
    function = &subject;
    if (function->isDeclaration())
      return;
    for (const Block *block : function->blocks)
      checkEdges(*block);
    if (function->knownFlow && *function->knownFlow != ControlFlow(*function))
      fail(function->global.location, "an edge has changed, and forgetAnalyses() was not called");
    checkExceptions(*function);
    graph = &controlFlowOf(*function);
    dominators = &dominatorsOf(*function);
    isDefined.assign(function->valueCount, false);
    expectedBy.assign(function->blocks.size(), nullptr);
    for (const Block *block : function->blocks)
      checkBlock(*block);
  }

private:
  bool contains(const Block *block) const {
    return block && block->id < function->blocks.size() && function->blocks[block->id] == block;
  }

  /// Checks all that ControlFlow relies on.
  void checkEdges(const Block &block) const {
    if (!contains(&block) || !block.last || !block.last->isTerminator())
      fail(block.location, "the block %{} is misnumbered or has no terminator", labelOf(block));
    for (const Block *successor : block.successors()) {
      if (!contains(successor))
        fail(block.last->location, "this branches to a block that is not in the function");
      if (successor == &function->entry())
        fail(block.last->location,
             "nothing may branch to the entry block: put a new block before %{}",
             labelOf(*successor));
    }
  }

  void checkBlock(const Block &block) {
    for (const Instruction &instruction : block.instructions()) {
      if (instruction.parent != &block || instruction.id >= isDefined.size() ||
          isDefined[instruction.id])
        fail(instruction.location, "this instruction has a wrong id or a wrong parent");
      if (instruction.is(Opcode::LandingPad) && &instruction != block.firstNonPhi())
        fail(instruction.location, "only phis may come before a 'landingpad' in its block");
      if (instruction.isTerminator() && instruction.next)
        fail(instruction.location, "a terminator must be last in its block");
      if (instruction.is(Opcode::Phi))
        checkPhi(instruction);
      else
        for (const Value *operand : instruction.operands)
          checkUse(instruction, operand, nullptr);
      checkInstruction(*function, instruction);
      isDefined[instruction.id] = true;
    }
  }

  void checkPhi(const Instruction &phi) {
    const Block &block = *phi.parent;
    if (phi.previous && !phi.previous->is(Opcode::Phi))
      fail(phi.location, "phis must come before the other instructions of their block");
    if (&block == &function->entry())
      fail(phi.location, "the entry block has no predecessors, so it cannot have a phi");
    if (phi.operands.size() != phi.blocks.size())
      fail(phi.location, "this phi does not have one block for each value");

    for (const Block *predecessor : graph->predecessors(block))
      expectedBy[predecessor->id] = &phi;
    for (std::size_t index = 0; index < phi.blocks.size(); ++index) {
      const Block *source = phi.blocks[index];
      if (!contains(source) || std::exchange(expectedBy[source->id], nullptr) != &phi)
        fail(phi.location, "this phi has a value for %{}, which does not branch to %{}",
             labelOf(*source), labelOf(block));
      checkUse(phi, phi.operands[index], source);
    }
    for (const Block *predecessor : graph->predecessors(block))
      if (expectedBy[predecessor->id] == &phi)
        fail(phi.location, "this phi has no value for its predecessor %{}", labelOf(*predecessor));
  }

  /// A phi uses its operand at the end of the block \p source.
  void checkUse(const Instruction &user, const Value *operand, const Block *source) const {
    if (!operand)
      fail(user.location, "an operand is missing");
    if (const auto *definition = operand->as<Instruction>()) {
      if (!contains(definition->parent) || definition->id >= isDefined.size())
        fail(user.location, "{} is not in the function", describe(*definition));
      const Block &place = source ? *source : *user.parent;
      bool comesFirst = definition->isInvoke()
                            ? dominators->dominates(*definition->blocks[0], place)
                        : definition->parent == &place
                            ? source || isDefined[definition->id] || !graph->isReachable(place)
                            : dominators->dominates(*definition->parent, place);
      if (!comesFirst)
        fail(user.location, "{} is not defined on every path to this use", describe(*definition));
    } else if (const auto *argument = operand->as<Argument>()) {
      if (argument->id >= function->arguments.size() ||
          &function->arguments[argument->id] != argument)
        fail(user.location, "{} is an argument of another function", describe(*argument));
    } else {
      checkConstantUse(user, *operand);
    }
  }

  static void checkConstantUse(const Instruction &user, const Value &constant) {
    if (!constant.type->isScalar())
      checkValueType(constant.type, user.location);
    const Global *global = constant.as<Global>();
    if (global && global->function && global->function->isIntrinsic() &&
        user.calledFunction() != global->function)
      fail(user.location, "the intrinsic @{} has no address: it can only be called", global->name);
  }

  const Function *function = nullptr;
  const ControlFlow *graph = nullptr;
  const Dominators *dominators = nullptr;
  std::vector<char> isDefined;                 ///< By value id, as far as the sweep has come.
  std::vector<const Instruction *> expectedBy; ///< By block id: the phi that lacks an entry for it.
};

} // namespace

void verify(const Module &module) {
  checkGlobals(module);
  FunctionVerifier verifier;
  for (const auto &function : module.functions)
    verifier.run(*function);
}

void verify(const Function &function) { FunctionVerifier().run(function); }

} // namespace dagwood::ir
