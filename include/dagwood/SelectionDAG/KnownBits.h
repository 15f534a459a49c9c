/// \file
/// What can be told about the bits of a value without running the program.
///
/// The analysis looks a fixed number of nodes deep, and knows nothing of values wider than 64 bits.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// The bits of a value that are always 0, and those that are always 1.
struct KnownBits {
  std::uint64_t zeros = 0;
  std::uint64_t ones = 0;
};

KnownBits computeKnownBits(const SelectionDAG &dag, Value value);

/// How many of the top bits of \p value are known to equal its sign bit, counting that bit.
unsigned countSignBits(const SelectionDAG &dag, Value value);

/// Whether every bit of \p mask is known to be 0 in \p value.
inline bool maskedValueIsZero(const SelectionDAG &dag, Value value, std::uint64_t mask) {
  return value.bits() <= 64 && (mask & ~computeKnownBits(dag, value).zeros) == 0;
}

/// Whether \p value is known not to be negative.
inline bool signBitIsZero(const SelectionDAG &dag, Value value) {
  return value.bits() <= 64 && maskedValueIsZero(dag, value, signBit(value.bits()));
}

} // namespace dagwood
