/// \file
/// A target that was written from docs/extending.md alone works, and has a word of 64 bits.
#include "dagwood/Driver/PassRunner.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/Target/Shared/Validation.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood {
namespace riscv {
extern const Platform Linux;
}
namespace {

/// The code of the last function of \p text after \p lastPass, or else the error.
std::string compileForRiscV(std::string_view text, std::string_view lastPass = "print") {
  Target target = riscv::Linux.makeTarget();
  validate(target);
  auto module = ir::readModule(text, [&](const ir::ModuleHeader &) { return target.dataLayout; });
  Options options;
  options.verifyEach = true;
  RulePolicy policy;
  Pipeline pipeline = passes();
  while (pipeline.back()->name != lastPass)
    pipeline = pipeline.first(pipeline.size() - 1);
  PassRunner runner(pipeline, text, *module, options, policy);
  runner.context.target = &target;
  FunctionResult result = runner.run(*module->functions.back());
  return result.error ? result.error->what() : result.output;
}

std::string problemsOf(const Target &target) {
  try {
    validate(target);
    return "none";
  } catch (const CompileError &error) {
    return error.what();
  }
}

void assertSays(const std::string &text, std::initializer_list<std::string_view> phrases) {
  for (std::string_view phrase : phrases)
    CPPUNIT_ASSERT_MESSAGE(fmt::format("no '{}' in:\n{}", phrase, text),
                           text.find(phrase) != std::string::npos);
}

} // namespace

class RetargetTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(RetargetTest);
  CPPUNIT_TEST(namesEachMissingPiece);
  CPPUNIT_TEST(namesOnlyWhatIsMissing);
  CPPUNIT_TEST(refusesTheFeaturesThatItLacks);
  CPPUNIT_TEST(keepsEveryBitOfAnOffset);
  CPPUNIT_TEST(countsTheBitsOfAWholeWord);
  CPPUNIT_TEST(fillsAJumpTableWithWords);
  CPPUNIT_TEST(givesEachArgumentAWholeSlot);
  CPPUNIT_TEST(stepsAPointerByAWordCounter);
  CPPUNIT_TEST(describesEachStepOfTheFrame);
  CPPUNIT_TEST_SUITE_END();

  void namesEachMissingPiece() {
    assertSays(problemsOf(Target(riscv::Linux)),
               {"the target 'riscv64' is incomplete", "registers.stackPointer", "registers.classes",
                "convention.arguments.slotBytes", "fastConvention.results", "lowering must be made",
                "branches.jump", "frames.savedBytes", "frames.writePrologue",
                "frames.writeEpilogue", "syntax.printOperand"});
  }

  void namesOnlyWhatIsMissing() {
    Target target = riscv::Linux.makeTarget();
    target.registers.classes[1].store = nullptr;
    CPPUNIT_ASSERT_EQUAL(std::string("the target 'riscv64' is incomplete; see docs/extending.md:\n"
                                     "  registers.classes[1].store must take a use and an address"),
                         problemsOf(target));
  }

  void refusesTheFeaturesThatItLacks() {
    assertSays(compileForRiscV(R"(@v = thread_local global i8 0
                                  define ptr @f() { ret ptr @v })"),
               {"riscv64 has no thread-local variables"});
    assertSays(
        compileForRiscV(R"(define void @f() { call void asm sideeffect "nop", ""() ret void })"),
        {"riscv64 has no inline assembly"});
    assertSays(compileForRiscV("define float @f(float %x) { ret float %x }"),
               {"f32 is not legal on this target"});
  }

  void keepsEveryBitOfAnOffset() {
    assertSays(compileForRiscV(R"(define ptr @f(ptr %p) {
                                    %q = getelementptr i32, ptr %p, i64 4294967297
                                    ret ptr %q })"),
               {", 17179869188\n"});
  }

  void countsTheBitsOfAWholeWord() {
    assertSays(compileForRiscV(R"(declare i64 @llvm.ctpop.i64(i64)
                                  define i64 @f(i64 %x) {
                                    %n = call i64 @llvm.ctpop.i64(i64 %x)
                                    ret i64 %n })"),
               {std::to_string(0x5555555555555555), std::to_string(0x0101010101010101), ", 56\n"});
  }

  void fillsAJumpTableWithWords() {
    assertSays(compileForRiscV(R"(define i64 @f(i32 %x) {
                                    switch i32 %x, label %e [i32 0, label %a  i32 1, label %b
                                                             i32 2, label %c  i32 3, label %d]
                                    a: ret i64 5  b: ret i64 7  c: ret i64 1  d: ret i64 9
                                    e: ret i64 0 })"),
               {", 3\n", "\tld\t", ".p2align\t3", ".quad\t.LBB"});
  }

  void givesEachArgumentAWholeSlot() {
    assertSays(
        compileForRiscV(R"(define i32 @f(i64, i64, i64, i64, i64, i64, i64, i64, i8, i32 %x) {
                                    ret i32 %x })",
                        "frame"),
        {"sp + 8]"});
  }

  void stepsAPointerByAWordCounter() {
    assertSays(compileForRiscV(R"(define void @f(ptr %p, i64 %n) {
                                    entry: br label %loop
                                    loop:
                                      %i = phi i64 [0, %entry], [%next, %loop]
                                      %at = getelementptr inbounds [3 x i64], ptr %p, i64 %i
                                      store i64 0, ptr %at
                                      %next = add i64 %i, 1
                                      %done = icmp eq i64 %next, %n
                                      br i1 %done, label %exit, label %loop
                                    exit: ret void })",
                               "build"),
               {"i64 = add t", ", 24\n"});
  }

  void describesEachStepOfTheFrame() {
    assertSays(compileForRiscV(R"(declare void @g()
                                  define void @f() { call void @g() ret void })"),
               {"\taddi\tsp, sp, -16\n\t.cfi_def_cfa\tsp, 16\n", "\t.cfi_offset\tra, -8\n",
                "\taddi\tsp, sp, 16\n\t.cfi_def_cfa\tsp, 0\n"});
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(RetargetTest);

} // namespace dagwood
