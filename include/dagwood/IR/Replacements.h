/// \file
/// Replaces values without use lists.
///
/// A pass notes its replacements as it goes, and applies them all in one sweep at the end.
#pragma once

#include "dagwood/IR/Function.h"

namespace dagwood::ir {

/// A batch of "use that instead of this", for one function.
class Replacements {
public:
  /// Notes that users of \p old are to use \p replacement, which may itself be replaced.
  void replace(const Local &old, Value *replacement);

  /// What \p value stands for after the replacements so far.
  Value *resolve(Value *value);

  /// Rewrites every operand in \p function and empties the batch. It removes no instruction.
  void apply(Function &function);

private:
  Value **slotOf(Value *value);

  std::vector<Value *> byId;
};

} // namespace dagwood::ir
