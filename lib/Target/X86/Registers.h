/// \file
/// X86's registers, and what the ABI does with each.
///
/// %al, %ax and %eax are one register under three names, and %ah is never used. Only four registers
/// have a name for their low byte, so each wider class has a subclass of just those four.
#pragma once

#include "dagwood/Target/Register.h"

namespace dagwood::x86 {

// The numbers are those of the machine's encoding.
inline constexpr Register EAX = Register::physical(0);
inline constexpr Register ECX = Register::physical(1);
inline constexpr Register EDX = Register::physical(2);
inline constexpr Register EBX = Register::physical(3);
inline constexpr Register ESP = Register::physical(4);
inline constexpr Register EBP = Register::physical(5);
inline constexpr Register ESI = Register::physical(6);
inline constexpr Register EDI = Register::physical(7);

constexpr Register xmm(unsigned number) { return Register::physical(8 + number); }

inline constexpr Register EFLAGS = Register::physical(16); ///< The carry, the sign and the rest.
inline constexpr Register ST0 = Register::physical(17);    ///< The top of the x87 stack.

/// The order of allocation: first the registers that need no saving, and %ebx late, since it is the
/// only one that can keep a byte across a call.
inline constexpr Register IntegerOrder[] = {EAX, ECX, EDX, ESI, EDI, EBX, EBP};
inline constexpr Register ByteOrder[] = {EAX, ECX, EDX, EBX};
inline constexpr Register FloatOrder[] = {xmm(0), xmm(1), xmm(2), xmm(3),
                                          xmm(4), xmm(5), xmm(6), xmm(7)};

inline constexpr RegisterClass GR32(0, "gr32", I32, IntegerOrder);
inline constexpr RegisterClass GR16(1, "gr16", I16, IntegerOrder);
inline constexpr RegisterClass GR8(2, "gr8", I8, ByteOrder);
inline constexpr RegisterClass GR32WithByte(3, "gr32_abcd", I32, ByteOrder);
inline constexpr RegisterClass GR16WithByte(4, "gr16_abcd", I16, ByteOrder);
inline constexpr RegisterClass FR32(5, "fr32", F32, FloatOrder);
inline constexpr RegisterClass FR64(6, "fr64", F64, FloatOrder);

/// What a function must leave as it found it.
inline constexpr RegisterSet CalleeSaved = {EBX, EBP, ESI, EDI};
inline constexpr RegisterSet CallerSaved =
    RegisterSet{EAX, ECX, EDX, EFLAGS, ST0} | RegisterSet(std::span(FloatOrder));

} // namespace dagwood::x86
