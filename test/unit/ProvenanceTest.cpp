/// \file
/// A verifier's failure names the IR line, the node, and what last touched it. No input makes the
/// real passes go wrong, so each test slips a faulty pass in among them.
#include "dagwood/Driver/PassRunner.h"
#include "dagwood/Driver/Platforms.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/SelectionDAG/Rewriter.h"

#include <cppunit/extensions/HelperMacros.h>

#include <algorithm>

namespace dagwood {
namespace {

constexpr std::string_view Source = R"(define i32 @f(i32 %x, i32 %y) {
entry:
  %product = mul i32 %x, %y
  %difference = sub i32 %product, %y
  ret i32 %difference
})";

/// PowerPC has no instruction for a remainder.
constexpr std::string_view Remainder = R"(define i32 @f(i32 %x, i32 %y) {
  %less = sub i32 %x, 1
  %rest = srem i32 %less, %y
  ret i32 %rest
})";

/// Fires a rule that gives a multiplication's user an operand of the wrong type.
class Vandal : public Rewriter {
public:
  using Rewriter::Rewriter;

  void run() {
    static constexpr NodeRule<Vandal> Shrink{
        {"shrink", "(mul x, y) -> (truncate x)"}, {Op::Mul}, [](Vandal &vandal, Node &node) {
          return vandal.dag.get(Op::Truncate, I8, {node.operand(0)});
        }};
    attempt(*this, Shrink, **std::ranges::find(dag.nodes(), Op::Mul, &Node::op));
  }
};

void shrinkProduct(PassContext &c) { Vandal(c).run(); }

void loseAnOperand(PassContext &c) {
  for (MachineInstruction &instruction : *c.get<MachineFunction>().blocks.front())
    if (instruction.info->mnemonic == "mullw")
      instruction.operands[1] = MachineOperand::immediate(7);
}

/// Compiles \p text with \p fault in the place of \p pass, and returns the error.
std::string errorFrom(std::string_view text, std::string_view pass, void (*fault)(PassContext &),
                      bool verifies) {
  std::vector<const Pass *> pipeline(passes().begin(), passes().end());
  const Pass *&replaced = *std::ranges::find(pipeline, pass, &Pass::name);
  Pass faulty{pass, replaced->form, fault};
  replaced = &faulty;
  const Platform &platform = *findPlatform("ppc32");
  auto module = ir::readModule(text, [&](const ir::ModuleHeader &) { return platform.dataLayout; });
  Options options;
  options.verifyEach = verifies;
  RulePolicy policy;
  PassRunner runner(pipeline, text, *module, options, policy);
  setTarget(runner.context, platform);
  std::optional<CompileError> error = runner.run(*module->functions.front()).error;
  return error ? renderError("f.ll", text, *error) : "nothing failed";
}

void assertSays(const std::string &message, std::initializer_list<std::string_view> phrases) {
  for (std::string_view phrase : phrases)
    CPPUNIT_ASSERT_MESSAGE(message, message.find(phrase) != std::string::npos);
}

} // namespace

class ProvenanceTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(ProvenanceTest);
  CPPUNIT_TEST(blamesTheRuleThatReplacedAnOperand);
  CPPUNIT_TEST(tracesAnInstructionToItsNode);
  CPPUNIT_TEST(explainsCannotSelectWithoutBeingAsked);
  CPPUNIT_TEST_SUITE_END();

  void explainsCannotSelectWithoutBeingAsked() {
    auto skip = [](PassContext &) {};
    assertSays(errorFrom(Remainder, "legalize", skip, false),
               {"f.ll:3:", "cannot select", "i32 = srem", "made by: the DAG builder",
                "last changed by: the rule 'sub-constant'"});
  }

  void blamesTheRuleThatReplacedAnOperand() {
    assertSays(
        errorFrom(Source, "combine1", shrinkProduct, true),
        {"f.ll:4:", "i32 = sub", "made by: the DAG builder", "last changed by: the rule 'shrink'"});
  }

  void tracesAnInstructionToItsNode() {
    assertSays(errorFrom(Source, "sink", loseAnOperand, true),
               {"f.ll:3:", "from the node: t", "i32 = mullw", "in the block 'entry'",
                "made by: the rule 'ppc-", "last changed by: the pass 'sink'"});
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(ProvenanceTest);

} // namespace dagwood
