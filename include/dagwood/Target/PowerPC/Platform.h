/// \file
/// The 32-bit, big-endian PowerPC under the System V ABI.
///
/// It uses only the instructions that every PowerPC with a floating-point unit has.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::ppc {

inline constexpr std::string_view Architectures[] = {"powerpc", "ppc", "ppc32"};

Target makeTarget();

inline constexpr Platform Linux = {
    .name = "ppc32",
    .triple = "powerpc-linux-gnu",
    .dataLayout = "E-m:e-p:32:32-Fn32-i64:64-n32",
    .architectures = Architectures,
    .isBigEndian = true,
    .wordBits = 32,
    .makeTarget = makeTarget,
};

} // namespace dagwood::ppc
