/// \file
/// The forms of machine code that need nothing but the function itself to print and verify.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/IR/Pass.h"

namespace dagwood {

extern const Form MachineSSA; ///< Each virtual register has one definition.
extern const Form WithCopies; ///< No phis.
extern const Form TwoAddress; ///< Tied operands are one register.
extern const Form Finished;   ///< Physical registers, and a frame.
extern const Form Annotated;  ///< With probes, marks and directives, which no verifier follows.

} // namespace dagwood
