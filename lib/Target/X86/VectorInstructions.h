/// \file
/// The SSE2 instructions that work on a whole register.
///
/// One class holds every vector type, and a row does not care which. Only `movups` can read 16
/// bytes at any address. So only a `movaps` is ever folded into another instruction.
#pragma once

#include "FloatInstructions.h"

namespace dagwood::x86 {

/// An operation that overwrites its first operand.
struct Packed : FloatBinary {
  constexpr Packed(Mnemonic name, Symmetry symmetry = Ordered, std::uint8_t latency = 1)
      : FloatBinary(name, VR128, symmetry, latency) {}
};

/// An operation whose result goes in a register of its own.
struct PackedUnary : Convert {
  constexpr PackedUnary(Mnemonic name) : Convert(name, VR128, VR128) {}
};

/// An operation with an immediate that says which lanes to take, or how to compare them.
struct PackedWithCode {
  constexpr PackedWithCode(Mnemonic name)
      : rm(loading({name, "{5}, {2}, {0}", {def(VR128), tiedUse(VR128), Memory, Immediate}})),
        rr(Row(name, "{3}, {2}, {0}", {def(VR128), tiedUse(VR128), use(VR128), Immediate})
               .folding(2, rm)) {}
  Row rm, rr;
};

/// A shuffle of one register into another.
struct Permute {
  constexpr Permute(Mnemonic name)
      : rm(loading({name, "{4}, {1}, {0}", {def(VR128), Memory, Immediate}})),
        rr(Row(name, "{2}, {1}, {0}", {def(VR128), use(VR128), Immediate}).folding(1, rm)) {}
  Row rm, rr;
};

/// A shift by an immediate, or by the low 64 bits of a register. It may go past the width.
struct PackedShift : Packed {
  constexpr PackedShift(Mnemonic name)
      : Packed(name), ri(name, "{2}, {0}", {def(VR128), tiedUse(VR128), Immediate}) {}
  Row ri;
};

inline constexpr Row MOVAPSrm = loading({"movaps", "{1}, {0}", {def(VR128), Memory}});
inline constexpr Row MOVAPSmr = storing({"movaps", "{0}, {1}", {use(VR128), Memory}});
inline constexpr Row MOVAPSrr = Row("movaps", "{1}, {0}", {def(VR128), use(VR128)});
inline constexpr Row MOVUPSrm = loading({"movups", "{1}, {0}", {def(VR128), Memory}});
inline constexpr Row MOVUPSmr = storing({"movups", "{0}, {1}", {use(VR128), Memory}});
inline constexpr Row ZEROS = Row("pxor", "{0}, {0}", {def(VR128)}).with(Trait::Rematerializable);
inline constexpr Row ONES = Row("pcmpeqd", "{0}, {0}", {def(VR128)}).with(Trait::Rematerializable);

// The first two clear the rest of the register.
inline constexpr Convert MOVDToVector("movd", VR128, GR32), MOVQToVector("movq", VR128, GR64);
inline constexpr Row MOVDFromVector = Row("movd", "{1}, {0}", {def(GR32), use(VR128)}).taking(3);
inline constexpr Row MOVQFromVector = Row("movq", "{1}, {0}", {def(GR64), use(VR128)}).taking(3);
inline constexpr Row PEXTRW =
    Row("pextrw", "{2}, {1}, {0}", {def(GR32), use(VR128), Immediate}).taking(3);
inline constexpr Row PINSRWrm =
    loading({"pinsrw", "{5}, {2}, {0}", {def(VR128), tiedUse(VR128), Memory, Immediate}});
inline constexpr Row PINSRW =
    Row("pinsrw", "{3}, {2:k}, {0}", {def(VR128), tiedUse(VR128), use(GR16), Immediate})
        .folding(2, PINSRWrm);
inline constexpr Row PMOVMSKB("pmovmskb", "{1}, {0}", {def(GR32), use(VR128)});
inline constexpr Row MOVMSKPS("movmskps", "{1}, {0}", {def(GR32), use(VR128)});
inline constexpr Row MOVMSKPD("movmskpd", "{1}, {0}", {def(GR32), use(VR128)});

inline constexpr Packed PAND("pand", Commutative), POR("por", Commutative),
    PXOR("pxor", Commutative);
inline constexpr Packed PANDN("pandn"); ///< Inverts its first operand.
/// Multiplies the low halves of 64-bit lanes.
inline constexpr Packed PMULUDQ("pmuludq", Commutative, 5);
/// Multiplies signed 16-bit lanes, and adds the products in pairs.
inline constexpr Packed PMADDWD("pmaddwd", Commutative, 5);
inline constexpr Packed PADDQ("paddq", Commutative);
/// These give their second operand unless the first is less, or greater. A NaN is neither.
inline constexpr Packed MINPS("minps"), MINPD("minpd"), MAXPS("maxps"), MAXPD("maxpd");
inline constexpr PackedWithCode CMPPS("cmpps"), CMPPD("cmppd");

inline constexpr PackedShift PSLLW("psllw"), PSLLD("pslld"), PSLLQ("psllq");
inline constexpr PackedShift PSRLW("psrlw"), PSRLD("psrld"), PSRLQ("psrlq");
inline constexpr PackedShift PSRAW("psraw"), PSRAD("psrad");
/// These two shift the whole register, by a number of bytes.
inline constexpr Row PSLLDQ("pslldq", "{2}, {0}", {def(VR128), tiedUse(VR128), Immediate});
inline constexpr Row PSRLDQ("psrldq", "{2}, {0}", {def(VR128), tiedUse(VR128), Immediate});

/// Each halves the lanes of two registers, and saturates: to signed numbers, or to unsigned.
inline constexpr Packed PACKSSWB("packsswb"), PACKSSDW("packssdw"), PACKUSWB("packuswb");
inline constexpr Permute PSHUFD("pshufd"), PSHUFLW("pshuflw"), PSHUFHW("pshufhw");
/// Takes two 32-bit lanes of its first operand, and then two of its second.
inline constexpr PackedWithCode SHUFPS("shufps");

inline constexpr PackedUnary CVTTPS2DQ("cvttps2dq"), CVTTPD2DQ("cvttpd2dq"), CVTPD2PS("cvtpd2ps");

} // namespace dagwood::x86
