/// \file
/// X86's floating-point instructions: scalar SSE2, and just enough x87 to return a value.
///
/// Here only the low lane of an SSE register matters. Bitwise instructions read all sixteen bytes
/// of a memory operand, so no load or spill is ever folded into one.
#pragma once

#include "Instructions.h"

namespace dagwood::x86 {

/// One family for each floating-point type.
template <class Family>
struct ByPrecision {
  template <class... Options>
  constexpr ByPrecision(Mnemonic single, Mnemonic twice, Options... options)
      : f32(single, FR32, options...), f64(twice, FR64, options...) {}

  constexpr const Family &operator[](ValueType type) const { return type == F32 ? f32 : f64; }

  Family f32, f64;
};

/// Moves, and the ways into and out of %st(0), which lead through memory.
struct FloatMove {
  constexpr FloatMove(Mnemonic name, const RegisterClass &in)
      : rm(loading({name, "{1}, {0}", {def(in), Memory}})),
        mr(storing({name, "{0}, {1}", {use(in), Memory}})),
        rr(Row("movaps", "{1}, {0}", {def(in), use(in)}).folding(0, mr).folding(1, rm)),
        zero(Row("xorps", "{0}, {0}", {def(in)}).with(Trait::Rematerializable)),
        conditional(
            readingFlags(
                {"j{3:c}", "1f\nmovaps\t{2}, {0}\n1:", {def(in), tiedUse(in), use(in), Code}})
                .shownAs("select_{3:c}")),
        push(Row(name, in.type == F32 ? "{0}, {1}\nflds\t{1}" : "{0}, {1}\nfldl\t{1}",
                 {use(in), Memory})
                 .with(Trait::SideEffects)
                 .clobbering({ST0})),
        pop(Row(in.type == F32 ? "fstps" : "fstpl",
                in.type == F32 ? "{1}\nmovss\t{1}, {0}" : "{1}\nmovsd\t{1}, {0}", {def(in), Memory})
                .with(Trait::SideEffects)
                .reading({ST0})) {}
  Row rm, mr, rr, zero;
  Row conditional; ///< Moves unless the condition holds. Its branch stays within the row.
  Row push, pop;
};

/// An operation that overwrites its first operand.
struct FloatBinary {
  constexpr FloatBinary(Mnemonic name, const RegisterClass &in, Symmetry symmetry,
                        std::uint8_t latency)
      : rm(loading(Row(name, "{2}, {0}", {def(in), tiedUse(in), Memory}).taking(latency))),
        rr(Row(name, "{2}, {0}", {def(in), tiedUse(in), use(in)})
               .taking(latency)
               .commuting(symmetry)
               .folding(2, rm)) {}
  Row rm, rr;
};

/// A bitwise operation. Its memory form is for masks in the constant pool.
struct FloatLogic {
  constexpr FloatLogic(Mnemonic name, const RegisterClass &in, Symmetry symmetry)
      : rm(loading({name, "{2}, {0}", {def(in), tiedUse(in), Memory}})),
        rr(Row(name, "{2}, {0}", {def(in), tiedUse(in), use(in)}).commuting(symmetry)) {}
  Row rm, rr;
};

/// A comparison. It sets the flags as an unsigned one would, and for a NaN sets Z, P and C.
struct FloatCompare {
  constexpr FloatCompare(Mnemonic name, const RegisterClass &in)
      : rm(loading(settingFlags({name, "{1}, {0}", {use(in), Memory}}))),
        rr(settingFlags({name, "{1}, {0}", {use(in), use(in)}}).taking(3).folding(1, rm)) {}
  Row rm, rr;
};

/// A conversion from an integer. It writes only the low lane, so it clears the register first, or
/// it would wait for whatever wrote that last.
struct FromInteger {
  constexpr FromInteger(Mnemonic name, const RegisterClass &in, const RegisterClass *from = &GR32)
      : rm(loading(Row(name, "{1}, {0}", {def(in), Memory}).taking(5))),
        rr(Row(name, "{1}, {0}", {def(in), use(*from)}).taking(5).folding(1, rm)) {}
  Row rm, rr;
};

inline constexpr ByPrecision<FloatMove> FMOV("movss", "movsd");
inline constexpr auto FDROP = Row("fstp", "%st(0)", {}).with(Trait::SideEffects).reading({ST0});

inline constexpr ByPrecision<FloatBinary> FADD("addss", "addsd", Commutative, 3);
inline constexpr ByPrecision<FloatBinary> FSUB("subss", "subsd", Ordered, 3);
inline constexpr ByPrecision<FloatBinary> FMUL("mulss", "mulsd", Commutative, 4);
inline constexpr ByPrecision<FloatBinary> FDIV("divss", "divsd", Ordered, 13);
// These two give all ones or all zeros.
inline constexpr ByPrecision<FloatBinary> FCMPEQ("cmpeqss", "cmpeqsd", Commutative, 3);
inline constexpr ByPrecision<FloatBinary> FCMPNEQ("cmpneqss", "cmpneqsd", Commutative, 3);
inline constexpr ByPrecision<FloatLogic> FAND("andps", "andpd", Commutative);
inline constexpr ByPrecision<FloatLogic> FOR("orps", "orpd", Commutative);
inline constexpr ByPrecision<FloatLogic> FXOR("xorps", "xorpd", Commutative);
inline constexpr ByPrecision<FloatCompare> UCOMI("ucomiss", "ucomisd");

// A square root waits for its destination in any case, so that may as well be its operand.
inline constexpr auto SQRTSS = Row("sqrtss", "{0}, {0}", {def(FR32), tiedUse(FR32)}).taking(14);
inline constexpr auto SQRTSD = Row("sqrtsd", "{0}, {0}", {def(FR64), tiedUse(FR64)}).taking(20);

inline constexpr auto CVTSS2SD = Row("cvtss2sd", "{1}, {0}", {def(FR64), use(FR32)}).taking(4);
inline constexpr auto CVTSD2SS = Row("cvtsd2ss", "{1}, {0}", {def(FR32), use(FR64)}).taking(4);
inline constexpr ByPrecision<FromInteger> CVTSI2F("xorps\t{0}, {0}\ncvtsi2ssl",
                                                  "xorps\t{0}, {0}\ncvtsi2sdl");
inline constexpr Convert CVTTSS2SI("cvttss2si", GR32, FR32);
inline constexpr Convert CVTTSD2SI("cvttsd2si", GR32, FR64);

inline constexpr auto MOVDToInteger = Row("movd", "{1}, {0}", {def(GR32), use(FR32)})
                                          .taking(3)
                                          .folding(0, FMOV.f32.mr)
                                          .folding(1, MOV.i32.rm);
inline constexpr auto MOVDToSingle = Row("movd", "{1}, {0}", {def(FR32), use(GR32)})
                                         .taking(3)
                                         .folding(0, MOV.i32.mr)
                                         .folding(1, FMOV.f32.rm);
/// The upper half of the double is zero.
inline constexpr Convert MOVDToDouble("movd", FR64, GR32);

} // namespace dagwood::x86
