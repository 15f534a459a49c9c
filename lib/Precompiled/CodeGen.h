/// \file
/// The headers that most of lib/CodeGen uses.
#include "IR.h"
#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"
