/// \file
/// What X86's patterns for vectors share.
#pragma once

#include "Patterns.h"
#include "VectorInstructions.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood::x86 {

inline constexpr unsigned VectorBytes = VectorBits / 8;

/// One bit for each byte of a register, from the lowest.
using ByteSet = std::uint16_t;

/// The bytes that are certain to be zero in the register that \p vector will be selected into.
ByteSet zeroBytesOf(Value vector);

/// The bytes from \p first up in each lane of \p laneBytes.
constexpr ByteSet upperBytes(unsigned first, unsigned laneBytes) {
  unsigned bytes = 0;
  for (unsigned byte = 0; byte < VectorBytes; ++byte)
    bytes |= byte % laneBytes >= first ? 1U << byte : 0;
  return bytes;
}

/// Whether each lane of \p laneBits in \p vector is certain to be a signed number of 16 bits.
bool fitsSignedWords(Value vector, unsigned laneBits);

/// \p vector, with zeros outside \p kept.
Value emitMasked(Selector &selector, Value vector, ByteSet kept);

std::span<const Pattern> shufflePatterns();
std::span<const Pattern> vectorArithmeticPatterns();
std::span<const Pattern> vectorMovePatterns();
std::span<const LegalizeStep> vectorComparisonSteps();
std::span<const Pattern> vectorComparisonPatterns();

} // namespace dagwood::x86
