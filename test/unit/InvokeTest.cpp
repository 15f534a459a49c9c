/// \file
/// The verifier and the allocation checker know the edge to a landing pad.
#include "ToyAllocation.h"

using namespace dagwood;
using namespace dagwood::toy;

class InvokeTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(InvokeTest);
  CPPUNIT_TEST(aValueReachesThePadInTheRegisterThatSurvives);
  CPPUNIT_TEST(checkerCatchesAValueThatTheCallClobbers);
  CPPUNIT_TEST(checkerCatchesAnOverwrittenException);
  CPPUNIT_TEST(verifierRefusesCodeAfterTheInvoke);
  CPPUNIT_TEST(verifierRefusesAPadThatIsNoSuccessor);
  CPPUNIT_TEST(verifierRefusesABranchToAPad);
  CPPUNIT_TEST_SUITE_END();

  Allocator toy;
  MachineBlock *entry = nullptr, *returned = nullptr, *pad = nullptr;
  Register kept, early;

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
    Register exception = toy.function.createRegister(Word);
    pad->append(toy.function.createCopy(exception, A));
    for (Register value : {exception, early, kept, kept})
      toy.emit(WRITE, {value});
    toy.emit(RETURN);
    formInvokes(toy.function);
    toy.function.rebuildEdges();
  }

  void aValueReachesThePadInTheRegisterThatSurvives() {
    toy.start({runLinearScan});
    CPPUNIT_ASSERT(toy.allocation[kept].physical == D);
    CPPUNIT_ASSERT(toy.allocation[early].physical != A);
    toy.finish(runSimpleSpiller);
  }

  void checkerCatchesAValueThatTheCallClobbers() {
    toy.start({runLinearScan});
    toy.allocation[kept].physical = C;
    assertFails("gets the wrong value", [&] { toy.finish(runSimpleSpiller); });
  }

  void checkerCatchesAnOverwrittenException() {
    toy.start({runLinearScan});
    toy.allocation[early].physical = A;
    assertFails("gets the wrong value", [&] { toy.finish(runSimpleSpiller); });
  }

  void verifierRefusesCodeAfterTheInvoke() {
    entry->insert(entry->last(), toy.function.create(WRITE, {MachineOperand::use(kept)}));
    refuse("only a jump may follow an invoke");
  }

  void verifierRefusesAPadThatIsNoSuccessor() {
    entry->successors = {returned};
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
