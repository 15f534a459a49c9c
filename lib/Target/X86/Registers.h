/// \file
/// X86's registers, and what the ABI does with each.
///
/// %al, %ax, %eax and %rax are one register under four names, and %ah is never used. In 32-bit
/// mode, only four registers have a name for their low byte, so each wider class has a subclass of
/// just those four. Rows name the classes here; 64-bit mode has larger ones under the same ids.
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

constexpr Register r(unsigned number) { return Register::physical(number); }
constexpr Register xmm(unsigned number) { return Register::physical(16 + number); }

inline constexpr Register EFLAGS = Register::physical(32); ///< The carry, the sign and the rest.
inline constexpr Register ST0 = Register::physical(33);    ///< The top of the x87 stack.
inline constexpr Register ST1 = Register::physical(34);    ///< That and the one below it.

/// The order of allocation: first the registers that need no saving, and %ebx late, since it is the
/// only one that can keep a byte across a call.
inline constexpr Register IntegerOrder[] = {EAX, ECX, EDX, ESI, EDI, EBX, EBP};
inline constexpr Register ByteOrder[] = {EAX, ECX, EDX, EBX};
inline constexpr Register FloatOrder[] = {xmm(0), xmm(1), xmm(2), xmm(3),
                                          xmm(4), xmm(5), xmm(6), xmm(7)};

inline constexpr RegisterClass GR32(0, "gr32", I32, IntegerOrder);
inline constexpr RegisterClass GR16(1, "gr16", I16, IntegerOrder);
inline constexpr RegisterClass GR8(2, "gr8", I8, ByteOrder);
inline constexpr RegisterClass FR32(3, "fr32", F32, FloatOrder);
inline constexpr RegisterClass FR64(4, "fr64", F64, FloatOrder);
inline constexpr RegisterClass VR128(5, "vr128", fullVector(I64), FloatOrder);
inline constexpr RegisterClass GR32WithByte(6, "gr32_abcd", I32, ByteOrder);
inline constexpr RegisterClass GR16WithByte(7, "gr16_abcd", I16, ByteOrder);

/// What a function must leave as it found it.
inline constexpr RegisterSet CalleeSaved = {EBX, EBP, ESI, EDI};
inline constexpr RegisterSet CallerSaved =
    RegisterSet{EAX, ECX, EDX, EFLAGS, ST0} | RegisterSet(std::span(FloatOrder));

/// \name Only in 64-bit mode
/// @{
/// %r12 and %r13 come late, because an address based on either takes one more byte.
inline constexpr Register IntegerOrder64[] = {EAX,   ECX, EDX,   ESI,   EDI,   r(8),  r(9), r(10),
                                              r(11), EBX, r(14), r(15), r(12), r(13), EBP};
inline constexpr Register FloatOrder64[] = {xmm(0),  xmm(1),  xmm(2),  xmm(3), xmm(4),  xmm(5),
                                            xmm(6),  xmm(7),  xmm(8),  xmm(9), xmm(10), xmm(11),
                                            xmm(12), xmm(13), xmm(14), xmm(15)};
/// This mode has no byte subclasses, so their first id is free.
inline constexpr RegisterClass GR64(6, "gr64", I64, IntegerOrder64);
inline constexpr RegisterSet CalleeSaved64 = {EBX, EBP, r(12), r(13), r(14), r(15)};
inline constexpr RegisterSet CallerSaved64 = (GR64.members - CalleeSaved64) |
                                             RegisterSet{EFLAGS, ST0, ST1} |
                                             RegisterSet(std::span(FloatOrder64));
/// @}

constexpr bool isSse(Register reg) {
  return reg.isPhysical() && reg.number() - xmm(0).number() < std::size(FloatOrder64);
}

/// The name, with its `%`, of as much of \p reg as holds a \p type.
std::string_view nameOf(Register reg, ValueType type);

} // namespace dagwood::x86
