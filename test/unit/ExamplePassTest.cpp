/// \file
/// The pass of docs/extending.md does what that page says.
#include "dagwood/Driver/PassRunner.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {
namespace ir {
extern const Pass IdleSelectsPass;
}

class ExamplePassTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(ExamplePassTest);
  CPPUNIT_TEST(firesOnThePagesInput);
  CPPUNIT_TEST_SUITE_END();

  void firesOnThePagesInput() {
    std::string_view text =
        "define i32 @f(i1 %c, i32 %x) { %r = select i1 %c, i32 %x, i32 %x  ret i32 %r }";
    auto module = ir::readModule(text, [](const ir::ModuleHeader &) { return "e-p:32:32"; });
    Options options;
    options.printAfter = {"idle-selects"};
    RulePolicy policy;
    const Pass *pipeline[] = {&ir::IdleSelectsPass};
    PassRunner runner(pipeline, text, *module, options, policy);
    std::string report = runner.run(*module->functions.front()).report;
    CPPUNIT_ASSERT_MESSAGE(report, report.ends_with(":\n  ret i32 %x\n}\n") ||
                                       report.ends_with("{\n  ret i32 %x\n}\n"));
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{1}, runner.context.gate.optionalFiringCount());
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(ExamplePassTest);

} // namespace dagwood
