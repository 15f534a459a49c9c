/// \file
/// The fragments of the legalizer's tables, one per feature.
///
/// Only Legalizer.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "Steps.h"

namespace dagwood {

Steps lowerArithmeticSteps();
Steps promoteSteps();           // ch06
Steps lowerMemorySteps();       // ch06
Steps expandSteps();            // ch07
Steps expandArithmeticSteps();  // ch07
Steps expandShiftSteps();       // ch07
Steps lowerCarrySteps();        // ch07
Steps promoteBitSteps();        // ch07
Steps expandBitSteps();         // ch07
Steps lowerBitSteps();          // ch07
Steps promoteConversionSteps(); // ch07
Steps lowerFloatSteps();        // ch07
Steps libraryCallSteps();       // ch07

} // namespace dagwood
