/// \file
/// Keeps every frame of a module that looks at frames.
///
/// A function that leaves by a tail call gives its frame away. Its `__builtin_frame_address(0)`
/// would then point into the callee's frame, and a walk from the callee would go one level too far.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// Takes the `tail` mark off every call, if the module asks for a frame or a return address. It
/// changes every function, so it runs before they go to their threads.
void keepWalkedFrames(Module &module);

} // namespace dagwood::ir
