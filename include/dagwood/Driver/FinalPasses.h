/// \file
/// The passes from frames to assembly, in the shape that rows of the pass table have.
#pragma once

#include "dagwood/CodeGen/Branches.h"
#include "dagwood/CodeGen/FrameLayout.h"
#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Machine code with physical registers and a frame.
extern const Form Finished;
/// Text for the assembler.
extern const Form Assembly;

/// Runs a pass from machine code to machine code.
template <void (*Run)(MachineFunction &, RuleGate &)>
void onMachine(PassContext &context) {
  Run(*context.machine, context.gate);
}

/// Runs such a pass that has no rules.
template <void (*Run)(MachineFunction &)>
void onMachine(PassContext &context) {
  Run(*context.machine);
}

/// Prints the function at hand.
void printAssembly(PassContext &context);

} // namespace dagwood
