/// \file
/// Checks that a target is whole, so that a missing piece is a message and not a null pointer.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood {

/// Fails, with a line for each piece that \p target lacks or that contradicts another.
void validate(const Target &target);

} // namespace dagwood
