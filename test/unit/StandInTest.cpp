/// \file
/// A program that embeds Dagwood supplies a layout engine and a solver of its own.
#include "dagwood/Dagwood.h"
#include "dagwood/Support/ChildProcess.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {

class StandInTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(StandInTest);
  CPPUNIT_TEST(anEngineGetsOneGraphAtATime);
  CPPUNIT_TEST(anEngineThatGivesNoLayoutIsAnError);
  CPPUNIT_TEST(aSolverGivesTheVerdicts);
  CPPUNIT_TEST_SUITE_END();

  static Result compileWith(const Options &options) {
    return compile("target triple = \"powerpc-linux-gnu\"\n"
                   "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}",
                   options);
  }

  void anEngineGetsOneGraphAtATime() {
    Options options;
    options.explore = true;
    std::string usualPage = compileWith(options).page;
    unsigned calls = 0;
    options.layoutEngine = [&](const std::string &graph) {
      ++calls;
      CPPUNIT_ASSERT_EQUAL(std::size_t{0}, graph.rfind("digraph"));
      return runProgram({"dot", "graphviz", {"-Tplain"}}, graph);
    };
    CPPUNIT_ASSERT(compileWith(options).page == usualPage && calls > 1);
  }

  void anEngineThatGivesNoLayoutIsAnError() {
    Options options;
    options.explore = true;
    options.layoutEngine = [](const std::string &) { return ""; };
    CPPUNIT_ASSERT(compileWith(options).diagnostics.find("plain format") != std::string::npos);
  }

  void aSolverGivesTheVerdicts() {
    Options options;
    options.checkRules = true;
    std::string usualReport = compileWith(options).report;
    ChildProcess z3({"z3", "z3", {"-in"}});
    options.solver = [&](const std::string &commands) {
      return z3.ask(commands + "(echo \"done\")\n", "done\n");
    };
    CPPUNIT_ASSERT_EQUAL(usualReport, compileWith(options).report);
    options.solver = [](const std::string &) { return "unknown\n"; };
    CPPUNIT_ASSERT(compileWith(options).report != usualReport);
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(StandInTest);

} // namespace dagwood
