/// \file
/// Checks that IR is well formed. The back end relies on whatever passes these checks.
#pragma once

namespace dagwood::ir {

class Module;
struct Function;

/// Checks every global and function. Fails at the first fault.
void verify(const Module &module);

/// Checks the variables, aliases and function headers of \p module.
void checkGlobals(const Module &module);

/// Checks the types, phis, terminators and dominance of one function. Fails at the first fault.
void verify(const Function &function);

} // namespace dagwood::ir
