/// \file
/// The 32-bit, little-endian X86 under the System V ABI, in AT&T syntax.
///
/// It uses the instructions of the i686, and scalar SSE2 for floating point.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::x86 {

/// Puts the target together from its features.
Target makeTarget();

} // namespace dagwood::x86
