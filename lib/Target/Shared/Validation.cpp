/// \file
/// What generic code takes for granted about a target. A pattern is not among these: a program that
/// needs one which is missing stops with "cannot select", and shows the node.
#include "dagwood/Target/Shared/Validation.h"

#include "dagwood/IR/DataLayout.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {
namespace {

class Validator {
public:
  explicit Validator(const Target &target) : target(target) {}

  std::string findProblems() {
    checkLayout();
    checkRegisters();
    checkConvention(target.convention, "convention");
    checkConvention(target.fastConvention, "fastConvention");
    checkLowering();
    checkBranches();
    need(target.frames.savedBytes, "frames.savedBytes must give the room for saved registers");
    need(target.frames.writePrologue, "frames.writePrologue must make the frame");
    need(target.frames.writeEpilogue, "frames.writeEpilogue must give the frame up");
    need(target.syntax.printOperand, "syntax.printOperand must spell registers and addresses");
    return problems;
  }

private:
  void need(bool isThere, std::string_view problem, std::string_view owner = {}) {
    if (!isThere)
      problems += fmt::format("\n  {}{}", owner, problem);
  }

  bool isNamed(Register reg) const {
    return reg.isPhysical() && reg.number() < target.registers.names.size();
  }

  void checkLayout() {
    ir::DataLayout layout = ir::DataLayout::parse(target.dataLayout);
    need(layout.pointerBits == target.wordBits,
         "wordBits must be the width of a pointer in dataLayout");
    need(layout.isBigEndian == target.isBigEndian, "isBigEndian must agree with dataLayout");
  }

  void checkRegisters() {
    const RegisterFile &registers = target.registers;
    need(isNamed(registers.stackPointer), "registers.stackPointer must be one of registers.names");
    need(isNamed(registers.framePointer) && registers.calleeSaved.contains(registers.framePointer),
         "registers.framePointer must be one of registers.calleeSaved");
    need(registers.wordClassId < registers.classes.size() &&
             registers.classes[registers.wordClassId].registerClass &&
             registers.wordClass().type == target.wordType(),
         "registers.classes must start with a class that holds a word");
    for (std::size_t id = 0; id < registers.classes.size(); ++id) {
      auto [members, move, load, store] = registers.classes[id];
      std::string owner = fmt::format("registers.classes[{}]", id);
      need(members && members->id == id, " must be the class with that id", owner);
      need(move, ".move must copy one of its registers to another", owner);
      need(load && load->addressAt == 1, ".load must take a definition and an address", owner);
      need(store && store->addressAt == 1, ".store must take a use and an address", owner);
    }
  }

  void checkConvention(const CallingConvention &convention, std::string_view owner) {
    need(convention.arguments.slotBytes != 0,
         ".arguments.slotBytes must give the size of a place on the stack", owner);
    need(!convention.results.integerRegisters.empty(),
         ".results.integerRegisters must say where a result comes back", owner);
  }

  void checkLowering() {
    const Lowering *lowering = target.lowering.get();
    need(lowering, "lowering must be made, with std::make_shared<Lowering>()");
    if (!lowering)
      return;
    need(lowering->wordType == target.wordType(),
         "lowering->addLegalType() must make the word legal, and no wider integer");
    need(lowering->isLegal(Int), "lowering->addLegalType() must make i32 legal");
    need(lowering->isLegal(lowering->booleanType), "lowering->booleanType must be legal");
    need(!lowering->vectorType.isVector() || !target.isBigEndian,
         "lowering->addLegalVectors() is only for a little-endian machine");
    need(!lowering->patterns.rules().empty(), "lowering->patterns must have the target's patterns");
  }

  void checkBranches() {
    const BranchInfo &branches = target.branches;
    need(branches.jump && branches.jump->isDirectBranch(),
         "branches.jump must be a row with Trait::Branch and a blockField()");
    need(branches.conditionalReach == 0 || (branches.longConditional && branches.jumpReach != 0 &&
                                            branches.instructionBytes != 0),
         "branches.conditionalReach needs longConditional, jumpReach and instructionBytes");
  }

  const Target &target;
  std::string problems;
};

} // namespace

void validate(const Target &target) {
  if (std::string problems = Validator(target).findProblems(); !problems.empty())
    fail({}, "the target '{}' is incomplete; see docs/extending.md:{}", target.name, problems);
}

} // namespace dagwood
