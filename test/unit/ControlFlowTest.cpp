/// \file
/// Dominators against their definition, and on graphs too deep for recursion.
#include "dagwood/IR/ControlFlow.h"
#include "IRFixture.h"

#include <random>

using namespace dagwood::ir;

class ControlFlowTest : public IRFixture {
  CPPUNIT_TEST_SUITE(ControlFlowTest);
  CPPUNIT_TEST(agreesWithTheDefinitionOnRandomGraphs);
  CPPUNIT_TEST(listsEachPredecessorOnce);
  CPPUNIT_TEST(handlesAVeryLongLoop);
  CPPUNIT_TEST_SUITE_END();

  /// The blocks that the entry reaches without passing through \p avoided.
  static std::vector<bool> reachableWithout(const Function &function, const Block *avoided) {
    std::vector<bool> isReached(function.blocks.size());
    for (std::vector<const Block *> pending{&function.entry()}; !pending.empty();) {
      const Block *block = pending.back();
      pending.pop_back();
      if (block == avoided || isReached[block->id])
        continue;
      isReached[block->id] = true;
      pending.insert(pending.end(), block->successors().begin(), block->successors().end());
    }
    return isReached;
  }

  void agreesWithTheDefinitionOnRandomGraphs() {
    std::mt19937 random(1);
    for (unsigned trial = 0; trial < 300; ++trial) {
      unsigned count = 2 + trial % 20;
      auto target = [&] { return 1 + random() % (count - 1); };
      std::string source = "define void @f(i1 %c) {\n";
      for (unsigned block = 0; block < count; ++block) {
        auto first = target();
        source += fmt::format("b{}: br i1 %c, label %b{}, label %b{}\n", block, first, target());
      }
      const Function &function = *read(source + "}").functions[0];
      Dominators dominators{ControlFlow(function)};
      for (const Block *above : function.blocks) {
        std::vector<bool> isReached = reachableWithout(function, above);
        for (const Block *below : function.blocks)
          CPPUNIT_ASSERT_EQUAL_MESSAGE(source, !isReached[below->id],
                                       dominators.dominates(*above, *below));
      }
    }
  }

  void listsEachPredecessorOnce() {
    const Function &function =
        *read("define void @f(i1 %c) { br label %a\nb: ret void\na: br i1 %c, label %b, label %b }")
             .functions[0];
    ControlFlow graph(function);
    CPPUNIT_ASSERT_EQUAL(std::size_t{1}, graph.predecessors(*function.blocks[1]).size());
    CPPUNIT_ASSERT(graph.reversePostOrder()[1]->name == "a");
  }

  void handlesAVeryLongLoop() {
    constexpr unsigned Length = 100000;
    std::string source = "define void @f(i1 %c) { br label %b0\n";
    for (unsigned block = 0; block < Length; ++block)
      source += fmt::format("b{}: br i1 %c, label %b{}, label %b0\n", block, (block + 1) % Length);
    const Function &function = *read(source + "}").functions[0];
    CPPUNIT_ASSERT(Dominators(ControlFlow(function)).immediateDominator(*function.blocks[Length]) ==
                   function.blocks[Length - 1]);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(ControlFlowTest);
