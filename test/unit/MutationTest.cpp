/// \file
/// Valid IR, damaged at random from a fixed seed, is refused or handled and never crashes.
#include "../fuzz/Exercise.h"

#include <cppunit/extensions/HelperMacros.h>

#include <iterator>
#include <random>
#include <sstream>

using namespace dagwood;

namespace {

// Spaces surround every token, so that a mutation can swap whole ones.
constexpr const char *Sample = R"(
%s = type { i8 , [ 2 x i32 ] , <{ ptr , double }> }
@t = private constant [ 2 x i8 ] c"a\00" , align 1
@v = global %s { i8 1 , [ 2 x i32 ] [ i32 2 , i32 ptrtoint ( ptr @t to i32 ) ] , <{ ptr , double }> <{ ptr blockaddress ( @f , %b ) , double 1.5 }> }
@w = alias i8 , ptr getelementptr ( %s , ptr @v , i32 0 , i32 1 )
declare signext i8 @g ( ptr byval ( %s ) , ... ) #0
define i32 @f ( i32 %x , ptr %p , <2 x i32> %u , i128 %k ) !dbg !1 {
e: %m = alloca %s , i32 %x , align 8
  %l = load <2 x i32> , ptr %p , !dbg !2
  switch i32 %x , label %a [ i32 1 , label %b i32 2 , label %a i32 4 , label %b i32 6 , label %b i32 8 , label %c ]
a: %n = phi i32 [ %x , %e ] , [ %r , %a ]
  %h = shufflevector <2 x i32> %l , <2 x i32> %u , <2 x i32> < i32 0 , i32 3 >
  %j = call <2 x i32> @llvm.smax.v2i32 ( <2 x i32> %h , <2 x i32> splat ( i32 1 ) )
  %o = bitcast <2 x i32> %j to i64
  %r = extractelement <2 x i32> %j , i64 %o
  %q = icmp slt i32 %r , %n
  br i1 %q , label %a , label %b , !prof !0
b: %d = sdiv i128 %k , 3
  %y = sitofp i128 %d to double
  %z = call i8 ( ptr , ... ) @g ( ptr %m , double %y , i64 ptrtoint ( ptr @w to i64 ) )
  %i = cmpxchg ptr %p , i8 %z , i8 0 seq_cst acquire
  %ok = extractvalue { i8 , i1 } %i , 1
  %t = select i1 %ok , i32 %x , i32 undef
  ret i32 %t
c: unreachable
}
attributes #0 = { noreturn "no-jump-tables" = "true" }
!0 = !{ !"branch_weights" , i32 1 , i32 9 }
!1 = !DISubprogram( file: !DIFile( filename: "a.c" ) , line: 1 )
!2 = !DILocation( line: 2 , scope: !1 )
)";

} // namespace

class MutationTest : public CppUnit::TestFixture {
  CPPUNIT_TEST_SUITE(MutationTest);
  CPPUNIT_TEST(survivesDamagedTokens);
  CPPUNIT_TEST(survivesBeingCutShort);
  CPPUNIT_TEST_SUITE_END();

  std::mt19937 random{2005};

  /// Mostly puts a token that looks alike in the place of another, which gets furthest.
  void mutate(std::vector<std::string> &tokens) {
    std::string &victim = tokens[random() % tokens.size()];
    std::string other = tokens[random() % tokens.size()];
    switch (random() % 8) {
    case 0:
      victim = " ";
      break;
    case 1:
      victim += " " + other;
      break;
    case 2:
      victim[random() % victim.size()] ^= static_cast<char>(1 << random() % 8);
      break;
    default:
      for (unsigned tries = 0; tries < 50 && (other[0] ^ victim[0]) > 7; ++tries)
        other = tokens[random() % tokens.size()];
      victim = other;
    }
  }

  void survivesDamagedTokens() {
    std::istringstream stream(Sample);
    const std::vector<std::string> original(std::istream_iterator<std::string>(stream), {});
    unsigned accepted = 0;
    constexpr unsigned Trials = 20000;
    for (unsigned trial = 0; trial < Trials; ++trial) {
      std::vector<std::string> tokens = original;
      for (unsigned count = 0; count <= trial % 2; ++count)
        mutate(tokens);
      std::string text;
      for (const std::string &token : tokens)
        text += token + " ";
      CPPUNIT_ASSERT_NO_THROW_MESSAGE(text, accepted += ir::exercise(text));
    }
    CPPUNIT_ASSERT(accepted > Trials / 100 && accepted < Trials / 2);
  }

  void survivesBeingCutShort() {
    std::string_view whole = Sample;
    CPPUNIT_ASSERT(ir::exercise(whole));
    for (std::size_t size = 0; size < whole.size(); ++size) {
      // A copy of exactly this size lets a sanitizer see any read past the end.
      std::vector<char> part(whole.begin(), whole.begin() + size);
      CPPUNIT_ASSERT_NO_THROW(ir::exercise({part.data(), size}));
    }
  }
};

CPPUNIT_TEST_SUITE_REGISTRATION(MutationTest);
