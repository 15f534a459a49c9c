/// \file
/// `-check-rules`, as an inspector.
#pragma once

#include "dagwood/Driver/Inspector.h"

namespace dagwood {

/// Has a solver check the combiner and the legalizer on the module read from \p text.
std::unique_ptr<Inspector> makeRuleChecking(std::string_view text, const Options &options);

} // namespace dagwood
