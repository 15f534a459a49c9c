/// \file
/// The verifier and the allocation checker know the edge to a landing pad.
#include "ToyAllocation.h"

using namespace dagwood;
using namespace dagwood::toy;

class InvokeTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(InvokeTest);
  CPPUNIT_TEST(aValueThatOnlyThePadReadsWaitsInMemory);
  CPPUNIT_TEST(checkerAcceptsTheRegisterThatSurvives);
  CPPUNIT_TEST(checkerCatchesAValueThatTheCallClobbers);
  CPPUNIT_TEST(checkerCatchesAnOverwrittenException);
  CPPUNIT_TEST(verifierRefusesCodeAfterTheInvoke);
  CPPUNIT_TEST(verifierRefusesAPadThatIsNoSuccessor);
  CPPUNIT_TEST(verifierRefusesABranchToAPad);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;
  MachineBlock *entry = nullptr, *returned = nullptr, *pad = nullptr;
  Register kept, early, exception;

  void checkWith(Register forKept, Register forEarly, Register forException) {
    toy.start();
    toy.allocation[kept].physical = forKept;
    toy.allocation[early].physical = forEarly;
    toy.allocation[exception].physical = forException;
    toy.finish(runSimpleSpiller);
  }

  void refuse(std::string_view problem) const {
    assertFails(problem, [&] { verifyMachineCode(toy.function, MachineStage::SSA); });
  }

public:
  /// Only the pad reads `kept`. It makes `early` before it takes the exception out of %a.
  void setUp() override {
    entry = toy.at;
    returned = &toy.block();
    pad = entry->landingPad = &toy.block();
    kept = toy.emit(READ);
    toy.emit(CALL);
    toy.jump(*returned);
    toy.emit(RETURN);

    toy.at = pad;
    pad->liveIn = {A};
    early = toy.emit(READ);
    exception = toy.function.createRegister(Word);
    pad->append(toy.function.createCopy(exception, A));
    for (Register value : {exception, early, kept})
      toy.emit(WRITE, {value});
    toy.emit(RETURN);
    formInvokes(toy.function);
    toy.function.rebuildEdges();
  }

  void aValueThatOnlyThePadReadsWaitsInMemory() {
    toy.start({runLinearScan});
    CPPUNIT_ASSERT(toy.allocation[kept].isSpilled);
    CPPUNIT_ASSERT(toy.allocation[early].physical != A);
    toy.finish(runSimpleSpiller);
  }

  void checkerAcceptsTheRegisterThatSurvives() { CPPUNIT_ASSERT_NO_THROW(checkWith(D, B, A)); }

  void checkerCatchesAValueThatTheCallClobbers() {
    assertFails("gets the wrong value", [&] { checkWith(C, B, A); });
  }

  void checkerCatchesAnOverwrittenException() {
    assertFails("gets the wrong value", [&] { checkWith(D, A, B); });
  }

  void verifierRefusesCodeAfterTheInvoke() {
    entry->insert(entry->last(), toy.function.create(WRITE, {MachineOperand::use(kept)}));
    refuse("only a jump may follow an invoke");
  }

  void verifierRefusesAPadThatIsNoSuccessor() {
    entry->successors = {&returned, 1};
    refuse("which is no successor");
  }

  void verifierRefusesABranchToAPad() {
    returned->remove(*returned->last());
    toy.at = returned;
    toy.jump(*pad);
    refuse("reached both by unwinding and by a branch");
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(InvokeTest);
