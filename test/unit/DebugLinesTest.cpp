/// \file
/// Files, lines and columns from debug metadata.
#include "IRFixture.h"

using namespace dagwood::ir;

class DebugLinesTest : public IRFixture {
  CPPUNIT_TEST_SUITE(DebugLinesTest);
  CPPUNIT_TEST(takesTheFileFromTheScope);
  CPPUNIT_TEST_SUITE_END();

  std::string describe(std::uint32_t index) const {
    const DebugLocation &place = module->debugLocations.at(index);
    const DebugFile &file = module->debugFiles.at(place.file);
    return fmt::format("{}/{}:{}:{}", file.directory, file.name, place.line, place.column);
  }

  void takesTheFileFromTheScope() {
    read(R"(define void @f(ptr %p) !dbg !1 {
              store i8 0, ptr %p, !dbg !4
              store i8 1, ptr %p, !dbg !99
              ret void, !dbg !DILocation(line: 9, scope: !1)
            }
            !1 = distinct !DISubprogram(name: "f(", scope: !2, file: !2, line: 3, flags: A | B, retainedNodes: !{})
            !2 = !DIFile(filename: "a\20b.c", directory: "/src")
            !3 = !DILexicalBlockFile(scope: !1, file: !DIFile(filename: "x.h", directory: "/inc"))
            !4 = !DILocation(line: 70, column: 5, scope: !3, inlinedAt: !DILocation(line: 1, scope: !1)))");
    const Function &function = *module->functions[0];
    const Instruction &first = *function.entry().first;
    CPPUNIT_ASSERT_EQUAL(std::string("/src/a b.c:3:0"), describe(function.debugLocation));
    CPPUNIT_ASSERT_EQUAL(std::string("/inc/x.h:70:5"), describe(first.debugLocation));
    CPPUNIT_ASSERT_EQUAL(0U, first.next->debugLocation);
    CPPUNIT_ASSERT_EQUAL(std::string("/src/a b.c:9:0"), describe(first.next->next->debugLocation));
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(DebugLinesTest);
