/// \file
/// The names and the data layout of 32-bit PowerPC.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::ppc {

/// How its triples begin.
inline constexpr std::string_view Architectures[] = {"powerpc", "ppc", "ppc32"};

/// 32-bit PowerPC under Linux.
inline constexpr Platform Linux = {
    .name = "ppc32",
    .triple = "powerpc-linux-gnu",
    .dataLayout = "E-m:e-p:32:32-Fn32-i64:64-n32",
    .architectures = Architectures,
    .isBigEndian = true,
};

} // namespace dagwood::ppc
