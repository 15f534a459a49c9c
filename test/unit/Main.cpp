/// \file
/// Runs the CppUnit suites that have registered themselves: all of them, or those named on the
/// command line. The last line of output is always "N passed, N failed".

#include <cppunit/CompilerOutputter.h>
#include <cppunit/TestResult.h>
#include <cppunit/TestResultCollector.h>
#include <cppunit/TestRunner.h>
#include <cppunit/extensions/TestFactoryRegistry.h>

#include <iostream>
#include <stdexcept>

int main(int argc, char **argv) {
  CppUnit::TestResult result;
  CppUnit::TestResultCollector collector;
  result.addListener(&collector);
  CppUnit::TestRunner runner;
  runner.addTest(CppUnit::TestFactoryRegistry::getRegistry().makeTest());

  try {
    if (argc == 1)
      runner.run(result);
    for (int index = 1; index < argc; ++index)
      runner.run(result, argv[index]);
  } catch (const std::invalid_argument &unknownName) {
    std::cerr << "unit-tests: " << unknownName.what() << '\n';
    return 2;
  }

  int failed = collector.testFailuresTotal();
  if (failed != 0)
    CppUnit::CompilerOutputter(&collector, std::cout).printFailuresList();
  std::cout << collector.runTests() - failed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
}
