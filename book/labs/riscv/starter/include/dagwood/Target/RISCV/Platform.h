/// \file
/// 64-bit RISC-V with the extensions M, F and D, under the LP64D ABI of Linux.
#pragma once

#include "dagwood/Target/Platform.h"

namespace dagwood::riscv {

inline constexpr std::string_view Architectures[] = {"riscv64"};

Target makeTarget();
bool knowsWord(const ir::Attribute &word);

inline constexpr Platform Linux = {
    .name = "riscv64",
    .triple = "riscv64-linux-gnu",
    .dataLayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
    .architectures = Architectures,
    .wordBits = 64,
    .addressesFromCounter = true,
    .makeTarget = makeTarget,
    .knowsWord = knowsWord,
};

} // namespace dagwood::riscv
