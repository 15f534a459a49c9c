/// \file
/// The rows that rotate a word, or insert part of one into another.
#pragma once

#include "Instructions.h"

namespace dagwood::ppc {

inline constexpr auto ROTLW = binary("rotlw");
inline constexpr auto ROTLWI = withImmediate("rotlwi");
/// Rotates operand 2 left by operand 3, and puts the bits of the mask into operand 1.
inline constexpr InstructionInfo RLWIMI("rlwimi", "{0}, {2}, {3}, {4:m}",
                                        {def(GPR), tiedUse(GPR), use(GPR), immediateField(),
                                         immediateField()});

} // namespace dagwood::ppc
