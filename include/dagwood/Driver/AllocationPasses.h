/// \file
/// The stages of register allocation, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/CodeGen/Allocation.h"
#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Machine code without phis.
extern const Form WithCopies;
/// Machine code whose tied operands are one register.
extern const Form TwoAddress;
/// The same, with its live intervals and what has been decided about them.
extern const Form WithIntervals;
/// Machine code in physical registers, fresh from a spiller.
extern const Form Allocated;

/// Runs a pass of the register allocator.
template <void (*Run)(MachineFunction &, Allocation &, RuleGate &)>
void onAllocation(PassContext &context) {
  Run(*context.machine, context.allocation, context.gate);
}

/// Removes the phis, after showing them to the allocation checker if that will run.
void leaveSSA(PassContext &context);

/// Runs the spiller that the options ask for.
void spill(PassContext &context);

/// The rules of every spiller.
RuleList spillerRules();

} // namespace dagwood
