/// \file
/// Running other programs.
#include "dagwood/Support/ChildProcess.h"
#include "dagwood/Support/Diagnostic.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {

class ChildProcessTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(ChildProcessTest);
  CPPUNIT_TEST(moreThanABufferPassesBothWays);
  CPPUNIT_TEST(argumentsStayText);
  CPPUNIT_TEST(aDialogueKeepsItsTurns);
  CPPUNIT_TEST(failuresAreExplained);
  CPPUNIT_TEST_SUITE_END();

  const std::string large = std::string(4'000'000, 'x');

  std::string complaintOf(const Command &command) const {
    try {
      ChildProcess(command).ask(large, "never");
    } catch (const CompileError &error) {
      return error.what();
    }
    return {};
  }

  void moreThanABufferPassesBothWays() {
    CPPUNIT_ASSERT(runProgram({"cat", "", {}}, large) == large);
  }

  void argumentsStayText() {
    CPPUNIT_ASSERT_EQUAL(std::string("$HOME; *\n"), runProgram({"echo", "", {"$HOME; *"}}, ""));
  }

  void aDialogueKeepsItsTurns() {
    ChildProcess cat({"cat", "", {}});
    CPPUNIT_ASSERT_EQUAL(std::string("one"), cat.ask("one.", "."));
    CPPUNIT_ASSERT_EQUAL(std::string("two"), cat.ask("two.", "."));
  }

  /// None of these reads its input, which must not end this process with SIGPIPE.
  void failuresAreExplained() {
    CPPUNIT_ASSERT_EQUAL(
        std::string("cannot find 'no-such-tool' on the PATH; install the Debian package tools"),
        complaintOf({"no-such-tool", "tools", {}}));
    CPPUNIT_ASSERT_EQUAL(std::string("'sh' exited with status 3: sorry"),
                         complaintOf({"sh", "", {"-c", "echo sorry >&2; exit 3"}}));
    CPPUNIT_ASSERT_EQUAL(std::string("'true' ended without answering"),
                         complaintOf({"true", "", {}}));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(ChildProcessTest);

} // namespace dagwood
