/// \file
/// The constrained intrinsics, which `#pragma STDC FENV_ACCESS ON` brings.
#pragma once

#include "BodyReader.h"

namespace dagwood::ir {

/// If the callee of \p call, which comes next, is a constrained intrinsic, reads the rest of the
/// call as the plain operation of type \p result that it stands for.
bool acceptStrictOperation(BodyReader &body, Instruction &call, const Type *result);

} // namespace dagwood::ir
