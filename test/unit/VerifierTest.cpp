/// \file
/// IR that reads, but that the back end must never see.
#include "IRFixture.h"

using namespace dagwood::ir;

class VerifierTest : public IRFixture {
  CPPUNIT_TEST_SUITE(VerifierTest);
  CPPUNIT_TEST(checksOperandTypes);
  CPPUNIT_TEST(checksBranches);
  CPPUNIT_TEST(checksPhis);
  CPPUNIT_TEST(checksDominance);
  CPPUNIT_TEST(checksIntrinsics);
  CPPUNIT_TEST(checksGlobals);
  CPPUNIT_TEST_SUITE_END();

  void checksOperandTypes() {
    assertBodyRefused("%y = fadd i32 %x, %x", "needs floating-point operands");
    assertBodyRefused("%y = zext i32 %x to i8", "cannot convert 'i32' to 'i8'");
    assertBodyRefused("%y = bitcast ptr %p to i32", "cannot convert");
    assertBodyRefused("%y = select i32 %x, i32 1, i32 2", "a condition");
    assertBodyRefused("%y = load i32, i32 %x", "needs a pointer");
    assertBodyRefused("%y = getelementptr { i8 }, ptr %p, i32 0, i32 %x", "constant below 1");
    assertBodyRefused("%y = insertvalue { i8 } undef, i32 %x, 0", "a member of type 'i8'");
    assertBodyRefused("call void (i8) %p(i32 %x)", "an argument of type 'i8'");
    assertBodyRefused("call void %p(ptr signext %p)", "need an integer");
    assertBodyRefused("ret i32 %x", "a value of type 'void'");
  }

  void checksBranches() {
    assertBodyRefused("top: br label %top", "entry block");
    assertBodyRefused("br i32 %x, label %a, label %a\na:", "a condition of type 'i1'");
    assertBodyRefused("switch i32 %x, label %a [ i32 5, label %a i32 5, label %a ]\na:",
                      "two cases for 5");
    assertBodyRefused("switch i32 %x, label %a [ i32 %x, label %a ]\na:", "plain integers");
  }

  void checksPhis() {
    const std::string diamond = "top: br i1 %c, label %a, label %b\na: br label %b\nb: ";
    assertBodyRefused(diamond + "%y = phi i32 [ 1, %a ]", "no value for its predecessor %top");
    assertBodyRefused(diamond + "%y = phi i32 [ 1, %a ], [ 2, %top ], [ 3, %b ]",
                      "does not branch to %b");
    assertBodyRefused(diamond + "%z = add i32 1, 1\n%y = phi i32 [ 1, %a ], [ 2, %top ]",
                      "must come before");
  }

  void checksDominance() {
    const std::string diamond =
        "top: br i1 %c, label %a, label %b\na: %y = add i32 1, 1\nbr label %b\nb: ";
    assertBodyRefused("%y = add i32 %y, 1", "%y is not defined on every path");
    assertBodyRefused(diamond + "%z = add i32 %y, 1", "%y is not defined on every path");
    assertBodyRefused(diamond + "%z = phi i32 [ 1, %a ], [ %y, %top ]",
                      "%y is not defined on every path");
  }

  void checksIntrinsics() {
    assertBodyRefused("%y = call i32 @llvm.smax.i32(i32 %x, i8 1)",
                      "'llvm.smax' cannot have the type");
    assertBodyRefused("%y = call i32 @llvm.ctlz.i32(i32 %x, i1 %c)", "must be a constant");
    assertBodyRefused("%y = call i8 @llvm.bswap.i8(i8 1)", "even number of bytes");
    assertBodyRefused("call void @llvm.va_start(ptr %p)", "end in '...'");
    assertBodyRefused("call void @llvm.trap()\nstore ptr @llvm.trap, ptr %p", "has no address");
  }

  void checksGlobals() {
    assertRefused("@a = alias i8, ptr @b\n@b = alias i8, ptr @a", "cycle");
    assertRefused("@a = alias i8, ptr @b\n@b = external global i8", "that this module defines");
    assertRefused("@a = common global i8 1", "starts as zero");
    assertRefused("declare internal void @f()", "cannot have 'internal' linkage");
    assertRefused("@a = global i8 0\n@\"\\01a\" = global i8 0", "the same symbol");
    assertRefused("@a = global i32 mul (i32 ptrtoint (ptr @a to i32), i32 2)",
                  "the linker cannot work out");
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(VerifierTest);
