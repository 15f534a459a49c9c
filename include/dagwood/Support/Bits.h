/// \file
/// Arithmetic on bit patterns of up to 64 bits.
#pragma once

#include <cstdint>

namespace dagwood {

/// A mask of the low \p count bits.
constexpr std::uint64_t lowBits(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// The sign bit of an integer \p width bits wide.
constexpr std::uint64_t signBit(unsigned width) { return std::uint64_t{1} << (width - 1); }

/// A number of any width up to 64 bits that has \p byte in each of its bytes.
constexpr std::int64_t repeatedByte(std::uint8_t byte) {
  return static_cast<std::int64_t>(byte * (~std::uint64_t{0} / 0xFF));
}

/// Reads the low \p width bits of \p bits as a signed number.
constexpr std::int64_t signExtend(std::uint64_t bits, unsigned width) {
  return static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width);
}

/// Whether \p value fits a signed field \p width bits wide.
constexpr bool fitsSigned(std::int64_t value, unsigned width) {
  return signExtend(static_cast<std::uint64_t>(value), width) == value;
}

/// Whether \p value fits an unsigned field \p width bits wide.
constexpr bool fitsUnsigned(std::uint64_t value, unsigned width) { return value <= lowBits(width); }

/// Whether \p bits is a run of ones that starts at bit 0.
constexpr bool isLowMask(std::uint64_t bits) { return bits != 0 && (bits & (bits + 1)) == 0; }

/// Rounds \p value up to a multiple of \p alignment, a power of two.
constexpr std::uint64_t alignUp(std::uint64_t value, std::uint64_t alignment) {
  return (value + alignment - 1) & ~(alignment - 1);
}

/// The alignment of an address that lies \p offset bytes from one aligned to \p alignment.
constexpr std::uint32_t alignmentAt(std::uint32_t alignment, std::int64_t offset) {
  std::uint32_t bits = alignment | static_cast<std::uint32_t>(offset);
  return bits & (~bits + 1);
}

} // namespace dagwood
