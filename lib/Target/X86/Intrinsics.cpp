/// \file
/// The intrinsics behind `<xmmintrin.h>` and `<emmintrin.h>`.
///
/// clang writes most of those headers as plain operations on vectors. What is left has no generic
/// meaning, or one that differs at the edges: a shift past the width gives zero here, and a float
/// out of range converts to the least integer. Each is one row of the table, and one machine node.
#include "VectorPatterns.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

/// A string that can be the argument of a template, so that the table can spell each instruction
/// where it lists the intrinsic.
template <std::size_t Size>
struct Name {
  constexpr Name(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }
  constexpr operator Mnemonic() const { return {text, Size - 1}; }
  char text[Size] = {};
};

/// Fails unless \p signature, in which `V` is any vector that fills a register, describes \p call.
/// The other letters are those of the IR's verifier, and `q` is i64.
void requireSignature(const ir::Instruction &call, std::string_view signature) {
  auto letterOf = [](const ir::Type *type) {
    if (type->isVector())
      return type->bits == VectorBits && type->isWholeVector() && type->element->bits >= 8 ? 'V'
                                                                                           : '?';
    return type->isVoid()        ? 'v'
           : type->isPointer()   ? 'p'
           : type->isInteger(8)  ? 'c'
           : type->isInteger(32) ? 'w'
           : type->isInteger(64) ? 'q'
                                 : '?';
  };
  std::string found = {letterOf(call.type), '('};
  for (const ir::Value *argument : call.arguments())
    found += letterOf(argument->type);
  if (found + ')' != signature)
    fail(call.location, "'llvm.{}' cannot have the type '{}'", call.intrinsicName(),
         ir::toString(call.signature->type));
}

Value argument(DAGBuilder &builder, const ir::Instruction &call, unsigned index) {
  Value value = builder.valueOf(call.arguments()[index]);
  return value.type().isVector() ? bitcast(builder.dag, value, VR128.type) : value;
}

/// \p row on \p inputs, as the type that \p call gives.
Value give(DAGBuilder &builder, const ir::Instruction &call, const Row &row, List<Input> inputs) {
  Value result = builder.dag.machine(row, inputs);
  ValueType type = builder.typeOf(call.type);
  return type.isVector() ? bitcast(builder.dag, result, type)
                         : builder.dag.zeroResize(result, type);
}

template <Name Instruction, Symmetry Order = Ordered>
Value binary(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Packed Rows(Instruction, Order, 3);
  requireSignature(call, "V(VV)");
  return give(builder, call, Rows.rr, {argument(builder, call, 0), argument(builder, call, 1)});
}

template <Name Instruction>
Value unary(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr PackedUnary Rows(Instruction);
  requireSignature(call, "V(V)");
  return give(builder, call, Rows.rr, {argument(builder, call, 0)});
}

/// Changes lane 0, and keeps the others.
template <Name Instruction>
Value inLowLane(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row InPlace(Instruction, "{0}, {0}", {def(VR128), tiedUse(VR128)});
  requireSignature(call, "V(V)");
  return give(builder, call, InPlace, {argument(builder, call, 0)});
}

template <Name Instruction, const RegisterClass &Result = GR32>
Value toInteger(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row Move(Instruction, "{1}, {0}", {def(Result), use(VR128)});
  requireSignature(call, Result.type == I64 ? "q(V)" : "w(V)");
  return give(builder, call, Move, {argument(builder, call, 0)});
}

template <const PackedShift &Rows>
Value shiftByScalar(DAGBuilder &builder, const ir::Instruction &call) {
  requireSignature(call, "V(Vw)");
  Value vector = argument(builder, call, 0), amount = argument(builder, call, 1);
  if (amount.isConstant())
    return give(builder, call, Rows.ri,
                {vector, immediate(std::min<std::int64_t>(amount.constant(), 64))});
  return give(builder, call, Rows.rr,
              {vector, Value(builder.dag.machine(MOVDToVector.rr, {amount}))});
}

[[noreturn]] void refuse(const ir::Function &function, const ir::Instruction &call,
                         std::string_view extension) {
  fail(call.location,
       "'{}' needs {} for 'llvm.{}', and Dagwood has nothing past SSE2; use the program's SSE2 or "
       "portable "
       "code, and compile without -march=native and any flag or attribute that turns {} on",
       function.global.name, extension, call.intrinsicName(), extension);
}

template <Name Instruction>
Value compare(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr PackedWithCode Rows(Instruction);
  requireSignature(call, "V(VVc)");
  Value x = argument(builder, call, 0), y = argument(builder, call, 1),
        code = argument(builder, call, 2);
  if (!code.isConstant())
    fail(call.location, "the condition of 'llvm.{}' must be a constant", call.intrinsicName());
  if (code.constant() >= 8)
    refuse(builder.dag.function().source, call, "AVX");
  return give(builder, call, Rows.rr, {x, y, immediate(code)});
}

// For a NaN, `comiss` sets the flags that say equal and below, and parity too. So only "above" is
// asked, and equality needs a second flag.
constexpr Name Eq = "{3}, {2}\nsete\t{0}\nsetnp\t{1}\nandb\t{1}, {0}";
constexpr Name Ne = "{3}, {2}\nsetne\t{0}\nsetp\t{1}\norb\t{1}, {0}";
constexpr Name Gt = "{3}, {2}\nseta\t{0}", Lt = "{2}, {3}\nseta\t{0}";
constexpr Name Ge = "{3}, {2}\nsetae\t{0}", Le = "{2}, {3}\nsetae\t{0}";

template <Name Instruction, Name Test>
Value testLowLanes(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row Sequence =
      settingFlags({Instruction, Test, {def(GR8), def(GR8), use(VR128), use(VR128)}});
  requireSignature(call, "w(VV)");
  return give(builder, call, Sequence, {argument(builder, call, 0), argument(builder, call, 1)});
}

template <Name Instruction>
Value effect(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row Bare = Row(Instruction, "", {}).with(Trait::SideEffects);
  requireSignature(call, "v()");
  appendEffect(builder, Bare, {});
  return {};
}

template <Name Instruction>
Value effectAt(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row Access = updating({Instruction, "{0}", {Memory}}).with(Trait::SideEffects);
  requireSignature(call, "v(p)");
  appendEffect(builder, Access, {argument(builder, call, 0), Value(), immediate(0)});
  return {};
}

constexpr Row storeUnderMask(Mnemonic name, const RegisterClass &word) {
  return storing({name, "{1}, {0}", {use(VR128), use(VR128), use(word, EDI)}})
      .with(Trait::SideEffects);
}

Value maskedStore(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr ByWord<Single<storeUnderMask>> Rows("maskmovdqu", "maskmovdqu");
  requireSignature(call, "v(VVp)");
  appendEffect(
      builder, Rows[builder.dag.wordType()],
      {argument(builder, call, 0), argument(builder, call, 1), argument(builder, call, 2)});
  return {};
}

Value readTimeStamp(DAGBuilder &builder, const ir::Instruction &call) {
  static constexpr Row RDTSC =
      Row("rdtsc", "", {def(GR32, EAX), def(GR32, EDX)}).with(Trait::SideEffects);
  requireSignature(call, "q()");
  SelectionDAG &dag = builder.dag;
  Node &halves = appendEffect(builder, RDTSC, {});
  Value high = dag.get(Op::Shl, dag.zeroResize(halves.result(1), I64), 32);
  return dag.get(Op::Or, high, dag.zeroResize(halves.result(0), I64));
}

// clang-format off
constexpr BuildRow Rows[] = {
    {"x86.sse.min.ps", binary<"minps">},          {"x86.sse2.min.pd", binary<"minpd">},
    {"x86.sse.max.ps", binary<"maxps">},          {"x86.sse2.max.pd", binary<"maxpd">},
    {"x86.sse.min.ss", binary<"minss">},          {"x86.sse2.min.sd", binary<"minsd">},
    {"x86.sse.max.ss", binary<"maxss">},          {"x86.sse2.max.sd", binary<"maxsd">},
    {"x86.sse.rcp.ps", unary<"rcpps">},           {"x86.sse.rcp.ss", inLowLane<"rcpss">},
    {"x86.sse.rsqrt.ps", unary<"rsqrtps">},       {"x86.sse.rsqrt.ss", inLowLane<"rsqrtss">},

    {"x86.sse.cmp.ps", compare<"cmpps">},         {"x86.sse2.cmp.pd", compare<"cmppd">},
    {"x86.sse.cmp.ss", compare<"cmpss">},         {"x86.sse2.cmp.sd", compare<"cmpsd">},
    {"x86.sse.comieq.ss", testLowLanes<"comiss", Eq>},    {"x86.sse2.comieq.sd", testLowLanes<"comisd", Eq>},
    {"x86.sse.comineq.ss", testLowLanes<"comiss", Ne>},   {"x86.sse2.comineq.sd", testLowLanes<"comisd", Ne>},
    {"x86.sse.comigt.ss", testLowLanes<"comiss", Gt>},    {"x86.sse2.comigt.sd", testLowLanes<"comisd", Gt>},
    {"x86.sse.comige.ss", testLowLanes<"comiss", Ge>},    {"x86.sse2.comige.sd", testLowLanes<"comisd", Ge>},
    {"x86.sse.comilt.ss", testLowLanes<"comiss", Lt>},    {"x86.sse2.comilt.sd", testLowLanes<"comisd", Lt>},
    {"x86.sse.comile.ss", testLowLanes<"comiss", Le>},    {"x86.sse2.comile.sd", testLowLanes<"comisd", Le>},
    {"x86.sse.ucomieq.ss", testLowLanes<"ucomiss", Eq>},  {"x86.sse2.ucomieq.sd", testLowLanes<"ucomisd", Eq>},
    {"x86.sse.ucomineq.ss", testLowLanes<"ucomiss", Ne>}, {"x86.sse2.ucomineq.sd", testLowLanes<"ucomisd", Ne>},
    {"x86.sse.ucomigt.ss", testLowLanes<"ucomiss", Gt>},  {"x86.sse2.ucomigt.sd", testLowLanes<"ucomisd", Gt>},
    {"x86.sse.ucomige.ss", testLowLanes<"ucomiss", Ge>},  {"x86.sse2.ucomige.sd", testLowLanes<"ucomisd", Ge>},
    {"x86.sse.ucomilt.ss", testLowLanes<"ucomiss", Lt>},  {"x86.sse2.ucomilt.sd", testLowLanes<"ucomisd", Lt>},
    {"x86.sse.ucomile.ss", testLowLanes<"ucomiss", Le>},  {"x86.sse2.ucomile.sd", testLowLanes<"ucomisd", Le>},

    {"x86.sse.cvtss2si", toInteger<"cvtss2si">},   {"x86.sse2.cvtsd2si", toInteger<"cvtsd2si">},
    {"x86.sse.cvttss2si", toInteger<"cvttss2si">}, {"x86.sse2.cvttsd2si", toInteger<"cvttsd2si">},
    {"x86.sse2.cvtps2dq", unary<"cvtps2dq">},      {"x86.sse2.cvtpd2dq", unary<"cvtpd2dq">},
    {"x86.sse2.cvttps2dq", unary<"cvttps2dq">},    {"x86.sse2.cvttpd2dq", unary<"cvttpd2dq">},
    {"x86.sse2.cvtpd2ps", unary<"cvtpd2ps">},      {"x86.sse2.cvtsd2ss", binary<"cvtsd2ss">},
    {"x86.sse.movmsk.ps", toInteger<"movmskps">},  {"x86.sse2.movmsk.pd", toInteger<"movmskpd">},
    {"x86.sse2.pmovmskb.128", toInteger<"pmovmskb">},

    {"x86.sse2.packsswb.128", binary<"packsswb">},        {"x86.sse2.packssdw.128", binary<"packssdw">},
    {"x86.sse2.packuswb.128", binary<"packuswb">},        {"x86.sse2.psad.bw", binary<"psadbw", Commutative>},
    {"x86.sse2.pavg.b", binary<"pavgb", Commutative>},    {"x86.sse2.pavg.w", binary<"pavgw", Commutative>},
    {"x86.sse2.pmulh.w", binary<"pmulhw", Commutative>},  {"x86.sse2.pmulhu.w", binary<"pmulhuw", Commutative>},
    {"x86.sse2.pmadd.wd", binary<"pmaddwd", Commutative>},

    {"x86.sse2.psll.w", binary<"psllw">}, {"x86.sse2.pslli.w", shiftByScalar<PSLLW>},
    {"x86.sse2.psll.d", binary<"pslld">}, {"x86.sse2.pslli.d", shiftByScalar<PSLLD>},
    {"x86.sse2.psll.q", binary<"psllq">}, {"x86.sse2.pslli.q", shiftByScalar<PSLLQ>},
    {"x86.sse2.psrl.w", binary<"psrlw">}, {"x86.sse2.psrli.w", shiftByScalar<PSRLW>},
    {"x86.sse2.psrl.d", binary<"psrld">}, {"x86.sse2.psrli.d", shiftByScalar<PSRLD>},
    {"x86.sse2.psrl.q", binary<"psrlq">}, {"x86.sse2.psrli.q", shiftByScalar<PSRLQ>},
    {"x86.sse2.psra.w", binary<"psraw">}, {"x86.sse2.psrai.w", shiftByScalar<PSRAW>},
    {"x86.sse2.psra.d", binary<"psrad">}, {"x86.sse2.psrai.d", shiftByScalar<PSRAD>},

    {"x86.sse.sfence", effect<"sfence">},     {"x86.sse2.lfence", effect<"lfence">},
    {"x86.sse2.mfence", effect<"mfence">},    {"x86.sse2.pause", effect<"pause">},
    {"x86.sse.ldmxcsr", effectAt<"ldmxcsr">}, {"x86.sse.stmxcsr", effectAt<"stmxcsr">},
    {"x86.sse2.clflush", effectAt<"clflush">}, {"x86.sse2.maskmov.dqu", maskedStore},
    {"x86.rdtsc", readTimeStamp},             {"readcyclecounter", readTimeStamp},
};

constexpr BuildRow Rows64[] = {
    {"x86.sse.cvtss2si64", toInteger<"cvtss2si", GR64>},   {"x86.sse2.cvtsd2si64", toInteger<"cvtsd2si", GR64>},
    {"x86.sse.cvttss2si64", toInteger<"cvttss2si", GR64>}, {"x86.sse2.cvttsd2si64", toInteger<"cvttsd2si", GR64>},
};

/// How the intrinsics of each later extension begin.
constexpr std::pair<std::string_view, std::string_view> Extensions[] = {
    {"x86.sse3.", "SSE3"},     {"x86.ssse3.", "SSSE3"}, {"x86.sse41.", "SSE4.1"},  {"x86.sse42.", "SSE4.2"},
    {"x86.sse4a.", "SSE4a"},   {"x86.avx.", "AVX"},     {"x86.avx2.", "AVX2"},     {"x86.avx512", "AVX-512"},
    {"x86.avx10", "AVX10"},    {"x86.fma", "FMA"},      {"x86.aesni.", "AES-NI"},  {"x86.pclmulqdq", "PCLMUL"},
    {"x86.sha", "SHA"},        {"x86.vcvtps2ph", "F16C"}, {"x86.bmi.", "BMI"},     {"x86.xop.", "XOP"},
};
// clang-format on

void nameExtension(const ir::Function &function, const ir::Instruction &call) {
  for (auto [prefix, extension] : Extensions)
    if (call.intrinsicName().starts_with(prefix))
      refuse(function, call, extension);
}

} // namespace

void addIntrinsics(Target &target) {
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.rows.add(Rows);
  if (target.wordType() == I64)
    hooks.rows.add(Rows64);
  hooks.explainRefusal = nameExtension;
}

} // namespace dagwood::x86
