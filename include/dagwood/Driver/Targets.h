/// \file
/// The list of targets.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood {

/// Every target.
const std::vector<Target> &targets();

/// The target that compiles for \p platform. Each platform has one.
const Target &targetFor(const Platform &platform);

} // namespace dagwood
