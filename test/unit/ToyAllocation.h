/// \file
/// Takes the toy machine's code through the allocator, and makes up random code for it.
#pragma once

#include "ToyMachine.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"
#include "dagwood/CodeGen/RegAlloc/AllocationChecker.h"

#include <random>

namespace dagwood::toy {

/// A function, with the state of its allocation.
class Allocator : public Machine {
public:
  using Pass = void (*)(MachineFunction &, Allocation &, RuleGate &);

  /// Goes from SSA form to live intervals, and then through \p passes.
  void start(std::initializer_list<Pass> passes = {}) {
    verifyMachineCode(function, MachineStage::SSA);
    checker.remember(function);
    for (Pass pass : {removePhis, tieOperands, computeIntervals})
      pass(function, allocation, gate);
    verifyMachineCode(function, MachineStage::Tied);
    for (Pass pass : passes)
      pass(function, allocation, gate);
  }

  /// Runs \p spiller and checks the result.
  void finish(Pass spiller) {
    spiller(function, allocation, gate);
    verifyMachineCode(function, MachineStage::Physical);
    checker.check(function);
  }

  /// Fills the function with tangled loops, calls, phis and more values than there are registers.
  void makeRandomCode(unsigned seed) {
    random.seed(seed);
    for (unsigned count = 1 + pick(12); count > 0; --count)
      block();
    std::vector<Register> lasting;
    for (unsigned count = 1 + pick(4); count > 0; --count)
      lasting.push_back(pick(3) == 0 ? constant(static_cast<int>(count)) : emit(READ));
    std::size_t blockCount = function.blocks.size(), phiCount = pick(4);
    std::vector<std::vector<Register>> values(blockCount, lasting);
    for (std::size_t index = 0; index < blockCount; ++index) {
      at = function.blocks[index];
      for (std::size_t count = 0; index > 0 && count < phiCount; ++count)
        values[index].push_back(function.createRegister(Word));
      if (index > 1 && at->predecessors.size() == 1 && pick(2) == 0)
        values[index].push_back(values[1].back()); // Block 1 dominates all those after it.
      for (unsigned count = pick(8); count > 0; --count)
        addRandomInstruction(values[index]);
      addRandomBranch(index, anyOf(values[index]));
    }
    for (std::size_t index = 1; index < blockCount; ++index)
      for (std::size_t count = 0; count < phiCount; ++count) {
        std::vector<std::pair<Register, MachineBlock *>> inputs;
        for (MachineBlock *from : function.blocks[index]->predecessors)
          inputs.emplace_back(anyOf(values[from->id]), from);
        phi(*function.blocks[index], values[index][lasting.size() + count], inputs);
      }
  }

  Allocation allocation;
  AllocationChecker checker;

private:
  unsigned pick(std::size_t limit) { return static_cast<unsigned>(random() % limit); }
  Register anyOf(const std::vector<Register> &values) { return values[pick(values.size())]; }

  Register copyTo(const RegisterClass &in, Register from) {
    Register to = function.createRegister(in);
    at->append(function.createCopy(to, from));
    return to;
  }

  void addRandomInstruction(std::vector<Register> &values) {
    Register one = anyOf(values), other = anyOf(values);
    switch (pick(10)) {
    case 0:
      emit(CALL);
      break;
    case 1:
      emit(WRITE2, {one, copyTo(Half, other)});
      break;
    case 2:
      emit(WRITEL, {copyTo(LowWord, one)});
      break;
    case 3:
      values.push_back(copyTo(Word, pick(4) == 0 ? copyTo(Half, one) : one));
      break;
    case 4:
      values.push_back(emit(EARLY, {one}));
      break;
    case 5:
      values.push_back(constant(static_cast<int>(pick(3))));
      break;
    default:
      values.push_back(emit(ADD, {one, other}));
    }
  }

  void addRandomBranch(std::size_t index, Register condition) {
    std::size_t count = function.blocks.size(), target = 1 + pick(count - 1);
    if (index + 1 == count) {
      emit(RETURN);
    } else if (index == 0 || target == index + 1 || pick(4) == 0) {
      jump(*function.blocks[index + 1]);
    } else if (pick(6) == 0) {
      emit(GOTO, {condition});
      link(*function.blocks[target]);
      link(*function.blocks[index + 1]);
    } else {
      branch(condition, *function.blocks[target], *function.blocks[index + 1]);
    }
  }

  std::mt19937 random;
};

/// Asserts that \p passes and \p spiller keep the meaning of a thousand random functions.
inline void assertRandomCodeSurvives(std::initializer_list<Allocator::Pass> passes,
                                     Allocator::Pass spiller) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    Allocator toy;
    toy.makeRandomCode(seed);
    CPPUNIT_ASSERT_NO_THROW_MESSAGE(fmt::format("seed {}", seed),
                                    (toy.start(passes), toy.finish(spiller)));
  }
}

} // namespace dagwood::toy
