/// \file
/// What the local spiller writes for an allocation that the test dictates.
#include "dagwood/CodeGen/RegAlloc/LocalSpiller.h"
#include "ToyAllocation.h"
#include "dagwood/CodeGen/RegAlloc/Coalescer.h"

using namespace dagwood;
using namespace dagwood::toy;

class LocalSpillerTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(LocalSpillerTest);
  CPPUNIT_TEST(readsTheRegisterThatStillHoldsTheValueAndDropsTheStore);
  CPPUNIT_TEST(reloadsAfterACall);
  CPPUNIT_TEST(forgetsTheSlotThatACopyOverwrites);
  CPPUNIT_TEST(undoesAReuseWithTheClassOfTheValueThatWasReused);
  CPPUNIT_TEST(doesNotReuseARegisterThatIsWrittenEarly);
  CPPUNIT_TEST(foldsAReload);
  CPPUNIT_TEST(computesAConstantAgain);
  CPPUNIT_TEST(sharesASlot);
  CPPUNIT_TEST(sharesNoSlotAroundSetjmp);
  CPPUNIT_TEST(keepsTheMeaningOfRandomCode);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;

  /// Spills \p value, and puts its stand-ins in \p registers, in order.
  void spill(Register value, std::initializer_list<Register> registers) {
    unsigned index = spillRegister(toy.function, toy.allocation, value, toy.gate);
    CPPUNIT_ASSERT_EQUAL(registers.size(), std::size_t{toy.function.registerCount() - index});
    for (Register physical : registers)
      toy.allocation[Register::virtualAt(index++)].physical = physical;
  }

  void expect(const std::string &code) {
    toy.finish(runLocalSpiller);
    CPPUNIT_ASSERT_EQUAL(code, toy.text(*toy.at));
  }

  void readsTheRegisterThatStillHoldsTheValueAndDropsTheStore() {
    Register value = toy.emit(READ);
    toy.emit(WRITE, {value});
    toy.start({planSpills});
    spill(value, {A, B});
    expect("%a = read; write %a");
  }

  void reloadsAfterACall() {
    Register value = toy.emit(READ);
    toy.emit(CALL);
    toy.emit(WRITE, {value});
    toy.start({planSpills});
    spill(value, {A, A});
    expect("%a = read; store %a, [frame0]; call; %a = load [frame0]; write %a");
  }

  void forgetsTheSlotThatACopyOverwrites() {
    Register first = toy.emit(READ), second = toy.emit(READ);
    toy.at->append(toy.function.createCopy(A, second));
    toy.emit(WRITE, {A});
    toy.emit(WRITE, {first});
    toy.start({planSpills});
    spill(first, {A, C});
    spill(second, {B});
    expect("%a = read; store %a, [frame0]; %b = read; %a = move %b; write %a; %c = load "
           "[frame0]; write %c");
  }

  void undoesAReuseWithTheClassOfTheValueThatWasReused() {
    Register half = toy.emit(READH), word = toy.emit(READ);
    toy.emit(WRITE2, {word, half});
    toy.start({planSpills});
    spill(half, {A, A});
    spill(word, {A, B});
    expect("%a = readh; storeh %a, [frame0]; %a = read; store %a, [frame1]; %b = load "
           "[frame1]; %a = loadh [frame0]; write2 %b, %a");
  }

  void doesNotReuseARegisterThatIsWrittenEarly() {
    Register value = toy.emit(READ), result = toy.emit(EARLY, {value});
    toy.start({planSpills});
    spill(value, {A, B});
    toy.allocation[result].physical = A;
    expect("%a = read; %b = move %a; %a = early %b");
  }

  void foldsAReload() {
    Register value = toy.emit(READ), other = toy.emit(READ), sum = toy.emit(ADD, {other, value});
    toy.start({planSpills});
    spill(value, {A});
    toy.allocation[other].physical = toy.allocation[sum].physical = A;
    expect("%a = read; store %a, [frame0]; %a = read; %a = add %a, [frame0]");
  }

  void computesAConstantAgain() {
    Register value = toy.constant(7);
    toy.emit(CALL);
    toy.emit(WRITE, {value});
    toy.start({planSpills});
    spill(value, {A});
    expect("call; %a = const 7; write %a");
  }

  std::size_t slotsForTwoValuesInTurn(bool callsSetjmp) {
    toy.function.frame.callsReturnsTwice = callsSetjmp;
    Register first = toy.emit(READ);
    toy.emit(WRITE, {first});
    Register second = toy.emit(READ);
    toy.start({planSpills});
    spill(first, {A, A});
    spill(second, {A});
    toy.finish(runLocalSpiller);
    return toy.function.frame.objects.size();
  }

  void sharesASlot() { CPPUNIT_ASSERT_EQUAL(std::size_t{1}, slotsForTwoValuesInTurn(false)); }

  void sharesNoSlotAroundSetjmp() {
    CPPUNIT_ASSERT_EQUAL(std::size_t{2}, slotsForTwoValuesInTurn(true));
  }

  void keepsTheMeaningOfRandomCode() {
    assertRandomCodeSurvives({commuteTiedInputs, coalesceCopies, planSpills, runLinearScan},
                             runLocalSpiller);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(LocalSpillerTest);
