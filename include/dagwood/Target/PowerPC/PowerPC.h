/// \file
/// The 32-bit, big-endian PowerPC under the System V ABI.
///
/// It uses only the instructions that every PowerPC with a floating-point unit has.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::ppc {

/// Puts the target together from its features.
Target makeTarget();

} // namespace dagwood::ppc
