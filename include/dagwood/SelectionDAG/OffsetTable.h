/// \file
/// The address of the global offset table, from which position-independent code finds all others.
///
/// It is an ordinary value in a virtual register. So a function that never asks for it pays
/// nothing, and no physical register is set aside.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// The register that holds the address. The first request makes \p function compute it on entry.
Register tableAddress(MachineFunction &function);

/// Adds the address to the registers of \p call, if that goes through a stub that reads it.
void passTableAddress(SelectionDAG &dag, const Node &call, Value &chain, Value &glue);

} // namespace dagwood
