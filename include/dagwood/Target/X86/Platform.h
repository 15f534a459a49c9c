/// \file
/// The names and the data layout of 32-bit X86.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::x86 {

/// How its triples begin.
inline constexpr std::string_view Architectures[] = {"i386", "i486", "i586", "i686", "x86"};

/// 32-bit X86 under Linux.
inline constexpr Platform Linux = {
    .name = "x86",
    .triple = "i686-linux-gnu",
    .dataLayout =
        "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    .architectures = Architectures,
    .isBigEndian = false,
};

} // namespace dagwood::x86
