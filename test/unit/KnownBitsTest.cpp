/// \file
/// Known bits, against every value that the operands could have.
#include "dagwood/SelectionDAG/KnownBits.h"
#include "EmptyDAG.h"

#include <cppunit/extensions/HelperMacros.h>

#include <random>

namespace dagwood {

class KnownBitsTest : public CppUnit::TestFixture, EmptyDAG {
  CPPUNIT_TEST_SUITE(KnownBitsTest);
  CPPUNIT_TEST(noClaimIsEverWrong);
  CPPUNIT_TEST(seesThroughAdditionAndSubtractionFromAConstant);
  CPPUNIT_TEST_SUITE_END();

  static constexpr ValueType I4 = ValueType::integer(4);

  /// Any value that has \p ones set and no bit outside them and \p free.
  Value partlyKnown(unsigned free, unsigned ones) {
    return dag.get(Op::Or, dag.get(Op::And, dag.anyResize(input(), I4), free), ones);
  }

  void checkClaims(Value claimed, Value actual) {
    KnownBits known = computeKnownBits(dag, claimed);
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{0}, actual.constant() & known.zeros);
    CPPUNIT_ASSERT_EQUAL(known.ones, actual.constant() & known.ones);
    CPPUNIT_ASSERT(fitsSigned(actual.signedConstant(), 5 - countSignBits(dag, claimed)));
  }

  void noClaimIsEverWrong() {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
      unsigned freeX = random() % 16, onesX = random() % 16, freeY = random() % 16,
               onesY = random() % 16;
      Value x = partlyKnown(freeX, onesX), y = partlyKnown(freeY, onesY);
      for (unsigned bits = 0; bits < 256; ++bits) {
        Value a = dag.constant(I4, (bits & freeX) | onesX),
              b = dag.constant(I4, (bits >> 4 & freeY) | onesY);
        for (Op op : {Op::Add, Op::Sub, Op::Mul, Op::And, Op::Xor, Op::UMin, Op::UDiv, Op::URem})
          if (Value actual = dag.get(op, a, b); actual.isConstant())
            checkClaims(dag.get(op, x, y), actual);
        for (Op op : {Op::Shl, Op::Srl, Op::Sra})
          checkClaims(dag.get(op, x, onesY % 4), dag.get(op, a, onesY % 4));
      }
    }
  }

  void seesThroughAdditionAndSubtractionFromAConstant() {
    Value small = dag.get(Op::And, input(), 15);
    CPPUNIT_ASSERT(maskedValueIsZero(dag, dag.get(Op::Add, small, small), 0xFFFFFFE0));
    CPPUNIT_ASSERT(
        maskedValueIsZero(dag, dag.get(Op::Sub, dag.constant(I32, 20), small), 0xFFFFFFE0));
    CPPUNIT_ASSERT(!signBitIsZero(dag, dag.get(Op::Sub, dag.constant(I32, 14), small)));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(KnownBitsTest);

} // namespace dagwood
