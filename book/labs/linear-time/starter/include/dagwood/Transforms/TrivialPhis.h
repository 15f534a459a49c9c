/// \file
/// Removes phis that can have only one value.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Replaces each phi whose operands, apart from itself, are all one value, until none is left.
void removeTrivialPhis(Function &function, RuleGate &gate);

/// The rules of removeTrivialPhis().
RuleList trivialPhiRules();

} // namespace dagwood::ir
