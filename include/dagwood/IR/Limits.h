/// \file
/// The limits on what a module may contain. Input past one of them is refused.
///
/// They keep the stack small and stop a short input from asking for a vast amount of work.
#pragma once

#include <cstdint>

namespace dagwood::ir {

/// The widest integer type, in bits.
inline constexpr unsigned MaxIntegerBits = 16384;

/// How deeply types, constants and metadata may nest.
inline constexpr unsigned MaxNesting = 256;

inline constexpr unsigned MaxVectorLanes = 1024;

/// The most bits in a vector: the width of an element times their number.
inline constexpr unsigned MaxVectorBits = 131072;

/// The most bytes in a struct or array that an instruction takes or gives as a value.
inline constexpr unsigned MaxValueBytes = 524288;

/// The most scalars in a struct or array that an instruction takes or gives as a value.
inline constexpr unsigned MaxValueLeaves = 65536;

/// The size of the largest type, in bytes: all that a 32-bit pointer can reach.
inline constexpr std::uint64_t MaxTypeSize = UINT32_MAX;
/// The same, where a pointer has 64 bits.
inline constexpr std::uint64_t MaxTypeSize64 = std::uint64_t{1} << 40;

/// The largest alignment, in bytes.
inline constexpr std::uint32_t MaxAlignment = 1U << 28;

} // namespace dagwood::ir
