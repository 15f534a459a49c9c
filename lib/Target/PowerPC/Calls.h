/// \file
/// Symbols in PowerPC's addressing modes.
#pragma once

#include "Patterns.h"

namespace dagwood::ppc {

/// The address \p offset bytes past \p symbol: its high half in a register, and its low half as
/// the displacement.
Address symbolAddress(Selector &selector, const Symbol &symbol, std::int64_t offset = 0);

/// The address of \p symbol, read from the global offset table.
Value emitSlotLoad(Selector &selector, const Symbol &symbol);

} // namespace dagwood::ppc
