/// \file
/// The declaration of either intrinsic is sign enough, so other modules' bodies are never read.
#include "dagwood/Transforms/FrameWalks.h"

#include <algorithm>

namespace dagwood::ir {

void keepWalkedFrames(Module &module) {
  auto looksAtFrames = [](const std::unique_ptr<Function> &function) {
    return function->intrinsicName == "returnaddress" || function->intrinsicName == "frameaddress";
  };
  if (std::ranges::none_of(module.functions, looksAtFrames))
    return;
  module.requireAllBodies();
  for (const std::unique_ptr<Function> &function : module.functions)
    for (const Block *block : function->blocks)
      for (Instruction *at = block->first; at; at = at->next)
        at->flags &= ~static_cast<std::uint16_t>(Flag::Tail);
}

} // namespace dagwood::ir
