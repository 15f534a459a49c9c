/// \file
/// The headers that most of lib/SelectionDAG uses, and of the layers above it.
#include "IR.h"
#include "dagwood/SelectionDAG/Builder.h"
#include "dagwood/SelectionDAG/Lowering.h"
