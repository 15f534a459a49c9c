/// \file
/// PowerPC's registers, and what the ABI does with each.
///
/// r0 is never allocated. As a base it would read as zero, and keeping it free gives the prologue,
/// large offsets and rows of several lines a scratch register. No value stays in it across anything
/// that the spiller might insert.
#pragma once

#include "dagwood/Target/Register.h"

#include <array>

namespace dagwood::ppc {

constexpr Register r(unsigned number) { return Register::physical(number); }
constexpr Register f(unsigned number) { return Register::physical(32 + number); }

inline constexpr Register Scratch = r(0); ///< Free between any two rows.
inline constexpr Register SP = r(1);
inline constexpr Register FP = r(31);
inline constexpr Register CR0 = Register::physical(64); ///< The outcome of a comparison.
inline constexpr Register CA = Register::physical(65);  ///< The carry.
inline constexpr Register LR = Register::physical(66);  ///< The return address.
inline constexpr Register CTR = Register::physical(67); ///< Where an indirect branch goes.

/// By number.
inline constexpr std::string_view RegisterNames[] = {
    "%r0",  "%r1",  "%r2",  "%r3",  "%r4",  "%r5",  "%r6",  "%r7",  "%r8",  "%r9",  "%r10", "%r11",
    "%r12", "%r13", "%r14", "%r15", "%r16", "%r17", "%r18", "%r19", "%r20", "%r21", "%r22", "%r23",
    "%r24", "%r25", "%r26", "%r27", "%r28", "%r29", "%r30", "%r31", "%f0",  "%f1",  "%f2",  "%f3",
    "%f4",  "%f5",  "%f6",  "%f7",  "%f8",  "%f9",  "%f10", "%f11", "%f12", "%f13", "%f14", "%f15",
    "%f16", "%f17", "%f18", "%f19", "%f20", "%f21", "%f22", "%f23", "%f24", "%f25", "%f26", "%f27",
    "%f28", "%f29", "%f30", "%f31", "%cr0", "%ca",  "%lr",  "%ctr"};

template <unsigned Count>
constexpr std::array<Register, Count> consecutive(Register first) {
  std::array<Register, Count> registers;
  for (unsigned index = 0; index < Count; ++index)
    registers[index] = first + index;
  return registers;
}

/// The order of allocation: first the registers that cost nothing to use, then those that must be
/// saved, from the top down. r2 points at the thread's data and r13 at the small data.
inline constexpr Register IntegerOrder[] = {r(3),  r(4),  r(5),  r(6),  r(7),  r(8),  r(9),
                                            r(10), r(11), r(12), r(30), r(29), r(28), r(27),
                                            r(26), r(25), r(24), r(23), r(22), r(21), r(20),
                                            r(19), r(18), r(17), r(16), r(15), r(14), FP};
/// The class of integers and pointers.
inline constexpr RegisterClass GPR(0, "gpr", I32, IntegerOrder);

inline constexpr auto IntegerArguments = consecutive<8>(r(3)); ///< They carry results too.
inline constexpr auto FloatArguments = consecutive<8>(f(1));   ///< They carry results too.

/// What a function must leave as it found it.
inline constexpr RegisterSet CalleeSaved =
    RegisterSet(consecutive<18>(r(14))) | RegisterSet(consecutive<18>(f(14)));
inline constexpr RegisterSet CallerSaved = RegisterSet(consecutive<10>(r(3))) |
                                           RegisterSet(consecutive<14>(f(0))) |
                                           RegisterSet{Scratch, CR0, CA, LR, CTR};

/// Carries neither an argument nor a result, so prologues and epilogues may use it.
inline constexpr Register FrameTop = r(11);

/// The bottom of every frame holds the back chain, which is the caller's stack pointer, and a word
/// in which a callee saves its return address.
inline constexpr std::uint32_t LinkageBytes = 8;

} // namespace dagwood::ppc
