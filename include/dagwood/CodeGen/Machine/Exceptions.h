/// \file
/// Exceptions in machine code.
///
/// An *invoke* is a call that counts as a branch. It comes last in its block but for a jump, and
/// has two edges: that jump's, and one to a landing pad. So whatever holds at the end of the block
/// holds in the pad too, and no pass has to look for an edge in the middle of one. Each of the two
/// successors starts by copying from the registers that the call has written.
///
///     bb0: -> bb1 bb2                bb1:                    bb2: (landing pad)
///       %eax = call @f (invoke)        %v1 = COPY %eax         %v2 = COPY %eax
///       jmp bb1                                                %v3 = COPY %edx
#pragma once

#include "dagwood/CodeGen/Machine/MachineBlock.h"

#include <tsl/robin_map.h>

namespace dagwood {

class MachineFunction;

/// Numbers the types that a function catches, from 1. A landing pad is told the number of the one
/// that matched. Null stands for every type.
class TypeIds {
public:
  unsigned of(const Symbol *type) {
    auto [entry, isNew] = ids.try_emplace(type, static_cast<unsigned>(types.size() + 1));
    if (isNew)
      types.push_back(type);
    return entry->second;
  }
  std::span<const Symbol *const> all() const { return types; } ///< In order of their numbers.

private:
  std::vector<const Symbol *> types;
  tsl::robin_map<const Symbol *, unsigned> ids;
};

/// A stretch of finished code whose calls all unwind to one place.
struct CallSiteRange {
  const Symbol *begin, *end;
  const MachineBlock *landingPad; ///< Null if they unwind to the function's caller.
};

/// What goes into the exception table of a function.
struct ExceptionInfo {
  TypeIds typeIds;
  std::vector<CallSiteRange> callSites; ///< In order of address. Empty if it needs no table.
};

/// Makes the last call of each block that has a landing pad an invoke, by moving what follows it to
/// the block that it returns to.
void formInvokes(MachineFunction &function);

/// Where code goes that has to run on every edge out of \p block. In a block with an invoke, that
/// is before the arguments take their registers, so that there are some left to work with.
MachineInstruction *lastPlaceIn(const MachineBlock &block);

} // namespace dagwood
