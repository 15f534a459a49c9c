/// \file
/// Division and floating-point conversion of integers wider than 64 bits.
///
/// The legalizer turns these into library calls at 64 bits. On 32-bit targets libgcc has no wider
/// routines, and a DAG cannot hold a loop, so the wider ones are written out in IR beforehand.
#pragma once

#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Replaces each such operation by simpler ones. Vectors have been scalarised already.
void expandWideIntegers(Function &function, RuleGate &gate);

/// The rules of expandWideIntegers().
RuleList wideIntegerRules();

} // namespace dagwood::ir
