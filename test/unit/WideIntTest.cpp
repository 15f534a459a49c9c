/// \file
/// Arithmetic across the words of a WideInt.
#include "dagwood/Support/WideInt.h"

#include <cppunit/extensions/HelperMacros.h>

using namespace dagwood;

class WideIntTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(WideIntTest);
  CPPUNIT_TEST(carriesFromWordToWord);
  CPPUNIT_TEST(wrapsAtItsWidth);
  CPPUNIT_TEST(shiftsAcrossWords);
  CPPUNIT_TEST(comparesSignedAndUnsigned);
  CPPUNIT_TEST_SUITE_END();

  static void assertValue(const std::string &expected, const WideInt &value) {
    CPPUNIT_ASSERT_EQUAL(expected, value.toString());
  }

  void carriesFromWordToWord() {
    WideInt ones = (WideInt(200, 1) << 128) - WideInt(200, 1);
    assertValue("340282366920938463463374607431768211455", ones);
    assertValue("680564733841876926926749214863536422910", ones + ones);
    CPPUNIT_ASSERT(WideInt::parse(200, "ffffffffffffffffFFFFFFFFFFFFFFFF", 16) == ones);
  }

  void wrapsAtItsWidth() {
    assertValue("1", WideInt::parse(65, "36893488147419103233"));
    assertValue("-18446744073709551616", WideInt(65, 3) << 64);
    assertValue("0", WideInt(65, 1) << 65);
  }

  void shiftsAcrossWords() {
    WideInt value = WideInt(256, 0xABCD) << 120;
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{0xAB}, value.bitsAt(128));
    assertValue("43981", value >> 120);
    assertValue("205", (value & ~(WideInt(256, 0xFF) << 128)) >> 120);
  }

  void comparesSignedAndUnsigned() {
    WideInt one(70, 1), minusOne = -one;
    CPPUNIT_ASSERT(minusOne.isSignedLess(one) && one.isUnsignedLess(minusOne));
    assertValue("-1", minusOne.signExtended(300));
    assertValue("1180591620717411303423", minusOne.resized(300));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(WideIntTest);
