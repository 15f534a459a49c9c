/// \file
/// What the reader works out that the printed IR does not show, and what it refuses.
#include "IRFixture.h"
#include "dagwood/IR/Limits.h"

using namespace dagwood;
using namespace dagwood::ir;

class ReaderTest : public IRFixture {
  CPPUNIT_TEST_SUITE(ReaderTest);
  CPPUNIT_TEST(laysOutStructsAsTheModuleSays);
  CPPUNIT_TEST(keepsTablesAsBytesInTheTargetsOrder);
  CPPUNIT_TEST(foldsAddressesAndTheirDifferences);
  CPPUNIT_TEST(givesGlobalsTheirLinkerNames);
  CPPUNIT_TEST(namesIntrinsicsWithoutTheirTypes);
  CPPUNIT_TEST(givesACallTheAttributesOfItsCallee);
  CPPUNIT_TEST(keepsBranchWeights);
  CPPUNIT_TEST(collectsConstructorsAndDropsBorrowedBodies);
  CPPUNIT_TEST(asksAboutTheTargetBeforeReadingTheBody);
  CPPUNIT_TEST(explainsMistakes);
  CPPUNIT_TEST(refusesWhatIsOutOfScopeByName);
  CPPUNIT_TEST(acceptsEachLimitAndRefusesMore);
  CPPUNIT_TEST_SUITE_END();

  static std::string repeat(const std::string &piece, unsigned count) {
    std::string whole;
    while (count-- != 0)
      whole += piece;
    return whole;
  }

  void laysOutStructsAsTheModuleSays() {
    const std::string types =
        "%s = type { i8, %t, i64 }\n%t = type { [2 x i16] }\n@v = external global %s";
    const Type *type = read(types).variables[0]->valueType;
    CPPUNIT_ASSERT(type->offsets[1] == 2 && type->offsets[2] == 8 && type->alignment == 8);
    type = read("target datalayout = \"E-i64:32\"\n" + types).variables[0]->valueType;
    CPPUNIT_ASSERT(type->size == 16 && type->alignment == 4);

    std::vector<Leaf> leaves;
    flatten(type, leaves);
    CPPUNIT_ASSERT(leaves.size() == 4 && leaves[2].offset == 4 && leaves[2].type->isInteger(16));
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{2}, firstLeafAt(type, std::vector<std::uint32_t>{1, 0, 1}));
  }

  void keepsTablesAsBytesInTheTargetsOrder() {
    const auto &data = read("@t = global [2 x i16] [i16 258, i16 -2]")
                           .variables[0]
                           ->initializer->cast<ConstantData>();
    CPPUNIT_ASSERT(data.bytes == "\x01\x02\xFF\xFE");
    CPPUNIT_ASSERT_EQUAL(std::uint64_t{0xFFFE}, data.elementBits(1));
  }

  void foldsAddressesAndTheirDifferences() {
    read("@a = global [4 x { i8, i32 }] zeroinitializer\n"
         "@b = global i32 sub (i32 ptrtoint (ptr getelementptr ({ i8, i32 }, ptr @a, i32 -1, i32 "
         "1) to i32), i32 ptrtoint (ptr @b to i32))");
    LinkTimeValue value = fold(*module->variables[1]->initializer).value();
    CPPUNIT_ASSERT(value.symbol->name == "a" && value.subtracted->name == "b" &&
                   value.offset == -4);
  }

  void givesGlobalsTheirLinkerNames() {
    read("@.str = private constant i8 0\n@\"\\01raw\" = private global i8 0\n@0 = global i64 0");
    CPPUNIT_ASSERT(module->variables[0]->symbol.name == ".L.str" &&
                   module->variables[0]->symbol.isReadOnly);
    CPPUNIT_ASSERT(module->variables[1]->symbol.name == "raw");
    CPPUNIT_ASSERT(module->variables[2]->symbol.name == "__unnamed_0" &&
                   module->variables[2]->symbol.alignment == 8);
  }

  void namesIntrinsicsWithoutTheirTypes() {
    read("declare void @llvm.memcpy.p0i8.p0i8.i32()\ndeclare void @llvm.sadd.with.overflow.v4i8()\n"
         "declare void @llvm.exp2.ppcf128()\ndeclare void @llvm.is.fpclass.f64()\ndeclare void "
         "@memcpy()");
    for (std::size_t index = 0;
         const char *name : {"memcpy", "sadd.with.overflow", "exp2", "is.fpclass", ""})
      CPPUNIT_ASSERT_EQUAL(std::string(name),
                           std::string(module->functions[index++]->intrinsicName));
  }

  void givesACallTheAttributesOfItsCallee() {
    read("define void @f() { call i8 @g(i8 1)\nret void }\ndeclare zeroext i8 @g(i8 signext) "
         "#7\nattributes #7 = { returns_twice }");
    const Signature &signature = *module->functions[0]->entry().first->signature;
    CPPUNIT_ASSERT(signature.returnsTwice && signature.result.isZeroExtended &&
                   signature.parameters[0].isSignExtended);
  }

  void keepsBranchWeights() {
    read("define void @f(i1 %c) { br i1 %c, label %a, label %a, !prof !3\na: ret void }\n"
         "!3 = !{!\"branch_weights\", !\"expected\", i32 1, i32 2000}");
    const std::uint32_t *weights = module->functions[0]->entry().terminator().weights;
    CPPUNIT_ASSERT(weights && weights[0] == 1 && weights[1] == 2000);
  }

  void collectsConstructorsAndDropsBorrowedBodies() {
    read("@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 "
         "101, ptr @f, ptr null }]\n"
         "define available_externally void @f() { ret void }");
    CPPUNIT_ASSERT(module->variables.empty() && module->functions[0]->isDeclaration());
    CPPUNIT_ASSERT(module->constructors.at(0).priority == 101 &&
                   module->constructors[0].function->name == "f");
  }

  void asksAboutTheTargetBeforeReadingTheBody() {
    auto refuse = [](const ModuleHeader &header) -> std::string_view {
      fail(header.tripleLocation, "{}", header.triple);
    };
    try {
      readModule("target triple = \"x86_64\"\nnot IR at all", refuse);
      CPPUNIT_FAIL("the chooser's error was lost");
    } catch (const CompileError &error) {
      CPPUNIT_ASSERT(error.what() == std::string("x86_64") && error.location.offset == 16);
    }
  }

  void explainsMistakes() {
    assertRefused("int main() {}", "expected LLVM IR");
    assertRefused("define int @f()", "expected a type, found 'int'");
    assertRefused("@s = global [2 x i8] c\"abc\"", "has type '[3 x i8]'");
    assertRefused("@s = global [2 x i8] c\"a", "no closing quote");
    assertRefused("@a = global [2 x i8] [i8 1]", "has 2 members, not 1");
    assertRefused("@f = global float 0x3FB999999999999A", "not a value of type 'float'");
    assertRefused("@p = global ptr @q", "@q is never declared");
    assertRefused("%t = type { %t }\n@v = global %t zeroinitializer", "has no size");
    assertRefused("declare void @f()\ndeclare void @f()", "declared twice");
    assertBodyRefused("%y = add i32 %z, 1", "the value %z is never defined");
    assertBodyRefused("br label %nowhere", "the block %nowhere is never defined");
    assertBodyRefused("%x = add i32 1, 1", "%x is defined twice");
    assertBodyRefused("%y = add i32 1, 1\nnext:", "must end in a terminator");
    assertBodyRefused("%y = store i32 1, ptr %p", "gives no value");
    assertBodyRefused("br i1 %c, label %a, label %a\na: %y = phi i32 [ 1, %0 ], [ 2, %0 ]",
                      "two different values");
  }

  void refusesWhatIsOutOfScopeByName() {
    assertBodyRefused("cleanupret from none unwind to caller", "compile for Linux");
    assertRefused("@h = global half 0xH0000", "'half' is not supported");
    assertRefused("declare fp128 @f()", "'fp128' is not supported");
    assertRefused("declare x86_thiscallcc void @f()", "'x86_thiscallcc' is not supported");
    assertRefused("declare cc10 void @f()", "'cc10' is not supported");
    assertRefused("declare void @f(ptr nest)", "'nest' is not supported");
    assertRefused("declare void @f(ptr addrspace(1))", "'addrspace' is not supported");
    assertRefused("attributes #0 = { \"use-soft-float\"=\"true\" }", "-msoft-float");
    assertRefused("target datalayout = \"E-p:64:64\"", "64-bit pointers");
    assertRefused("target datalayout = \"e\"", "opposite byte order");
  }

  void acceptsEachLimitAndRefusesMore() {
    auto nested = [](unsigned depth) {
      return "@v = external global " + repeat("[1 x ", depth) + "i8" + repeat("]", depth);
    };
    CPPUNIT_ASSERT_EQUAL(MaxNesting,
                         unsigned{read(nested(MaxNesting)).variables[0]->valueType->depth});
    assertRefused(nested(100000), "nests too deeply");
    assertRefused("@v = global i8 " + repeat("add (i8 1, i8 ", 100000), "nests too deeply");
    CPPUNIT_ASSERT(
        read("@v = global i16384 -1").variables[0]->valueType->isInteger(MaxIntegerBits));
    assertRefused("@v = global i16385 0", "from 1 to 16384 bits");
    assertRefused("@v = external global [65536 x [65536 x i8]]", "too large");
    assertRefused("@v = external global <1025 x i8>", "from 1 to 1024 elements");
    assertBodyRefused("%y = load [65537 x i8], ptr %p", "llvm.memcpy");
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(ReaderTest);
