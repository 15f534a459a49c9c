/// \file
/// The syntax of the instructions that take vectors apart and put them together.
#pragma once

#include "BodyReader.h"

namespace dagwood::ir {

Syntax readExtractElement;
Syntax readInsertElement;
Syntax readShuffle;

} // namespace dagwood::ir
