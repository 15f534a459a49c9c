/// \file
/// Loops, phi removal, live intervals, linear scan, the simple spiller and the checker.
#include "ToyAllocation.h"

using namespace dagwood;
using namespace dagwood::toy;

class AllocationTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(AllocationTest);
  CPPUNIT_TEST(weighsNestedLoops);
  CPPUNIT_TEST(takesAPathThatNeverReturnsToBeCold);
  CPPUNIT_TEST(swapsThroughATemporaryOnTheBackEdge);
  CPPUNIT_TEST(leavesAHoleWhereAValueIsNotNeeded);
  CPPUNIT_TEST(keepsTheBusierValueInTheOneRegisterThatACallSpares);
  CPPUNIT_TEST(keepsAnEarlyResultApartFromItsInput);
  CPPUNIT_TEST(tellsTheObserverOfEachDecision);
  CPPUNIT_TEST(checkerCatchesAValueThatTheNextTripOverwrites);
  CPPUNIT_TEST(checkerCatchesANarrowSpill);
  CPPUNIT_TEST(checkerNamesASlotThatNothingStoresIn);
  CPPUNIT_TEST(keepsTheMeaningOfRandomCode);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;

  void weighsNestedLoops() {
    MachineBlock &exit = toy.block(), &outer = toy.block(), &latch = toy.block(),
                 &inner = toy.block();
    Register value = toy.emit(READ);
    toy.jump(outer);
    toy.jump(inner);
    toy.branch(value, inner, latch);
    toy.branch(value, outer, exit);
    toy.emit(RETURN);
    toy.start();
    const MachineLoops &loops = loopsOf(toy.function);
    const BlockFrequency &frequency = frequencyOf(toy.function);
    CPPUNIT_ASSERT_EQUAL(2U, loops.loopOf(inner).depth);
    CPPUNIT_ASSERT_EQUAL(1U, loops.loopOf(latch).depth);
    CPPUNIT_ASSERT_EQUAL(4U, loops.rank(exit));
    CPPUNIT_ASSERT(frequency.of(inner) > 4 * frequency.of(latch));
    CPPUNIT_ASSERT_DOUBLES_EQUAL(1, frequency.of(exit), 1e-4);
  }

  void takesAPathThatNeverReturnsToBeCold() {
    MachineBlock &trap = toy.block(), &rest = toy.block();
    toy.branch(toy.emit(READ), trap, rest);
    toy.emit(RETURN);
    toy.start();
    CPPUNIT_ASSERT(frequencyOf(toy.function).of(trap) < 0.01);
  }

  void swapsThroughATemporaryOnTheBackEdge() {
    MachineBlock &entry = *toy.at, &loop = toy.block(), &exit = toy.block();
    Register first = toy.emit(READ), second = toy.emit(READ);
    Register x = toy.function.createRegister(Word), y = toy.function.createRegister(Word);
    toy.jump(loop);
    toy.phi(loop, y, {{second, &entry}, {x, &loop}});
    toy.phi(loop, x, {{first, &entry}, {y, &loop}});
    toy.branch(x, loop, exit);
    toy.start();
    CPPUNIT_ASSERT_EQUAL(
        std::string("%v4:word = COPY %v3; %v3:word = COPY %v2; %v2:word = COPY %v4; jump bb1"),
        toy.text(*loop.successors[0]));
  }

  void leavesAHoleWhereAValueIsNotNeeded() {
    MachineBlock &unused = toy.block(), &used = toy.block();
    Register value = toy.emit(READ);
    toy.branch(value, unused, used);
    toy.emit(WRITE, {value});
    toy.start();
    const LiveIntervals &intervals = toy.allocation.intervals;
    auto isLiveInto = [&](MachineBlock &block) {
      return intervals[value].segmentAt(intervals.blockStart(loopsOf(toy.function).rank(block))) !=
             nullptr;
    };
    CPPUNIT_ASSERT(isLiveInto(used) && !isLiveInto(unused));
    CPPUNIT_ASSERT_EQUAL(std::size_t{2}, intervals[value].segments.size());
  }

  void keepsTheBusierValueInTheOneRegisterThatACallSpares() {
    Register quiet = toy.emit(READ), busy = toy.emit(READ);
    toy.emit(CALL);
    for (Register value : {busy, busy, busy, busy, quiet})
      toy.emit(WRITE, {value});
    toy.start({runLinearScan});
    CPPUNIT_ASSERT(toy.allocation[busy].physical == D && toy.allocation[quiet].isSpilled);
    toy.finish(runSimpleSpiller);
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{1}, toy.gate.figures["reloads"]);
  }

  void keepsAnEarlyResultApartFromItsInput() {
    toy.emit(EARLY, {toy.emit(READ)});
    toy.start({runLinearScan});
    toy.finish(runSimpleSpiller);
    CPPUNIT_ASSERT_EQUAL(std::string("%a = read; %b = early %a"), toy.text(*toy.at));
  }

  void tellsTheObserverOfEachDecision() {
    struct : AllocationObserver {
      void willScan(const MachineFunction &, const Allocation &) override {}
      void decided(const AllocationEvent &event) override { events.push_back(event); }
      std::vector<AllocationEvent> events;
    } observer;
    toy.allocation.observer = &observer;
    Register value = toy.emit(READ);
    toy.start({runLinearScan});
    CPPUNIT_ASSERT_EQUAL(std::size_t{1}, observer.events.size());
    CPPUNIT_ASSERT(observer.events[0].value == value && observer.events[0].other == A);
  }

  void checkerCatchesAValueThatTheNextTripOverwrites() {
    MachineBlock &loop = toy.block(), &exit = toy.block();
    Register lasting = toy.emit(READ);
    toy.jump(loop);
    toy.emit(WRITE, {lasting});
    Register brief = toy.emit(READ);
    toy.branch(brief, loop, exit);
    toy.start({runLinearScan});
    toy.allocation[brief].physical = toy.allocation[lasting].physical;
    assertFails("operand 0 gets the wrong value", [&] { toy.finish(runSimpleSpiller); });
  }

  void checkerCatchesANarrowSpill() {
    Register value = toy.emit(READ), other = toy.emit(READ);
    toy.emit(CALL);
    for (Register each : {other, other, other, value})
      toy.emit(WRITE, {each});
    toy.start({runLinearScan});
    toy.function.setClass(value, Half);
    assertFails("only part of its value", [&] { toy.finish(runSimpleSpiller); });
  }

  void checkerNamesASlotThatNothingStoresIn() {
    Register value = toy.emit(READ), other = toy.emit(READ);
    toy.emit(CALL);
    for (Register each : {other, other, other, value})
      toy.emit(WRITE, {each});
    toy.start({runLinearScan});
    toy.finish(runSimpleSpiller);
    MachineBlock &block = *toy.function.blocks.front();
    for (MachineInstruction &each : block)
      if (each.is(STORE))
        block.remove(each);
    assertFails("that stores nothing in frame0", [&] { toy.checker.check(toy.function); });
  }

  void keepsTheMeaningOfRandomCode() {
    assertRandomCodeSurvives({runLinearScan}, runSimpleSpiller);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(AllocationTest);
