/// \file
/// How often each local value is used. The IR keeps no use lists, so a pass that cares counts.
#pragma once

#include "dagwood/IR/Function.h"

namespace dagwood::ir {

/// By Local::id.
inline std::vector<std::uint32_t> countUses(const Function &function) {
  std::vector<std::uint32_t> counts(function.valueCount);
  for (const Block *block : function.blocks)
    for (const Instruction &user : block->instructions())
      for (const Value *operand : user.operands)
        if (const auto *local = operand->as<Local>())
          ++counts[local->id];
  return counts;
}

} // namespace dagwood::ir
