/// \file
/// The machine verifier refuses each kind of broken code.
#include "dagwood/CodeGen/Machine/MachineVerifier.h"
#include "ToyMachine.h"

using namespace dagwood;
using namespace dagwood::toy;

class MachineVerifierTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(MachineVerifierTest);
  CPPUNIT_TEST(refusesTheWrongNumberOfOperands);
  CPPUNIT_TEST(refusesARegisterOfTooWideAClass);
  CPPUNIT_TEST(refusesUntiedOperandsOnlyOnceTheyShouldBeTied);
  CPPUNIT_TEST(refusesASecondDefinition);
  CPPUNIT_TEST(refusesAUseThatItsDefinitionDoesNotDominate);
  CPPUNIT_TEST(refusesFlagsThatNothingSet);
  CPPUNIT_TEST(refusesEdgesThatDisagreeWithBranches);
  CPPUNIT_TEST(refusesAPhiThatMissesAPredecessor);
  CPPUNIT_TEST_SUITE_END();

  Machine toy;

  void refuse(std::string_view problem, MachineStage stage = MachineStage::SSA) const {
    assertFails(problem, [&] { verifyMachineCode(toy.function, stage); });
  }

  void refusesTheWrongNumberOfOperands() {
    toy.emit(WRITE);
    refuse("it has 0 operands, and its row has 1");
  }

  void refusesARegisterOfTooWideAClass() {
    toy.emit(WRITEL, {toy.emit(READ)});
    refuse("operand 0 must be in class low");
  }

  void refusesUntiedOperandsOnlyOnceTheyShouldBeTied() {
    Register value = toy.emit(READ);
    toy.emit(ADD, {value, value});
    verifyMachineCode(toy.function, MachineStage::SSA);
    refuse("operand 1 must be the same register as operand 0", MachineStage::Tied);
  }

  void refusesASecondDefinition() {
    Register value = toy.emit(READ);
    toy.at->append(toy.function.createCopy(value, value));
    refuse("%v0 is defined twice");
  }

  void refusesAUseThatItsDefinitionDoesNotDominate() {
    MachineBlock &side = toy.block(), &join = toy.block();
    toy.branch(toy.emit(READ), join, side);
    Register value = toy.emit(READ);
    toy.jump(join);
    toy.emit(WRITE, {value});
    refuse("it reads %v1, which is not written on every path");
  }

  void refusesFlagsThatNothingSet() {
    MachineBlock &entry = *toy.at, &one = toy.block(), &other = toy.block();
    toy.branch(toy.emit(READ), one, other);
    entry.remove(*entry.first()->next);
    refuse("it reads %flags");
  }

  void refusesEdgesThatDisagreeWithBranches() {
    MachineBlock &next = toy.block();
    toy.link(next);
    refuse("no branch goes to its successor bb1");
  }

  void refusesAPhiThatMissesAPredecessor() {
    toy.jump(toy.block());
    toy.phi(*toy.at, toy.function.createRegister(Word), {});
    refuse("it needs a value per predecessor");
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(MachineVerifierTest);
