/// \file
/// Seeing shifts and masks as one rotation and one mask.
#pragma once

#include "Patterns.h"

namespace dagwood::ppc {

/// A value, written as `rotl(source, rotation) & mask`.
struct RotateAndMask {
  Value source;             ///< What is rotated.
  unsigned rotation = 0;    ///< To the left, less than 32.
  std::uint32_t mask = ~0U; ///< The bits that are kept, after the rotation.
  unsigned nodeCount = 0;   ///< How many nodes lie between the value and its source.
};

/// The form of \p value that covers the most nodes and whose mask `rlwinm` can encode.
RotateAndMask matchRotateAndMask(Value value);

} // namespace dagwood::ppc
