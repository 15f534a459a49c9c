/// \file
/// Turns operations on vectors into one operation for each element.
///
/// Afterwards a vector appears only where it crosses a boundary: as an argument, a result, or a
/// member of a struct or array. There it behaves as an array does, and is taken apart and put
/// together by `extractvalue` and `insertvalue`.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Scalarises \p function, whose unreachable blocks have been removed.
void scalarizeVectors(Function &function, RuleGate &gate);

/// The rules of scalarizeVectors().
RuleList scalarizerRules();

} // namespace dagwood::ir
