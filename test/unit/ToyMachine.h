/// \file
/// A machine with four registers and a dozen instructions, for building machine code by hand.
#pragma once

#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/Support/Rule.h"
#include "dagwood/Target/Target.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood::toy {

inline constexpr Register A = Register::physical(0), B = Register::physical(1),
                          C = Register::physical(2), D = Register::physical(3),
                          SP = Register::physical(4), Flags = Register::physical(5);
inline constexpr std::string_view Names[] = {"a", "b", "c", "d", "sp", "flags"};
inline constexpr Register All[] = {A, B, C, D}, Low[] = {A, B, C};
inline constexpr RegisterClass Word(0, "word", I32, All), Half(1, "half", I16, All),
    LowWord(2, "low", I32, Low);

enum class Test : std::uint8_t { IfSet, IfClear };
constexpr Test inverse(Test test) { return test == Test::IfSet ? Test::IfClear : Test::IfSet; }

using Row = InstructionInfo;
inline constexpr OperandInfo Memory = addressField(Word);
inline constexpr auto MOVE = Row("move", "", {def(Word), use(Word)});
inline constexpr auto LOAD = Row("load", "", {def(Word), Memory}).with(Trait::Loads);
inline constexpr auto LOADH = Row("loadh", "", {def(Half), Memory}).with(Trait::Loads);
inline constexpr auto STORE = Row("store", "", {use(Word), Memory}).with(Trait::Stores);
inline constexpr auto STOREH = Row("storeh", "", {use(Half), Memory}).with(Trait::Stores);
inline constexpr auto CONST =
    Row("const", "", {def(Word), immediateField()}).with(Trait::Rematerializable);
inline constexpr auto READ = Row("read", "", {def(Word)}).with(Trait::SideEffects);
inline constexpr auto READH = Row("readh", "", {def(Half)}).with(Trait::SideEffects);
inline constexpr auto WRITE = Row("write", "", {use(Word)}).with(Trait::SideEffects);
inline constexpr auto WRITEL = Row("writel", "", {use(LowWord)}).with(Trait::SideEffects);
inline constexpr auto WRITE2 = Row("write2", "", {use(Word), use(Half)}).with(Trait::SideEffects);
inline constexpr auto ADDFrom =
    Row("add", "", {def(Word), tiedUse(Word), Memory}).with(Trait::Loads);
inline constexpr auto ADDTo =
    Row("addto", "", {use(Word), Memory}).with(Trait::Loads).with(Trait::Stores);
inline constexpr auto ADD = Row("add", "", {def(Word), tiedUse(Word), use(Word)})
                                .commuting(1)
                                .folding(0, ADDTo)
                                .folding(2, ADDFrom);
inline constexpr auto EARLY = Row("early", "", {earlyDef(Word), use(Word)});
inline constexpr auto TEST = Row("test", "", {use(Word)}).clobbering({Flags});
/// Only %d survives a call.
inline constexpr auto CALL = Row("call", "", {}).with(Trait::Call).clobbering({A, B, C, Flags});
inline constexpr auto JUMP = Row("jump", "", {blockField()}).with(Trait::Branch);
inline constexpr auto GOTO = Row("goto", "", {use(Word)}).with(Trait::Branch);
inline constexpr auto BRANCH = Row("branch", "", {conditionField(), blockField()})
                                   .with(Trait::Branch)
                                   .with(Trait::Conditional)
                                   .reading({Flags});
inline constexpr auto RETURN = Row("return", "", {}).with(Trait::Return);

/// One function for that machine, to which instructions are appended.
class Machine {
public:
  Machine()
      : module(ir::readModule("define void @f() {\n ret void\n}",
                              [](const ir::ModuleHeader &) { return "e-p:32:32"; })),
        function(target, *module->functions.front(), symbol, 0) {
    target.registers = {Names,
                        {{&Word, &MOVE, &LOAD, &STORE},
                         {&Half, &MOVE, &LOADH, &STOREH},
                         {&LowWord, &MOVE, &LOAD, &STORE}},
                        {D},
                        SP,
                        D};
    target.branches.jump = &JUMP;
    at = &block();
  }

  MachineBlock &block() { return *function.blocks.emplace_back(&function.createBlock()); }

  /// Appends \p row with \p inputs, and returns its result if it has one.
  Register emit(const Row &row, std::vector<Register> inputs = {}) {
    std::vector<MachineOperand> operands;
    Register result;
    if (row.defCount > 0) {
      const RegisterClass *in = row.operands[0].registerClass;
      operands.push_back(MachineOperand::def(result = function.createRegister(in ? *in : Word)));
    }
    for (Register input : inputs)
      operands.push_back(MachineOperand::use(input));
    at->append(function.create(row, operands));
    return result;
  }

  Register constant(int value) {
    Register result = function.createRegister(Word);
    at->append(
        function.create(CONST, {MachineOperand::def(result), MachineOperand::immediate(value)}));
    return result;
  }

  /// Puts a phi for \p result at the top of \p block.
  void phi(MachineBlock &block, Register result,
           const std::vector<std::pair<Register, MachineBlock *>> &inputs) {
    std::vector operands = {MachineOperand::def(result)};
    for (auto [value, from] : inputs)
      operands.insert(operands.end(), {MachineOperand::use(value), MachineOperand::label(*from)});
    block.insert(block.first(), function.create(generic::PHI, operands));
  }

  /// Ends the block at hand, and goes on in \p to.
  void jump(MachineBlock &to) {
    at->append(function.create(JUMP, {MachineOperand::label(to)}));
    link(to);
    at = &to;
  }

  /// Ends the block at hand, and goes on in \p otherwise.
  void branch(Register condition, MachineBlock &taken, MachineBlock &otherwise) {
    emit(TEST, {condition});
    at->append(function.create(
        BRANCH, {MachineOperand::condition(Test::IfSet), MachineOperand::label(taken)}));
    link(taken);
    jump(otherwise);
  }

  void link(MachineBlock &to) {
    auto append = [&](std::span<MachineBlock *> &list, MachineBlock *block) {
      std::vector longer(list.begin(), list.end());
      longer.push_back(block);
      list = function.arena.copy<MachineBlock *>(longer);
    };
    append(at->successors, &to);
    append(to.predecessors, at);
  }

  /// The instructions of \p block, with semicolons between them.
  std::string text(const MachineBlock &block) const {
    std::string out;
    for (const MachineInstruction &instruction : block) {
      out += out.empty() ? "" : "; ";
      dumpInstruction(out, function, instruction);
    }
    return out;
  }

  Target target{
      {.name = "toy", .triple = "", .dataLayout = "", .architectures = {}, .wordBits = 32}};
  Symbol symbol{"f"};
  std::unique_ptr<ir::Module> module;
  MachineFunction function;
  MachineBlock *at = nullptr; ///< Where instructions go.
  RulePolicy policy{.disabled = {}, .asOfRevision = {}, .limit = {}, .countEach = true};
  RuleGate gate{policy};
};

/// Asserts that \p action fails with a message that contains \p expected.
template <class Action>
void assertFails(std::string_view expected, Action action) {
  std::string message = "nothing failed";
  try {
    action();
  } catch (const CompileError &error) {
    message = error.what();
  }
  CPPUNIT_ASSERT_MESSAGE(message, message.find(expected) != std::string::npos);
}

} // namespace dagwood::toy
