/// \file
/// Ties the explorer, and the provenance that it shares with the verifiers, to the pass table.
#pragma once

#include "dagwood/Driver/Inspector.h"

namespace dagwood {

/// The inspector behind `-explore`, for the module read from \p text.
std::unique_ptr<Inspector> makeExplorer(std::string_view text, const Options &options);

/// When verifying or exploring, brings the provenance of machine code up to date after \p finished.
void keepProvenance(PassContext &context, const Pass &finished);

} // namespace dagwood
