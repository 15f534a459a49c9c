/// \file
/// Shows a warning, hides it or makes it an error, as the `-W` flags say.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/Support/Diagnostic.h"

namespace dagwood {

/// Appends \p warning about the input \p text to \p out, or fails with it, or does nothing.
void reportWarning(std::string &out, std::string_view text, const Options &options,
                   const Warning &warning);

} // namespace dagwood
