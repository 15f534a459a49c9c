/// \file
/// Splitting keeps loads and stores out of hot loops.
#include "dagwood/CodeGen/RegAlloc/IntervalSplitting.h"
#include "ToyAllocation.h"
#include "dagwood/CodeGen/RegAlloc/Coalescer.h"
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"

using namespace dagwood;
using namespace dagwood::toy;

class IntervalSplittingTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(IntervalSplittingTest);
  CPPUNIT_TEST(reloadsBeforeALoopThatFollowsACall);
  CPPUNIT_TEST(storesAfterALoopThatPrecedesACall);
  CPPUNIT_TEST(keepsTheMeaningOfRandomCode);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;

  void assertNoSpillCodeIn(const MachineBlock &block) {
    toy.start({commuteTiedInputs, coalesceCopies, planSpills, runLinearScan, splitIntervals});
    toy.finish(runLocalSpiller);
    CPPUNIT_ASSERT(toy.gate.figures["intervals spilled"] > 0);
    CPPUNIT_ASSERT_MESSAGE(toy.text(block), toy.text(block).find("frame") == std::string::npos);
  }

  void reloadsBeforeALoopThatFollowsACall() {
    MachineBlock &loop = toy.block(), &exit = toy.block();
    Register first = toy.emit(READ), second = toy.emit(READ);
    toy.emit(CALL);
    toy.jump(loop);
    toy.emit(WRITE2, {first, second});
    toy.branch(first, loop, exit);
    toy.emit(RETURN);
    assertNoSpillCodeIn(loop);
  }

  void storesAfterALoopThatPrecedesACall() {
    MachineBlock &entry = *toy.at, &loop = toy.block(), &exit = toy.block();
    Register step = toy.emit(READ), start = toy.emit(READ), sum = toy.function.createRegister(Word);
    toy.jump(loop);
    Register next = toy.emit(ADD, {sum, step});
    toy.phi(loop, sum, {{start, &entry}, {next, &loop}});
    for (int count = 0; count < 8; ++count)
      toy.emit(WRITE, {step});
    toy.branch(next, loop, exit);
    toy.emit(CALL);
    toy.emit(WRITE2, {next, step});
    toy.emit(RETURN);
    assertNoSpillCodeIn(loop);
  }

  void keepsTheMeaningOfRandomCode() {
    assertRandomCodeSurvives(
        {commuteTiedInputs, coalesceCopies, planSpills, runLinearScan, splitIntervals},
        runLocalSpiller);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(IntervalSplittingTest);
