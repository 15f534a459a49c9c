/// \file
/// The signatures of intrinsics.
///
/// An intrinsic that is not listed here passes the verifier, and is refused by name if no later
/// pass knows it. So any intrinsic that a pass does act on needs a row.
#include "Checks.h"

#include <algorithm>
#include <array>

namespace dagwood::ir {
namespace {

/// A signature is the result, then the parameters in brackets. Each type is one letter:
///
///     v  void     p  ptr     b  i1     c  i8     w  i32     n  any integer     a  any type
///     I  an integer type, the same each time       F  a floating-point type, the same each time
///     V  a vector type, the same each time         E  the element of I, F or V
///     B  i1     P  ptr     N  any integer          O  { I, B }     R  { F, N }     T  { F, F }
///
/// B, F, I, N and P may be vectors, all of one length. A `#` before a letter asks for a constant.
struct Row {
  std::string_view name;
  std::string_view signature;
};

// clang-format off
constexpr auto Rows = std::to_array<Row>({
    {"abs", "I(I#b)"}, {"bitreverse", "I(I)"}, {"bswap", "I(I)"},
    {"ctlz", "I(I#b)"}, {"ctpop", "I(I)"}, {"cttz", "I(I#b)"},
    {"fshl", "I(III)"}, {"fshr", "I(III)"},
    {"smax", "I(II)"}, {"smin", "I(II)"}, {"umax", "I(II)"}, {"umin", "I(II)"},
    {"scmp", "N(II)"}, {"ucmp", "N(II)"},
    {"sadd.sat", "I(II)"}, {"ssub.sat", "I(II)"}, {"sshl.sat", "I(II)"},
    {"uadd.sat", "I(II)"}, {"usub.sat", "I(II)"}, {"ushl.sat", "I(II)"},
    {"sadd.with.overflow", "O(II)"}, {"ssub.with.overflow", "O(II)"},
    {"uadd.with.overflow", "O(II)"}, {"usub.with.overflow", "O(II)"},
    {"smul.with.overflow", "O(II)"}, {"umul.with.overflow", "O(II)"},

    {"fabs", "F(F)"}, {"sqrt", "F(F)"}, {"canonicalize", "F(F)"}, {"arithmetic.fence", "F(F)"},
    {"floor", "F(F)"}, {"ceil", "F(F)"}, {"trunc", "F(F)"}, {"rint", "F(F)"},
    {"nearbyint", "F(F)"}, {"round", "F(F)"}, {"roundeven", "F(F)"},
    {"sin", "F(F)"}, {"cos", "F(F)"}, {"tan", "F(F)"},
    {"asin", "F(F)"}, {"acos", "F(F)"}, {"atan", "F(F)"}, {"atan2", "F(FF)"},
    {"sinh", "F(F)"}, {"cosh", "F(F)"}, {"tanh", "F(F)"},
    {"exp", "F(F)"}, {"exp2", "F(F)"}, {"exp10", "F(F)"},
    {"log", "F(F)"}, {"log2", "F(F)"}, {"log10", "F(F)"},
    {"pow", "F(FF)"}, {"powi", "F(Fn)"}, {"ldexp", "F(FN)"}, {"frexp", "R(F)"},
    {"modf", "T(F)"}, {"sincos", "T(F)"},
    {"copysign", "F(FF)"}, {"fma", "F(FFF)"}, {"fmuladd", "F(FFF)"},
    {"minnum", "F(FF)"}, {"maxnum", "F(FF)"}, {"minimum", "F(FF)"}, {"maximum", "F(FF)"},
    {"minimumnum", "F(FF)"}, {"maximumnum", "F(FF)"},
    {"lround", "N(F)"}, {"llround", "N(F)"}, {"lrint", "N(F)"}, {"llrint", "N(F)"},
    {"fptosi.sat", "N(F)"}, {"fptoui.sat", "N(F)"}, {"is.fpclass", "B(F#w)"},
    {"get.rounding", "w()"}, {"flt.rounds", "w()"},

    {"memcpy", "v(ppn#b)"}, {"memcpy.inline", "v(ppn#b)"}, {"memmove", "v(ppn#b)"},
    {"memset", "v(pcn#b)"}, {"memset.inline", "v(pcn#b)"},
    {"va_start", "v(p)"}, {"va_end", "v(p)"}, {"va_copy", "v(pp)"},
    {"stacksave", "p()"}, {"stackguard", "p()"}, {"stackrestore", "v(p)"},
    {"returnaddress", "p(#w)"}, {"frameaddress", "p(#w)"}, {"addressofreturnaddress", "p()"},
    {"eh.sjlj.setjmp", "w(p)"}, {"eh.sjlj.longjmp", "v(p)"}, {"eh.dwarf.cfa", "p(w)"},
    {"eh.unwind.init", "v()"}, {"threadlocal.address", "p(p)"}, {"thread.pointer", "p()"},
    {"ptrmask", "P(PN)"}, {"load.relative", "p(pn)"}, {"prefetch", "v(p#w#w#w)"},
    {"clear_cache", "v(pp)"}, {"readcyclecounter", "n()"},
    {"eh.typeid.for", "w(p)"}, {"pin", "F(F)"}, {"pin", "I(I)"}, // ch20
    {"asm.label", "w(#w)"}, {"trap", "v()"}, {"debugtrap", "v()"}, {"ubsantrap", "v(#c)"},

    {"lifetime.start", "v(p)"}, {"lifetime.start", "v(#np)"},
    {"lifetime.end", "v(p)"}, {"lifetime.end", "v(#np)"},
    {"invariant.start", "p(#np)"}, {"invariant.end", "v(p#np)"},
    {"launder.invariant.group", "p(p)"}, {"strip.invariant.group", "p(p)"},
    {"assume", "v(b)"}, {"donothing", "v()"}, {"sideeffect", "v()"},
    {"expect", "I(II)"}, {"expect.with.probability", "I(IIa)"},
    {"is.constant", "b(a)"}, {"objectsize", "n(p#b#b#b)"},
    {"annotation", "I(Ippw)"}, {"ptr.annotation", "p(pppwp)"}, {"var.annotation", "v(pppwp)"},

    {"vector.reduce.add", "E(I)"}, {"vector.reduce.mul", "E(I)"},
    {"vector.reduce.and", "E(I)"}, {"vector.reduce.or", "E(I)"}, {"vector.reduce.xor", "E(I)"},
    {"vector.reduce.smax", "E(I)"}, {"vector.reduce.smin", "E(I)"},
    {"vector.reduce.umax", "E(I)"}, {"vector.reduce.umin", "E(I)"},
    {"vector.reduce.fadd", "E(EF)"}, {"vector.reduce.fmul", "E(EF)"},
    {"vector.reduce.fmax", "E(F)"}, {"vector.reduce.fmin", "E(F)"},
    {"vector.reduce.fmaximum", "E(F)"}, {"vector.reduce.fminimum", "E(F)"},
    {"experimental.cttz.elts", "n(I#b)"}, {"experimental.vector.extract.last.active", "E(VBE)"}, // ch21
    {"masked.load", "V(p#wBV)"}, {"masked.load", "V(pBV)"},
    {"masked.store", "v(Vp#wB)"}, {"masked.store", "v(VpB)"},
    {"masked.gather", "V(P#wBV)"}, {"masked.gather", "V(PBV)"},
    {"masked.scatter", "v(VP#wB)"}, {"masked.scatter", "v(VPB)"},
    {"masked.expandload", "V(pBV)"}, {"masked.compressstore", "v(VpB)"},
});
// clang-format on

constexpr auto SortedRows = [] {
  auto rows = Rows;
  std::ranges::sort(rows, {}, &Row::name);
  return rows;
}();

/// Matches the types of one call against one signature.
class Matcher {
public:
  bool matches(std::string_view signature, const Instruction &call) {
    std::span<Value *> arguments = call.arguments();
    std::size_t used = 0;
    bool needsConstant = false;
    for (char letter : signature.substr(2, signature.size() - 3)) {
      if (letter == '#') {
        needsConstant = true;
        continue;
      }
      if (used == arguments.size() || !matches(letter, arguments[used]->type) ||
          (std::exchange(needsConstant, false) && !arguments[used]->is<ConstantInt>()))
        return false;
      ++used;
    }
    return used == arguments.size() && matches(signature[0], call.type) &&
           (!element || (overloaded->isVector() && overloaded->element == element));
  }

private:
  static bool bind(const Type *&variable, const Type *type) {
    return (variable = variable ? variable : type) == type;
  }

  bool matchesPair(const Type *type, char first, char second) {
    return type->isStruct() && type->count == 2 && matches(first, type->fields[0]) &&
           matches(second, type->fields[1]);
  }

  bool matches(char letter, const Type *type) {
    switch (letter) {
    case 'a':
      return true;
    case 'v':
      return type->isVoid();
    case 'p':
      return type->isPointer();
    case 'n':
      return type->isInteger();
    case 'b':
    case 'c':
    case 'w':
      return type->isInteger(letter == 'b' ? 1 : letter == 'c' ? 8 : 32);
    case 'O':
      return matchesPair(type, 'I', 'B');
    case 'R':
      return matchesPair(type, 'F', 'N');
    case 'T':
      return matchesPair(type, 'F', 'F');
    case 'E':
      return bind(element, type);
    default:
      shape = shape ? shape : type;
      return haveSameLanes(shape, type) && matchesLanes(letter, type);
    }
  }

  bool matchesLanes(char letter, const Type *type) {
    const Type *lane = type->laneType();
    switch (letter) {
    case 'B':
      return lane->isInteger(1);
    case 'N':
      return lane->isInteger();
    case 'P':
      return lane->isPointer();
    case 'I':
      return lane->isInteger() && bind(overloaded, type);
    case 'F':
      return lane->isFloatingPoint() && bind(overloaded, type);
    default:
      return type->isVector() && bind(overloaded, type);
    }
  }

  const Type *overloaded = nullptr; ///< What I, F or V stands for.
  const Type *element = nullptr;    ///< What E stands for.
  const Type *shape = nullptr;      ///< The first type that may be a vector.
};

} // namespace

void checkIntrinsicCall(const Instruction &call, const Function &intrinsic) {
  std::string_view name = intrinsic.intrinsicName;
  auto rows = std::ranges::equal_range(SortedRows, name, {}, &Row::name);
  auto fits = [&](const Row &row) { return Matcher().matches(row.signature, call); };
  if (call.signature->type != intrinsic.signature.type)
    fail(call.location, "@{} is declared as '{}', but called as '{}'", intrinsic.global.name,
         toString(intrinsic.signature.type), toString(call.signature->type));
  if (!rows.empty() && std::ranges::none_of(rows, fits))
    fail(call.location,
         "'llvm.{}' cannot have the type '{}', or one of its arguments must be a constant", name,
         toString(call.signature->type));

  if (name == "bswap" && call.type->laneType()->bits % 16 != 0)
    fail(call.location, "'llvm.bswap' needs an even number of bytes");
  if ((name == "scmp" || name == "ucmp") && call.type->laneType()->bits < 2)
    fail(call.location, "'llvm.{}' needs a result of at least two bits", name);
}

} // namespace dagwood::ir
