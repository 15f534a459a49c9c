/// \file
/// The `va_arg` that clang gets wrong on PowerPC.
#pragma once

#include "dagwood/IR/Module.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ppc {

/// Corrects each of clang's expansions of `va_arg` in \p function that is wrong, or fails.
void correctVaArgs(ir::Function &function, RuleGate &gate);

inline constexpr Rule CorrectVaArg =
    required("ppc-va-arg-abi", "va_arg finds an aligned argument where gcc puts it");

} // namespace dagwood::ppc
