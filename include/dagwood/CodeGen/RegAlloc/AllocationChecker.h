/// \file
/// A symbolic check that, after allocation, every instruction still reads the values that it read
/// in SSA form.
///
/// It looks only at the code before and the code after, and takes nobody's word for anything in
/// between. So it covers phi removal, coalescing, the allocator and the spiller alike.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

#include <memory>

namespace dagwood {

/// Remembers one function in SSA form, in order to check it later.
class AllocationChecker {
public:
  /// Notes which value each operand of \p function, which is in SSA form, must have.
  void remember(const MachineFunction &function);

  /// Fails, naming the instruction and the operand, if on some path through \p function an operand
  /// would have another value, or only part of the right one. The function has been through a
  /// spiller, and its frame is not laid out yet.
  void check(const MachineFunction &function) const;

  /// What remember() notes.
  struct Expectations;

private:
  std::shared_ptr<Expectations> expectations;
};

} // namespace dagwood
