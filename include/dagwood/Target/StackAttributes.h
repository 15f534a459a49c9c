/// \file
/// What attributes and module flags say about the stack.
#pragma once

#include "dagwood/IR/Attributes.h"
#include "dagwood/IR/Limits.h"
#include "dagwood/Target/Target.h"

namespace dagwood {

/// The alignment of the stack that \p name gives in \p attributes, or else StackAlignment.
inline std::uint32_t stackAlignmentIn(const ir::AttributeList &attributes, std::string_view name) {
  auto bytes = static_cast<std::uint64_t>(attributes.numberOf(name));
  if (bytes != 0 && (!std::has_single_bit(bytes) || bytes > ir::MaxAlignment))
    fail(attributes.find(name)->location, "the stack's alignment must be a power of two, up to {}",
         ir::MaxAlignment);
  return bytes != 0 ? bytes : StackAlignment;
}

} // namespace dagwood
