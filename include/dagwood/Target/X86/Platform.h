/// \file
/// The 32-bit, little-endian X86 under the System V ABI, in AT&T syntax.
///
/// It uses the instructions of the i686, and scalar SSE2 for floating point.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::x86 {

inline constexpr std::string_view Architectures[] = {"i386", "i486", "i586", "i686", "x86"};

Target makeTarget();

inline constexpr Platform Linux = {
    .name = "x86",
    .triple = "i686-linux-gnu",
    .dataLayout =
        "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    .architectures = Architectures,
    .isBigEndian = false,
    .wordBits = 32,
    .makeTarget = makeTarget,
};

} // namespace dagwood::x86
