/// \file
/// The graph: sharing, replacing, deleting and ordering.
#include "EmptyDAG.h"
#include "dagwood/SelectionDAG/Verifier.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {

class SelectionDAGTest : public CppUnit::TestFixture, EmptyDAG {
  CPPUNIT_TEST_SUITE(SelectionDAGTest);
  CPPUNIT_TEST(equalNodesAreShared);
  CPPUNIT_TEST(constantsFoldAtTheirWidth);
  CPPUNIT_TEST(replacingMergesTwinsAllTheWayUp);
  CPPUNIT_TEST(sharingSurvivesDeletions);
  CPPUNIT_TEST(tokenFactorsFormATree);
  CPPUNIT_TEST(aPathOutOfAGroupForbidsMerging);
  CPPUNIT_TEST(theVerifierRejectsMixedTypes);
  CPPUNIT_TEST_SUITE_END();

  Node &loadAfter(Value chain, Value address) { return dag.load(chain, address, {I32, 4}); }

  void equalNodesAreShared() {
    Value x = input(), y = input();
    CPPUNIT_ASSERT(dag.get(Op::Sub, x, y) == dag.get(Op::Sub, x, y));
    CPPUNIT_ASSERT(dag.get(Op::Sub, x, y) != dag.get(Op::Sub, y, x));
    CPPUNIT_ASSERT(dag.compare(Condition::SLT, x, y) != dag.compare(Condition::ULT, x, y));
  }

  void constantsFoldAtTheirWidth() {
    CPPUNIT_ASSERT(dag.get(Op::Add, dag.constant(I8, 200), 100).isConstant(44));
    CPPUNIT_ASSERT(dag.get(Op::Sra, dag.constant(I8, 0x80), 3).isConstant(-16));
    CPPUNIT_ASSERT(dag.get(Op::SDiv, dag.constant(I64, INT64_MIN), -1).isConstant(INT64_MIN));
    CPPUNIT_ASSERT(dag.get(Op::UDiv, dag.constant(I32, 1), 0).is(Op::UDiv));
  }

  void replacingMergesTwinsAllTheWayUp() {
    Value x = input(), y = input();
    Value fromX = dag.get(Op::Mul, dag.get(Op::Add, x, 1), 3);
    Value fromY = dag.get(Op::Mul, dag.get(Op::Add, y, 1), 3);
    Value sum = dag.get(Op::Add, fromX, fromY);
    keep(sum);
    dag.replaceUses(y, x);
    dag.deleteIfUnused(y.node());
    CPPUNIT_ASSERT(sum.operand(0) == fromX && sum.operand(1) == fromX);
    CPPUNIT_ASSERT(fromY->isDeleted() && SelectionDAG::current(fromY) == fromX);
    verifyDAG(dag);
  }

  void sharingSurvivesDeletions() {
    std::vector<Value> constants;
    for (int number = 0; number < 5000; ++number)
      constants.push_back(dag.constant(I32, number));
    for (int number = 0; number < 5000; number += 3)
      dag.deleteIfUnused(constants[number].node());
    for (int number = 0; number < 5000; ++number)
      CPPUNIT_ASSERT_EQUAL(number % 3 != 0, dag.constant(I32, number) == constants[number]);
  }

  void tokenFactorsFormATree() {
    std::vector<Value> chains;
    for (int address = 0; address < 5000; ++address)
      chains.push_back(loadAfter(dag.entry(), dag.constant(I32, address)).result(1));
    dag.setRoot(dag.tokenFactor(chains));
    CPPUNIT_ASSERT_EQUAL(2U, dag.root()->operandCount());
    verifyDAG(dag);
  }

  void aPathOutOfAGroupForbidsMerging() {
    Node &first = loadAfter(dag.entry(), input());
    Node &second = loadAfter(first.result(1), input());
    Node &direct = dag.get(Op::Add, first, input()).node();
    Node &roundabout = dag.get(Op::Add, first, second).node();
    keep(direct);
    keep(roundabout);
    dag.sortTopologically();
    CPPUNIT_ASSERT(dag.canMerge({&first, &direct}));
    CPPUNIT_ASSERT(!dag.canMerge({&first, &roundabout}));
  }

  void theVerifierRejectsMixedTypes() {
    keep(dag.get(Op::Add, input(), dag.constant(I8, 1)));
    CPPUNIT_ASSERT_THROW(verifyDAG(dag), CompileError);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(SelectionDAGTest);

} // namespace dagwood
