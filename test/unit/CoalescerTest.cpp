/// \file
/// Which copies the coalescer removes, and which it must keep.
#include "dagwood/CodeGen/RegAlloc/Coalescer.h"
#include "ToyAllocation.h"

using namespace dagwood;
using namespace dagwood::toy;

class CoalescerTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(CoalescerTest);
  CPPUNIT_TEST(joinsOverlappingRegistersThatHoldOneValue);
  CPPUNIT_TEST(keepsTheCopyOfAValueThatIsThenOverwritten);
  CPPUNIT_TEST(overwritesTheInputThatDies);
  CPPUNIT_TEST(overwritesTheVariableOfALoop);
  CPPUNIT_TEST(narrowsTheClassToTheSharedRegisters);
  CPPUNIT_TEST(leavesAValueThatLivesAcrossSetjmpAlone);
  CPPUNIT_TEST(keepsTheMeaningOfRandomCode);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;

  std::string coalesced(const MachineBlock &block) {
    toy.start({commuteTiedInputs, coalesceCopies});
    return toy.text(block);
  }

  void joinsOverlappingRegistersThatHoldOneValue() {
    Register value = toy.emit(READ), copy = toy.emit(generic::COPY, {value});
    toy.emit(WRITE2, {value, copy});
    CPPUNIT_ASSERT_EQUAL(std::string("%v0:word = read; write2 %v0, %v0"), coalesced(*toy.at));
  }

  void keepsTheCopyOfAValueThatIsThenOverwritten() {
    Register value = toy.emit(READ), sum = toy.emit(ADD, {value, value});
    toy.emit(WRITE2, {value, sum});
    CPPUNIT_ASSERT(coalesced(*toy.at).find("%v1:word = COPY %v0") != std::string::npos);
  }

  void overwritesTheInputThatDies() {
    Register lasting = toy.emit(READ), dying = toy.emit(READ);
    toy.emit(WRITE2, {toy.emit(ADD, {lasting, dying}), lasting});
    CPPUNIT_ASSERT(coalesced(*toy.at).find("COPY") == std::string::npos);
  }

  void overwritesTheVariableOfALoop() {
    MachineBlock &entry = *toy.at, &loop = toy.block(), &exit = toy.block();
    Register start = toy.emit(READ), sum = toy.function.createRegister(Word);
    toy.jump(loop);
    Register next = toy.emit(ADD, {toy.emit(READ), sum});
    toy.phi(loop, sum, {{start, &entry}, {next, &loop}});
    toy.branch(next, loop, exit);
    CPPUNIT_ASSERT(coalesced(loop).find("COPY") == std::string::npos);
    CPPUNIT_ASSERT_EQUAL(std::string("jump bb1"), toy.text(*loop.successors[0]));
  }

  void narrowsTheClassToTheSharedRegisters() {
    Register value = toy.emit(READ), low = toy.function.createRegister(LowWord);
    toy.at->append(toy.function.createCopy(low, value));
    toy.emit(WRITEL, {low});
    CPPUNIT_ASSERT_EQUAL(std::string("%v0:low = read; writel %v0"), coalesced(*toy.at));
  }

  void leavesAValueThatLivesAcrossSetjmpAlone() {
    Register value = toy.emit(READ);
    toy.emit(CALL);
    toy.function.frame.callsReturnsTwice = toy.at->last()->returnsTwice = true;
    toy.emit(WRITE, {toy.emit(ADD, {value, value})});
    CPPUNIT_ASSERT(coalesced(*toy.at).find("COPY") != std::string::npos);
  }

  void keepsTheMeaningOfRandomCode() {
    assertRandomCodeSurvives({commuteTiedInputs, coalesceCopies, runLinearScan}, runSimpleSpiller);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(CoalescerTest);
