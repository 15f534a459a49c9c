/// \file
/// The rows that set and read the carry.
///
/// PowerPC subtracts by adding the complement, so after a subtraction CA is set if there was *no*
/// borrow.
#pragma once

#include "Instructions.h"

namespace dagwood::ppc {

/// \p row, which adds CA to its result and then sets it again.
constexpr InstructionInfo carrying(const InstructionInfo &row) {
  return row.reading({CA}).clobbering({CA});
}

inline constexpr auto ADDC = binary("addc").commuting(1).clobbering({CA});
inline constexpr auto ADDIC = withImmediate("addic").clobbering({CA});
inline constexpr auto ADDE = carrying(binary("adde").commuting(1));
inline constexpr auto ADDZE = carrying(unary("addze"));
inline constexpr auto ADDME = carrying(unary("addme"));
// These subtract their first operand from their second.
inline constexpr auto SUBFC = binary("subfc").clobbering({CA});
inline constexpr auto SUBFE = carrying(binary("subfe"));
inline constexpr auto SUBFZE = carrying(unary("subfze"));

/// All ones if CA is clear, and otherwise zero. Any register less itself would do.
inline constexpr auto BORROW_MASK = carrying({"subfe", "{0}, %r1, %r1", {def(GPR)}});

} // namespace dagwood::ppc
