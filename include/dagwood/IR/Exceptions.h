/// \file
/// The types that a `landingpad` names. To the back end, a type is the symbol of its description.
#pragma once

#include "dagwood/IR/Module.h"

#include <vector>

namespace dagwood::ir {

/// The symbol that \p constant is, or null for `null`, which stands for every type. It fails at
/// \p where if it is neither.
const Symbol *typeNamedBy(const Value &constant, SourceLocation where);

/// The one type of a `catch` clause, or all those of a `filter`.
std::vector<const Symbol *> typesIn(const Value &clause, SourceLocation where);

} // namespace dagwood::ir
