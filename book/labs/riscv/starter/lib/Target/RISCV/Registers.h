/// \file
/// RISC-V's registers, their classes, and their parts in a call.
#pragma once

#include "dagwood/Target/Register.h"

namespace dagwood::riscv {

constexpr Register x(unsigned number) { return Register::physical(number); }
constexpr Register f(unsigned number) { return Register::physical(32 + number); }

inline constexpr std::string_view RegisterNames[] = {
    "zero", "ra",  "sp",  "gp",  "tp",  "t0",  "t1",   "t2",   "s0",  "s1",  "a0",   "a1",  "a2",
    "a3",   "a4",  "a5",  "a6",  "a7",  "s2",  "s3",   "s4",   "s5",  "s6",  "s7",   "s8",  "s9",
    "s10",  "s11", "t3",  "t4",  "t5",  "t6",  "ft0",  "ft1",  "ft2", "ft3", "ft4",  "ft5", "ft6",
    "ft7",  "fs0", "fs1", "fa0", "fa1", "fa2", "fa3",  "fa4",  "fa5", "fa6", "fa7",  "fs2", "fs3",
    "fs4",  "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11"};

inline constexpr Register RA = x(1), SP = x(2), FP = x(8);
/// The allocator never hands this out, so it is free for code that is written after allocation.
inline constexpr Register Scratch = x(5);

// The arguments, the other registers that a call may change, and then those that it may not.
inline constexpr Register IntegerOrder[] = {
    x(10), x(11), x(12), x(13), x(14), x(15), x(16), x(17), x(6),  x(7),  x(28), x(29), x(30),
    x(31), x(9),  x(18), x(19), x(20), x(21), x(22), x(23), x(24), x(25), x(26), x(27), FP};
inline constexpr Register FloatOrder[] = {f(10), f(11), f(12), f(13), f(14), f(15), f(16), f(17),
                                          f(0),  f(1),  f(2),  f(3),  f(4),  f(5),  f(6),  f(7),
                                          f(28), f(29), f(30), f(31), f(8),  f(9),  f(18), f(19),
                                          f(20), f(21), f(22), f(23), f(24), f(25), f(26), f(27)};

inline constexpr std::span<const Register> IntegerArguments = std::span(IntegerOrder).first(8);
inline constexpr std::span<const Register> FloatArguments = std::span(FloatOrder).first(8);

/// A call changes the return address too. Listing it here gets it saved by a function that calls.
inline constexpr RegisterSet CalleeSaved = RegisterSet(std::span(IntegerOrder).last(12)) |
                                           RegisterSet(std::span(FloatOrder).last(12)) |
                                           RegisterSet{RA};
inline constexpr RegisterSet CallerSaved =
    ((RegisterSet(IntegerOrder) | RegisterSet(FloatOrder)) - CalleeSaved) |
    RegisterSet{RA, Scratch};

// The classes for i64, i32, f64 and f32. Each pair shares its registers.
inline constexpr RegisterClass X(0, "x", I64, IntegerOrder), W(1, "w", I32, IntegerOrder);
inline constexpr RegisterClass D(2, "d", F64, FloatOrder), S(3, "s", F32, FloatOrder);

} // namespace dagwood::riscv
