/// \file
/// The combiner's driver, with rules made for the purpose.
#include "dagwood/SelectionDAG/Combiner.h"
#include "EmptyDAG.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {
namespace {

Value doubleByShifting(Combiner &combiner, Node &sum) {
  return combiner.dag.get(Op::Shl, sum.operand(0), 1);
}
Value doubleByAdding(Combiner &combiner, Node &shift) {
  return combiner.dag.get(Op::Add, shift.operand(0), shift.operand(0));
}
Value doubleInSixtyFourBits(Combiner &combiner, Node &sum) {
  SelectionDAG &dag = combiner.dag;
  return dag.anyResize(dag.get(Op::Shl, dag.anyResize(sum.operand(0), I64), 1), I32);
}

constexpr CombineRule Opposites[] = {{{"there", ""}, {Op::Add}, doubleByShifting},
                                     {{"and-back", ""}, {Op::Shl}, doubleByAdding}};
constexpr CombineRule Illegal[] = {{{"widen", ""}, {Op::Add}, doubleInSixtyFourBits}};

} // namespace

class CombinerTest : public CppUnit::TestFixture, EmptyDAG {
  CPPUNIT_TEST_SUITE(CombinerTest);
  CPPUNIT_TEST(rulesThatUndoEachOtherAreNamed);
  CPPUNIT_TEST(illegalNodesAreTurnedDownAfterLegalization);
  CPPUNIT_TEST_SUITE_END();

  /// Combines x + x, and returns what it becomes.
  Value combineDoubling(Phase phase, std::span<const CombineRule> rules) {
    Value x = input();
    keep(dag.get(Op::Add, x, x));
    RulePolicy policy;
    RuleGate gate(policy);
    RuleIndex<CombineRule> index;
    index.add(rules);
    std::vector<RewriteObserver *> observers;
    Combiner(dag, gate, observers).run(phase, index);
    return dag.root().operand(1);
  }

  void rulesThatUndoEachOtherAreNamed() {
    std::string message;
    try {
      combineDoubling(Phase::BeforeLegalization, Opposites);
    } catch (const CompileError &error) {
      message = error.what();
    }
    CPPUNIT_ASSERT(message.find("undo each other: and-back, there") != std::string::npos);
  }

  void illegalNodesAreTurnedDownAfterLegalization() {
    CPPUNIT_ASSERT(combineDoubling(Phase::AfterLegalization, Illegal).is(Op::Add));
    CPPUNIT_ASSERT(combineDoubling(Phase::BeforeLegalization, Illegal).is(Op::Truncate));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(CombinerTest);

} // namespace dagwood
