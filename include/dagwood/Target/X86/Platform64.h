/// \file
/// X86 in 64-bit mode, under the System V ABI and its small code model.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::x86 {

inline constexpr std::string_view Architectures64[] = {"x86_64", "amd64"};

Target makeTarget64();

inline constexpr Platform Linux64 = {
    .name = "x86-64",
    .triple = "x86_64-linux-gnu",
    .dataLayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    .architectures = Architectures64,
    .isBigEndian = false,
    .wordBits = 64,
    .addressesFromCounter = true,
    .makeTarget = makeTarget64,
};

} // namespace dagwood::x86
