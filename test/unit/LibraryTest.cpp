/// \file
/// The installed header, as a program that embeds Dagwood would use it.
#include "dagwood/Dagwood.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {

class LibraryTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(LibraryTest);
  CPPUNIT_TEST(compilesText);
  CPPUNIT_TEST(reportsAnErrorAndGivesNoOutput);
  CPPUNIT_TEST_SUITE_END();

  static Result compileForPowerPC(std::string_view text) {
    Options options;
    options.fileName = "answer.ll";
    options.target = "ppc32";
    return compile(text, options);
  }

  void compilesText() {
    Result result = compileForPowerPC("define i32 @answer() { ret i32 42 }");
    CPPUNIT_ASSERT(result && result.diagnostics.empty());
    CPPUNIT_ASSERT(result.output.find("li\t%r3, 42") != std::string::npos);
  }

  void reportsAnErrorAndGivesNoOutput() {
    Result result = compileForPowerPC("\ndefine i32 @answer() { ret i8 42 }");
    CPPUNIT_ASSERT(result.status == Result::Status::BadInput && result.output.empty());
    CPPUNIT_ASSERT(result.diagnostics.starts_with("answer.ll:2:24: error: "));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(LibraryTest);

} // namespace dagwood
