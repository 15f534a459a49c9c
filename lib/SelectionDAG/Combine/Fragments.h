/// \file
/// The fragments of the combiner's table, one per feature.
///
/// Only Combiner.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "Rules.h"

namespace dagwood {

CombineRules algebraRules();
CombineRules shiftRules();
CombineRules extensionRules();
CombineRules comparisonRules();
CombineRules selectRules();
CombineRules divisionRules();
CombineRules floatRules();
CombineRules chainRules();
CombineRules knownBitsRules();
CombineRules forwardingRules();
CombineRules loadRules();
CombineRules carryRules();
CombineRules sharedSelectRules();
CombineRules selectOfLoadsRules();
CombineRules restoringRules();
CombineRules vectorAlgebraRules();
CombineRules laneRules();
CombineRules maskRules();
CombineRules narrowingRules();

} // namespace dagwood
