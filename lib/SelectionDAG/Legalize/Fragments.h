/// \file
/// The fragments of the legalizer's tables, one per feature.
///
/// Only Legalizer.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "Steps.h"

namespace dagwood {

Steps lowerArithmeticSteps();
Steps promoteSteps();
Steps lowerMemorySteps();
Steps expandSteps();
Steps expandArithmeticSteps();
Steps expandShiftSteps();
Steps lowerCarrySteps();
Steps promoteBitSteps();
Steps expandBitSteps();
Steps lowerBitSteps();
Steps promoteConversionSteps();
Steps lowerFloatSteps();
Steps libraryCallSteps();
Steps splitSteps();
Steps splitMemorySteps();
Steps widenSteps();
Steps scalarizeSteps();
Steps vectorConversionSteps();
Steps vectorCastSteps();
Steps promoteLaneSteps();
Steps expandLaneSteps();
Steps lowerLaneSteps();
Steps lowerVectorSteps();

} // namespace dagwood
