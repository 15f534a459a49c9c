/// \file
/// Reading a function at a time gives what reading the whole module does, or gives up.
#include "dagwood/IR/LazyReader.h"

#include "IRFixture.h"
#include "dagwood/Dagwood.h"

using namespace dagwood;
using namespace dagwood::ir;

namespace {

/// Everything that a body may refer to comes after it.
constexpr std::string_view Forward = R"(
define i32 @first(i32 %"a\20b") {
  %c = icmp eq i32 %"a\20b", 0
  br i1 %c, label %rare, label %end, !prof !0
rare:
  call void @later(i8 1) #0
  br label %end
end:
  ret i32 %"a\20b"
}
define available_externally void @elsewhere() {
  ret void
}
define i32 @second(i32 %"a\20b") {
  %sum = add i32 %"a\20b", ptrtoint (ptr @variable to i32)
  ret i32 %sum
}
declare void @later(i8 signext)
@variable = global i32 0
attributes #0 = { cold }
!0 = !{!"branch_weights", i32 1, i32 99}
)";

/// The first body ends where no line starts.
constexpr std::string_view OnOneLine = "define i32 @f() { ret i32 1 }\n"
                                       "define i32 @g() {\n  ret i32 2\n}\n";
constexpr std::string_view Undeclared = "define i32 @f(i32 %x) {\n"
                                        "  %r = call i32 @llvm.bswap.i32(i32 %x)\n"
                                        "  ret i32 %r\n}\n";
/// The fault that comes first in the text is not the one that skipping the bodies meets first.
constexpr std::string_view TwoFaults = "define void @f() {\n  rat void\n}\ndeclare nonsense\n";

struct AnyLayout : TargetChooser {
  std::string_view chooseLayout(const ModuleHeader &) override { return "E-p:32:32-i64:64"; }
};

void readAll(std::string_view text) {
  AnyLayout layout;
  for (LazyReader reader(text, layout); reader.next();)
    continue;
}

} // namespace

class LazyReaderTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(LazyReaderTest);
  CPPUNIT_TEST(keepsOneBodyAtATime);
  CPPUNIT_TEST(givesUpOnWhatItCannotKnow);
  CPPUNIT_TEST(compilesAsTheWholeModuleDoes);
  CPPUNIT_TEST_SUITE_END();

  void keepsOneBodyAtATime() {
    AnyLayout layout;
    LazyReader reader(Forward, layout);
    const Function &first = *reader.next();
    verify(first);
    const Signature &call = *first.blocks[1]->first->signature;
    CPPUNIT_ASSERT(call.isCold && call.parameters[0].isSignExtended);
    CPPUNIT_ASSERT_EQUAL(99U, first.entry().terminator().weights[1]);

    const Function &second = *reader.next();
    verify(second);
    CPPUNIT_ASSERT(second.global.name == "second" && first.blocks.empty());
    CPPUNIT_ASSERT(!reader.next());
  }

  void givesUpOnWhatItCannotKnow() {
    for (std::string_view text : {OnOneLine, Undeclared, TwoFaults})
      CPPUNIT_ASSERT_THROW(readAll(text), CompileError);
  }

  // Threads share a module that has been read whole.
  void compilesAsTheWholeModuleDoes() {
    Options one, two;
    one.target = two.target = "ppc32";
    two.threads = 2;
    for (std::string_view text : {Forward, OnOneLine, Undeclared, TwoFaults}) {
      Result lazy = compile(text, one), whole = compile(text, two);
      CPPUNIT_ASSERT_EQUAL(text != TwoFaults, static_cast<bool>(lazy));
      CPPUNIT_ASSERT_EQUAL(whole.output, lazy.output);
      CPPUNIT_ASSERT_EQUAL(whole.diagnostics, lazy.diagnostics);
    }
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(LazyReaderTest);
