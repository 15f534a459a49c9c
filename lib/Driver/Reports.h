/// \file
/// What `-stats` and `-time-passes` print.
#pragma once

#include "dagwood/Driver/PassRunner.h"

#include <deque>

namespace dagwood {

/// Appends how often each rule fired, and the other figures, summed over \p runners.
void reportStatistics(std::string &out, const std::deque<PassRunner> &runners);

/// Appends how long each pass of \p pipeline took, summed over \p runners.
void reportTimes(std::string &out, Pipeline pipeline, const std::deque<PassRunner> &runners);

} // namespace dagwood
