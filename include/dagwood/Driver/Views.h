/// \file
/// The `-view-*` flags: which pictures to draw, and what to call their files.
#pragma once

#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Whether `-filter-view-dags` lets through the function at hand, and the block if there is one.
bool passesViewFilter(const PassContext &context);

/// Draws the DAG as \p finished has left it, if the options ask to see it at this point.
void drawViews(PassContext &context, const Pass &finished);

/// The name of the file for the picture called \p kind of the function and block at hand.
std::string viewFileName(const PassContext &context, std::string_view kind);

} // namespace dagwood
