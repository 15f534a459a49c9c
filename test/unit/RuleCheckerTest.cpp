/// \file
/// The solver check, on rules that are right or wrong on purpose.
#include "dagwood/Inspect/RuleChecker.h"
#include "EmptyDAG.h"
#include "dagwood/SelectionDAG/Combiner.h"
#include "dagwood/SelectionDAG/Legalizer.h"

#include <cppunit/extensions/HelperMacros.h>

#include <sstream>

namespace dagwood {

class RuleCheckerTest : public CppUnit::TestFixture, EmptyDAG {
  CPPUNIT_TEST_SUITE(RuleCheckerTest);
  CPPUNIT_TEST(aWrongValueComesWithItsInput);
  CPPUNIT_TEST(knownBitsAreDerivedAgain);
  CPPUNIT_TEST(openBitsMayBeFixedButNotMade);
  CPPUNIT_TEST(anOversizedShiftMayGiveAnything);
  CPPUNIT_TEST(aBadGuessIsNotARefutation);
  CPPUNIT_TEST(aNewDivisionMustNotTrap);
  CPPUNIT_TEST(aReciprocalIsCheckedAtFullWidth);
  CPPUNIT_TEST(aSignedReciprocalMustRoundTowardsZero);
  CPPUNIT_TEST(aSaturatingShiftDoesNotWrap);
  CPPUNIT_TEST(bytesLieInTheTargetsOrder);
  CPPUNIT_TEST(aLoadMustStayWithinTheOldOne);
  CPPUNIT_TEST(aStoreWithAnotherUserIsNotDead);
  CPPUNIT_TEST(aUsedValueIsNotUnused);
  CPPUNIT_TEST(aTokenFactorMustKeepItsOrder);
  CPPUNIT_TEST(aVolatileLoadMustStay);
  CPPUNIT_TEST(aCycleStopsTheCompiler);
  CPPUNIT_TEST(anOperationWithNoMeaningIsNotProved);
  CPPUNIT_TEST(stepsThatNeitherTargetNeedsAreRight);
  CPPUNIT_TEST_SUITE_END();

  static constexpr Rule Tried{"tried", ""};
  static constexpr MemoryAccess Word{I32, 4};

  std::unique_ptr<RuleChecker> checker;
  unsigned firstNewNode = 0;
  std::string evidence;

  /// The nodes made from now on are the rule's.
  void startRule() { firstNewNode = dag.nodes().size(); }

  /// The columns of the summary in which \p rule has a firing.
  std::string verdictsOf(std::string_view rule) const {
    std::string summary = checker->summary(), verdicts;
    std::size_t end = summary.find(fmt::format("  {}\n", rule));
    CPPUNIT_ASSERT_MESSAGE(summary, end != std::string::npos);
    std::istringstream row(summary.substr(summary.rfind('\n', end)));
    for (const char *column : {"proved", "reduced", "refuted", "timed-out", "not-modelled"})
      if (unsigned count = 0; row >> count && count > 0)
        verdicts += column;
    return verdicts;
  }

  /// Checks a firing that is never carried out.
  void expect(const std::string &verdict, std::vector<std::pair<Value, Value>> moves) {
    std::vector<Replacement> replacements;
    for (auto [before, after] : moves)
      replacements.push_back({before, after});
    checker = std::make_unique<RuleChecker>();
    checker->beforeRewrite(dag, {Tried, moves[0].first.node(), replacements, firstNewNode});
    evidence = checker->refutations().empty() ? "" : checker->refutations()[0].evidence;
    CPPUNIT_ASSERT_EQUAL_MESSAGE(evidence, verdict, verdictsOf(Tried.name));
  }

  void expectEvidence(std::string_view text) const {
    CPPUNIT_ASSERT_MESSAGE(evidence, evidence.find(text) != std::string::npos);
  }

  void aWrongValueComesWithItsInput() {
    Value test = dag.compare(Condition::EQ, input(), 0x1234);
    startRule();
    expect("refuted", {{test, dag.constant(I32, 0)}});
    expectEvidence("t2 = 0x00001234\n");
    expectEvidence("0x00000001 before, 0x00000000 after");
  }

  void knownBitsAreDerivedAgain() {
    Value low = dag.get(Op::And, input(), 15);
    Value sum = dag.get(Op::Add, low, dag.get(Op::Srl, input(), 28));
    Value wide = dag.get(Op::And, sum, 31), narrow = dag.get(Op::And, sum, 15);
    startRule();
    expect("proved", {{wide, sum}});
    expect("refuted", {{narrow, sum}});
  }

  void openBitsMayBeFixedButNotMade() {
    Value byte = dag.anyResize(input(), I8);
    Value open = dag.anyResize(byte, I32), zeroed = dag.zeroResize(byte, I32);
    startRule();
    expect("proved", {{open, zeroed}});
    expect("refuted", {{zeroed, open}});
    expect("refuted", {{open, dag.constant(I32, 0)}});
  }

  void anOversizedShiftMayGiveAnything() {
    Value x = input(), amount = input();
    Value bare = dag.get(Op::Shl, x, amount);
    Value masked = dag.get(Op::Shl, x, dag.get(Op::And, amount, 31));
    startRule();
    expect("proved", {{bare, masked}});
    expect("refuted", {{masked, bare}});
  }

  void aBadGuessIsNotARefutation() {
    Value sum = dag.get(Op::Add, input(), dag.undef(I32));
    startRule();
    expect("not-modelled", {{sum, dag.constant(I32, 7)}});
  }

  void aNewDivisionMustNotTrap() {
    Value x = input(), zero = dag.get(Op::Xor, x, x);
    startRule();
    expect("refuted", {{zero, dag.get(Op::And, dag.get(Op::UDiv, x, x), 0)}});
    expectEvidence("divides by zero");
  }

  void aReciprocalIsCheckedAtFullWidth() {
    Value x = input(), third = dag.get(Op::UDiv, x, 3), seventh = dag.get(Op::UDiv, x, 7);
    startRule();
    auto scaled = [&](std::int64_t multiplier, unsigned shift) {
      Node &product = dag.node(Op::UMulLoHi, {I32, I32}, {x, dag.constant(I32, multiplier)});
      return dag.get(Op::Srl, product.result(1), shift);
    };
    expect("proved", {{third, scaled(0xAAAAAAAB, 1)}});
    // This one is right for every dividend below 3,435,973,841.
    expect("refuted", {{seventh, scaled(0x92492493, 2)}});
  }

  void aSignedReciprocalMustRoundTowardsZero() {
    Value x = input(), third = dag.get(Op::SDiv, x, 3);
    startRule();
    Value high = dag.node(Op::SMulLoHi, {I32, I32}, {x, dag.constant(I32, 0x55555556)}).result(1);
    expect("proved", {{third, dag.get(Op::Add, high, dag.get(Op::Srl, x, 31))}});
    expect("refuted", {{third, high}});
  }

  void aSaturatingShiftDoesNotWrap() {
    Value x = input(), half = dag.get(Op::Srl, x, 1);
    Value asUnsigned = dag.get(Op::UShlSat, half, 1), asSigned = dag.get(Op::SShlSat, half, 1);
    startRule();
    Value wrapped = dag.get(Op::Shl, half, 1);
    expect("proved", {{asUnsigned, wrapped}});
    expect("refuted", {{asSigned, wrapped}});
    expectEvidence("0x7fffffff before");
  }

  /// Checks (and (load p), 255) against a zero-extending load of \p piece at p + \p offset.
  void expectOfNarrowing(const std::string &verdict, ValueType piece, std::int64_t offset) {
    Value address = input();
    Node &whole = dag.load(dag.entry(), address, Word);
    Value masked = dag.get(Op::And, whole, 255);
    startRule();
    Node &narrow =
        dag.load(dag.entry(), dag.offsetAddress(address, offset), {piece, 1}, I32, Extension::Zero);
    Value value = piece == I8 ? Value(narrow) : dag.get(Op::Srl, narrow, 8);
    expect(verdict, {{masked, value}, {whole, {}}, {whole.result(1), narrow.result(1)}});
  }

  void bytesLieInTheTargetsOrder() {
    expectOfNarrowing("proved", I8, 3);
    expectOfNarrowing("refuted", I8, 0);
    target.isBigEndian = false;
    expectOfNarrowing("refuted", I8, 3);
    expectOfNarrowing("proved", I8, 0);
  }

  void aLoadMustStayWithinTheOldOne() {
    expectOfNarrowing("proved", I8, 3);
    expectOfNarrowing("refuted", I16, 3);
    expectEvidence("touches a byte that the old nodes leave alone");
  }

  void aStoreWithAnotherUserIsNotDead() {
    Value address = input(), value = input(), elsewhere = input();
    Value first = dag.store(dag.entry(), input(), address, Word);
    Value second = dag.store(first, value, address, Word);
    startRule();
    expect("proved", {{second, dag.store(dag.entry(), value, address, Word)}});
    keep(dag.load(first, elsewhere, Word));
    startRule();
    expect("refuted", {{second, dag.store(dag.entry(), value, address, Word)}});
    expectEvidence("no longer does");
  }

  void aUsedValueIsNotUnused() {
    Node &load = dag.load(dag.entry(), input(), Word);
    keep(load);
    startRule();
    expect("refuted", {{load, {}}, {load.result(1), dag.entry()}});
    expectEvidence("is said to be unused");
  }

  void aTokenFactorMustKeepItsOrder() {
    Value first = dag.store(dag.entry(), input(), input(), Word);
    Value second = dag.store(first, input(), input(), Word);
    Value both = dag.tokenFactor({first, second});
    startRule();
    expect("proved", {{both, second}});
    expect("refuted", {{both, first}});
  }

  void aVolatileLoadMustStay() {
    Node &load = dag.load(dag.entry(), input(), {I32, 4, true});
    startRule();
    expect("refuted", {{load, {}}, {load.result(1), dag.entry()}});
    expectEvidence("volatile");
  }

  void aCycleStopsTheCompiler() {
    Value x = dag.get(Op::Add, input(), 1), user = dag.get(Op::Add, x, 0);
    startRule();
    CPPUNIT_ASSERT_THROW(expect("", {{x, user}}), CompileError);
  }

  void anOperationWithNoMeaningIsNotProved() {
    Value x = dag.get(Op::Bitcast, F32, {input()}), root = dag.get(Op::FSqrt, x);
    startRule();
    expect("not-modelled", {{root, x}});
  }

  void stepsThatNeitherTargetNeedsAreRight() {
    Lowering &lowering = *target.lowering;
    lowering.customSteps = {};
    lowering.setAction({Op::Bswap, Op::Ctlz, Op::FNeg, Op::FAbs}, {I32, F32}, Action::Expand);
    lowering.setAction({Op::SIntToFp, Op::Bitcast, Op::Ctpop}, {I32}, Action::Legal);
    Value number = dag.get(Op::UIntToFp, F32, {dag.get(Op::Ctlz, dag.get(Op::Bswap, input()))});
    keep(dag.get(Op::Bitcast, I32, {dag.get(Op::FNeg, dag.get(Op::FAbs, number))}));

    RulePolicy policy;
    RuleGate gate(policy);
    checker = std::make_unique<RuleChecker>();
    std::vector<RewriteObserver *> observers = {checker.get()};
    Legalizer(dag, gate, observers).run();
    for (const char *step : {"lower-bswap", "lower-ctlz", "lower-sign-bit"})
      CPPUNIT_ASSERT_EQUAL_MESSAGE(step, std::string("proved"), verdictsOf(step));
    // How far Z3 gets with floats depends on its release.
    std::string verdict = verdictsOf("lower-uint-to-fp");
    CPPUNIT_ASSERT_MESSAGE(verdict, verdict == "proved" || verdict == "reduced");
  }

public:
  void setUp() override { dag.block().origin = &source.addBlock(); }
};

CPPUNIT_TEST_SUITE_REGISTRATION(RuleCheckerTest);

} // namespace dagwood
