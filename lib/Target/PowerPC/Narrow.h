/// \file
/// The rows for bytes and half words, which live in full registers.
#pragma once

#include "Instructions.h"

namespace dagwood::ppc {

inline constexpr auto LBZ = loadRow("lbz{1:x}");
inline constexpr auto LHZ = loadRow("lhz{1:x}");
inline constexpr auto LHA = loadRow("lha{1:x}");
inline constexpr auto STB = storeRow("stb{1:x}");
inline constexpr auto STH = storeRow("sth{1:x}");
inline constexpr auto EXTSB = unary("extsb");
inline constexpr auto EXTSH = unary("extsh");

} // namespace dagwood::ppc
