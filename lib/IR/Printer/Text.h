/// \file
/// The pieces of IR text that both a function and a module are printed from.
#pragma once

#include "dagwood/IR/Module.h"

namespace dagwood::ir {

/// \p constant, without its type.
std::string constantText(const Value &constant);

/// \p constant, after its type.
std::string typedConstantText(const Value &constant);

/// The attributes of a parameter or result, each after a space.
std::string attributeText(const ParameterAttributes &attributes);

/// The same for those of a function, a call or a variable.
std::string attributeText(const AttributeList &attributes);

/// The convention and the result's attributes, each after a space.
std::string resultText(const Signature &signature);

/// The attributes that follow the parameters, each after a space.
std::string traitText(const Signature &signature);

/// The linkage and visibility, each after a space, where they are not the defaults.
std::string linkageText(const Global &global);

/// The section, comdat and alignment, each after \p separator.
std::string placementText(const Global &global, std::string_view separator);

/// Appends \p item to \p list, with a comma if it is not the first.
inline void appendItem(std::string &list, std::string_view item) {
  list += list.empty() ? "" : ", ";
  list += item;
}

} // namespace dagwood::ir
